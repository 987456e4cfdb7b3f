"""The OpenAPI document, laid out for a page that needs no script."""

import json
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.markdown import Reach, Text
from exchange.api.openapi import ROOT, document

_Schema = dict[str, Any]
_PLAIN = Reach(urls={}, pictures={}, roll_kind="", writing_url="")


@dataclass(frozen=True)
class Row:
    name: str
    type: SafeString
    is_required: bool
    notes: SafeString


@dataclass(frozen=True)
class Route:
    id: str
    method: str
    steps: list[str]
    description: SafeString
    parameters: list[Row]
    body: list[Row]
    status: str
    answer: SafeString


@dataclass(frozen=True)
class Shape:
    name: str
    description: SafeString
    rows: list[Row]


def routes_by_topic() -> dict[str, list[Route]]:
    topics = defaultdict(list)
    for path, operations in document()["paths"].items():
        for method, operation in operations.items():
            topics[operation["tags"][0]].append(_route(path, method, operation))
    return dict(topics)


def shapes() -> list[Shape]:
    """Those that a route or another shape links to."""
    links = str([routes_by_topic(), *map(_rows, _schemas().values())])
    return [
        Shape(name, _prose(schema.get("description", "")), _rows(schema))
        for name, schema in sorted(_schemas().items())
        if f">{name}</a>" in links
    ]


def _schemas() -> dict[str, _Schema]:
    return dict(document()["components"]["schemas"])


def _route(path: str, method: str, operation: _Schema) -> Route:
    status, success = next(iter(operation["responses"].items()))
    answer = _json_in(success)
    body = _json_in(operation.get("requestBody", {}))
    return Route(
        id=operation["operationId"],
        method=method.upper(),
        steps=path.removeprefix(ROOT).split("/"),
        description=_prose(operation["description"]),
        parameters=[
            _row(each["name"], each["schema"], each["required"])
            for each in operation["parameters"]
            if each["in"] == "query"
        ],
        body=_rows(_schemas()[_name_of(body)]) if body else [],
        status=status,
        answer=_type(answer)
        if answer
        else format_html("{}", ", ".join(success.get("content", ""))),
    )


def _json_in(message: _Schema) -> _Schema:
    return dict(message.get("content", {}).get("application/json", {}).get("schema", {}))


def _name_of(reference: _Schema) -> str:
    return str(reference["$ref"].rpartition("/")[2])


def _rows(schema: _Schema) -> list[Row]:
    required = schema.get("required", ())
    return [_row(name, each, name in required) for name, each in schema["properties"].items()]


def _row(name: str, schema: _Schema, is_required: bool) -> Row:
    notes = [schema.get("description", "")]
    if "minimum" in schema and "maximum" in schema:
        notes.append(f"From {schema['minimum']} to {schema['maximum']}.")
    if schema.get("default"):
        notes.append(f"By default `{json.dumps(schema['default'])}`.")
    return Row(name, _type(schema), is_required, _prose(" ".join(notes)))


def _type(schema: _Schema) -> SafeString:
    if "$ref" in schema:
        return format_html('<a href="#shape-{0}">{0}</a>', _name_of(schema))
    if options := schema.get("anyOf") or schema.get("allOf"):
        return mark_safe(" or ".join(map(_type, options)))
    if "enum" in schema:
        return format_html("{}", " | ".join(map(json.dumps, schema["enum"])))
    if schema.get("type") == "array":
        return format_html("list of {}", _type(schema["items"]))
    if isinstance(values := schema.get("additionalProperties"), dict):
        return format_html("{} by key", _type(values))
    return format_html("{}", schema.get("format") or schema["type"])


def _prose(markdown: str) -> SafeString:
    return Text(markdown).html(_PLAIN)
