"""Reads YAML that nobody has vetted, and reports each mistake by its place."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rules.errors import RulesError
from rules.limits import setting

__all__ = ["MAX_BYTES", "YamlError", "parse_yaml", "plain_message", "read_yaml", "validated"]

MAX_BYTES = setting("MUSTER_MAX_RULESET_BYTES", 2_000_000, highest=20_000_000)
_MAX_DEPTH = 50
_MAX_VALUES = 500_000
_MAX_PROBLEMS_SHOWN = 10
_LONGEST_STEP_SHOWN = 100

_TAG = "tag:yaml.org,2002:"

_Model = TypeVar("_Model", bound=BaseModel)


class YamlError(RulesError):
    """Text that cannot be read as YAML. `line` counts from 1."""

    def __init__(self, source: str, line: int, problem: str) -> None:
        super().__init__(source, line, problem)
        self.source = source
        self.line = line
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.source}, line {self.line}: {self.problem}"


def read_yaml(path: Path | str) -> Any:
    """Return the plain data in a UTF-8 YAML file."""
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        _check_size(len(content), str(path))
        text = content.decode()
    except OSError as error:
        raise RulesError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise RulesError(f"{path} is not UTF-8 text. Save it as UTF-8 and try again.") from error
    return parse_yaml(text, str(path))


def parse_yaml(text: str, source: str) -> Any:
    """Return the plain data in YAML text. `source` names the text in messages."""
    # Text pasted from a web page is full of no-break spaces, which YAML does not count as spaces.
    content = text.replace("\N{NO-BREAK SPACE}", " ").encode(errors="replace")
    _check_size(len(content), source)
    try:
        _check_shape(content)
        return yaml.load(content, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise YamlError(source, line, _cause(error, text, line)) from error
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise YamlError(source, line, f"{error.reason}.") from error


def _cause(error: yaml.MarkedYAMLError, text: str, line: int) -> str:
    written = "".join(text.split("\n")[line - 1 : line])
    if written.lstrip(" ").startswith("\t"):
        return "This line is indented with a tab. YAML needs spaces."
    if written.startswith("```"):
        return "Remove the ``` lines that wrap the text."
    return f"{error.problem}."


def validated(model: type[_Model], data: object, source: str) -> _Model:
    """Build `model` from plain data, or refuse with a line for each mistake."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = [_describe(problem, source) for problem in error.errors()]
        if len(problems) > _MAX_PROBLEMS_SHOWN:
            problems[_MAX_PROBLEMS_SHOWN:] = [f"…and {len(problems) - _MAX_PROBLEMS_SHOWN} more."]
        raise RulesError("\n".join(problems)) from error


def plain_message(problem: ErrorDetails) -> str:
    """One of pydantic's complaints, in words for someone who writes YAML."""
    return {
        "missing": "This is required.",
        "extra_forbidden": "There is no such setting. Check its spelling.",
        "int_parsing": "Expected a whole number.",
        "int_type": "Expected a whole number.",
        "string_type": "Expected some text.",
        "string_pattern_mismatch": "Use only lower-case letters, digits and _, with no spaces.",
        "model_type": "Expected settings, each written as `name: value`.",
    }.get(problem["type"], problem["msg"].removeprefix("Value error, "))


def _describe(problem: ErrorDetails, source: str) -> str:
    place = ".".join(str(step)[:_LONGEST_STEP_SHOWN] for step in problem["loc"])
    message = plain_message(problem)
    return f"{source}, at {place}: {message}" if place else f"{source}: {message}"


def _check_size(size: int, source: str) -> None:
    if size > MAX_BYTES:
        raise RulesError(f"{source} is larger than the limit of {MAX_BYTES / 1e6:g} MB.")


@dataclass
class _Extent:
    """How large a value would be with its aliases written out."""

    anchor: str | None
    values: int = 1
    characters: int = 0
    depth: int = 0

    def include(self, part: "_Extent") -> None:
        self.values += part.values
        self.characters += part.characters
        self.depth = max(self.depth, part.depth + 1)


def _check_shape(content: bytes) -> None:
    """Measure the document from the parser's events, before any of it is built."""
    anchored: dict[str | None, _Extent] = {}
    unfinished = [_Extent(anchor=None)]
    for event in yaml.parse(content, _Loader):
        if getattr(event, "tag", None):
            raise _mistake("tags such as !!set are not allowed", event)
        if isinstance(event, yaml.CollectionStartEvent):
            unfinished.append(_Extent(event.anchor))
        elif isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = _Extent(event.anchor, characters=len(event.value))
            unfinished[-1].include(anchored[event.anchor])
        elif isinstance(event, yaml.CollectionEndEvent):
            finished = unfinished.pop()
            anchored[finished.anchor] = finished
            unfinished[-1].include(finished)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                raise _mistake(f"*{event.anchor} must come after the value that it names", event)
            unfinished[-1].include(anchored[event.anchor])
        _check_extent(unfinished, event)


def _check_extent(unfinished: list[_Extent], event: yaml.Event) -> None:
    innermost = unfinished[-1]
    if len(unfinished) + innermost.depth > _MAX_DEPTH:
        raise _mistake(f"this is nested more than {_MAX_DEPTH} levels deep", event)
    if innermost.values > _MAX_VALUES or innermost.characters > MAX_BYTES:
        raise _mistake("with its aliases written out, this is too large", event)


def _mistake(problem: str, place: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=place.start_mark)


class _Loader(yaml.CSafeLoader):
    """Reads `no`, `010` and `1:30` as an author means them, not as YAML 1.1 does."""

    yaml_implicit_resolvers: dict[Any, Any] = {}

    def construct_document(self, node: yaml.Node) -> Any:
        _refuse_duplicate_keys(node, seen=set())
        return super().construct_document(node)


def _refuse_duplicate_keys(node: yaml.Node, seen: set[yaml.Node]) -> None:
    if isinstance(node, yaml.ScalarNode) or node in seen:
        return
    seen.add(node)
    children = node.value
    if isinstance(node, yaml.MappingNode):
        keys = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _mistake("a key must be a word or a number; put text in quotes", key)
            identity = int(key.value) if key.tag == f"{_TAG}int" else key.value
            if identity in keys:
                raise _mistake(f"the key “{key.value}” appears twice", key)
            keys.add(identity)
        children = [value for _, value in node.value]
    for child in children:
        _refuse_duplicate_keys(child, seen)


for _kind, _pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?[0-9]{1,30}(?:_[0-9]{3}){0,10}",
    "float": r"[-+]?(?:[0-9]+\.[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?",
    "merge": r"<<",
}.items():
    _Loader.add_implicit_resolver(_TAG + _kind, re.compile(rf"(?:{_pattern})\Z"), None)
_Loader.add_constructor(f"{_TAG}int", lambda _, node: int(node.value))
