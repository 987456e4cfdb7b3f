"""Reading Muster's own JSON, which says what it is and of which version."""

import json
import re
from typing import Any, TypeVar

import pydantic
from pydantic import TypeAdapter

from exchange.importing import BadFile, SourceFile, blaming

_Shape = TypeVar("_Shape")
_UNSTORABLE = re.compile(r"(?<!\\)(?:\\\\)*\\u0000|[\ud800-\udfff]")
_PLAINLY = {
    "missing": "This is missing.",
    "extra_forbidden": "There is no such field. Check its spelling.",
    "string_pattern_mismatch": "This is not in the form that it must have.",
    "string_unicode": "This is not valid text.",
    "model_type": "Expected an object.",
    "dict_type": "Expected an object.",
}


def says_it_is(file: SourceFile | None, format_name: str) -> bool:
    """Even if the rest of it is damaged."""
    return bool(file and re.search(rf'"format"\s*:\s*"{format_name}"', file.opening))


def read_document(file: SourceFile, shape: type[_Shape], format_name: str, newest: int) -> _Shape:
    data = file.json()
    if not isinstance(data, dict) or data.get("format") != format_name:
        raise BadFile(file.path, f"This must be “{format_name}”.", "at format")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise BadFile(file.path, "This must be a whole number from 1 up.", "at version")
    if version > newest:
        raise BadFile(
            file.path,
            f"This is version {version} of the format, from a newer Muster. "
            f"This Muster reads up to version {newest}, so upgrade it first.",
        )
    if _UNSTORABLE.search(json.dumps(data, ensure_ascii=False)):
        raise BadFile(file.path, "It holds a character that text cannot have.")
    return checked(TypeAdapter(shape), data, file.path)


def checked(shape: TypeAdapter[_Shape], data: Any, file: str, place: str = "") -> _Shape:
    try:
        with blaming(file, place):
            return shape.validate_python(data)
    except pydantic.ValidationError as error:
        problem = error.errors()[0]
        # A step such as "constrained-str" names a branch of a union, and no place in the file.
        path = ".".join(str(step) for step in problem["loc"] if not re.search(r"[-[]", str(step)))
        message = problem["msg"].removeprefix("Value error, ").replace("Input should", "This must")
        cause = _PLAINLY.get(problem["type"], message.rstrip(".") + ".")
        places = [place, f"at {path[:200]}" if path else ""]
        raise BadFile(file, cause, ", ".join(filter(None, places))) from None
