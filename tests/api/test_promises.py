"""What version 1 has offered must stay. To offer more, add its lines to offered.txt."""

from pathlib import Path

from django.test import Client

from exchange.api.errors import ERRORS
from exchange.api.openapi import document

OFFERED = Path(__file__).with_name("offered.txt")


def offered():
    """A line for each route, parameter, field and error code."""
    yield from (f"error {status} {code}" for status, (code, _) in ERRORS.items())
    shapes = document()["components"]["schemas"]
    for path, operations in document()["paths"].items():
        for method, operation in operations.items():
            name = operation["operationId"]
            status, answer = next(iter(operation["responses"].items()))
            yield f"{name}: {method} {path} {status} {type_of(content_of(answer))}".strip()
            if body := operation.get("requestBody"):
                yield f"{name} takes {type_of(content_of(body))}"
            for each in operation["parameters"]:
                if each["in"] == "query":
                    yield f"{name}?{each['name']}{'!' * each['required']} {type_of(each['schema'])}"
    for name, shape in shapes.items():
        for field, schema in shape["properties"].items():
            yield f"{name}.{field}{'!' * (field in shape.get('required', ()))} {type_of(schema)}"


def content_of(message):
    return next(iter(message.get("content", {"": {"schema": {}}}).values()))["schema"]


def type_of(schema):
    if options := schema.get("anyOf") or schema.get("allOf"):
        return "|".join(map(type_of, options))
    inner = schema.get("items") or schema.get("additionalProperties")
    name = schema.get("$ref", "").rpartition("/")[2] or schema.get("type", "")
    return f"{name}[{type_of(inner)}]" if isinstance(inner, dict) else name


def test_nothing_that_was_offered_has_changed_and_all_that_is_offered_is_listed():
    now, listed = set(offered()), set(OFFERED.read_text().splitlines())
    assert sorted(listed - now) == []
    assert sorted(now - listed) == []


def test_the_reference_has_every_route_and_no_dead_link(db):
    page = Client().get("/api/v1/").text
    operations = [each for path in document()["paths"].values() for each in path.values()]
    anchors = {link.partition('"')[0] for link in page.split('href="#')[1:]}
    for anchor in anchors | {each["operationId"] for each in operations}:
        assert f'id="{anchor}"' in page
    assert Client().get("/api/v1/openapi.json").json() == document()
