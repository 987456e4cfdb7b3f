"""The OpenAPI document: what ninja finds in the routes, and what the door adds to each."""

import json
import re
from functools import cache
from typing import Any

from exchange.api.door import KEY_HEADER
from exchange.api.errors import ERRORS, Error
from exchange.api.routes import api

ROOT = "/api/v1/"
_SHAPES = "#/components/schemas/"
# A generated client should have an EntryPage, not a Page_EntrySummary_.
_GENERIC_NAME = re.compile(r"\b(Page|Listing)[_\[](\w+?)(?:Summary)?[_\]]")
_CAMPAIGN = {"in": "path", "name": "campaign", "required": True, "schema": {"type": "string"}}
_KEY = {
    "in": "header",
    "name": KEY_HEADER,
    "required": False,
    "schema": {"type": "string"},
    "description": "Any text. The same request with the same key acts once, for a day.",
}
_IN_PATHS = {
    "campaign": ("The campaign's uid.", "^[-a-zA-Z0-9_]+$"),
    "uid": ("Its uid.", "^[-a-zA-Z0-9_]+$"),
    "key": ("The field's key.", "^[^/]+$"),
}


@cache
def document() -> dict[str, Any]:
    text = _GENERIC_NAME.sub(r"\2\1", json.dumps(api.get_openapi_schema(path_prefix=ROOT)))
    found: dict[str, Any] = json.loads(text)
    found["info"]["description"] = "Read and play a campaign as one of its members."
    found["servers"] = [{"url": "/"}]
    found["security"] = [{"token": []}]
    components = found["components"]
    components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    error = Error.model_json_schema(ref_template=_SHAPES + "{model}", mode="serialization")
    # Ninja also lists the shapes of query strings, which nothing refers to.
    used = {name: each for name, each in components["schemas"].items() if f'/{name}"' in text}
    components["schemas"] = used | error.pop("$defs") | {"Error": error}
    for path, operations in found["paths"].items():
        for method, operation in operations.items():
            _complete(path, method, operation)
    return found


def _complete(path: str, method: str, operation: dict[str, Any]) -> None:
    operation["summary"] = operation["operationId"].replace("_", " ").capitalize()
    operation["description"] = " ".join(operation["description"].split())
    parameters = operation["parameters"]
    if "{campaign}" in path:
        parameters.insert(0, dict(_CAMPAIGN))
    if method != "get":
        parameters.append(_KEY)
    for parameter in parameters:
        if parameter["in"] == "path":
            parameter["description"], pattern = _IN_PATHS[parameter["name"]]
            parameter["schema"] = {"type": "string", "pattern": pattern}
    for status in _refusals(path, method):
        operation["responses"][str(status)] = {
            "description": ERRORS[status][1],
            "content": {"application/json": {"schema": {"$ref": f"{_SHAPES}Error"}}},
        }


def _refusals(path: str, method: str) -> list[int]:
    statuses = [401, 422]
    if "{campaign}" in path:
        statuses += [403, 404]
    if method != "get":
        statuses += [400, 413, 429]
    if method in ("put", "patch"):
        statuses.append(409)
    return sorted(statuses)
