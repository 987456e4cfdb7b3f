"""Traces a ruleset's mistakes back to lines of the text that it came from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.errors import RulesError
from rules.yaml_files import plain_message

_MAX_SHOWN = 10

# A check that spans several settings starts its message with the place of the one to blame.
_STARTS_WITH_PLACE = re.compile(r"(?P<place>[a-z][\w.-]*): (?P<problem>.*)", re.DOTALL)


@dataclass(frozen=True)
class Mistake:
    """`line` counts from 1, and is None for what is not in the text, such as another section.

    `place` is a path such as `skills.pilot.attribute`, or empty for the text as a whole.
    """

    problem: str
    place: str = ""
    line: int | None = None


class RulesetError(RulesError):
    """A ruleset's text was refused. `line` and `place` are those of the first mistake."""

    mistakes: tuple[Mistake, ...]

    def __init__(self, source: str, mistakes: Sequence[Mistake]) -> None:
        super().__init__(source, mistakes)
        self.source = source
        self.mistakes = tuple(mistakes)
        self.line = mistakes[0].line
        self.place = mistakes[0].place

    def __str__(self) -> str:
        return "\n".join(map(self._describe, self.mistakes))

    def _describe(self, mistake: Mistake) -> str:
        line = f", line {mistake.line}" if mistake.line else ""
        place = f", at {mistake.place}" if mistake.place else ""
        return f"{self.source}{line}{place}: {mistake.problem}"


def locate(error: RulesError | ValidationError, data: object, text: str) -> list[Mistake]:
    """The first few mistakes in `data`, with their lines in `text`, which has already parsed."""
    if isinstance(error, ValidationError):
        # A value that fits no branch of a union has an error for each. The last says the most.
        found = dict(_placed(_path(part, data), plain_message(part)) for part in error.errors())
    else:
        found = dict([_placed([], str(error))])
    root = yaml.compose(text.encode(errors="replace"), yaml.CSafeLoader)
    return [
        Mistake(problem, place, _line_of(place, root))
        for place, problem in list(found.items())[:_MAX_SHOWN]
    ]


def _path(details: ErrorDetails, data: object) -> list[str]:
    """Where an error is, without the steps that pydantic adds for the branches of a union."""
    path = []
    for step in details["loc"]:
        parts = dict(enumerate(data)) if isinstance(data, list) else data
        if isinstance(parts, dict) and step in parts:
            data = parts[step]
            path.append(str(step))
    return [*path, str(details["loc"][-1])] if details["type"] == "missing" else path


def _placed(path: list[str], message: str) -> tuple[str, str]:
    if match := _STARTS_WITH_PLACE.fullmatch(message):
        return ".".join([*path, match["place"]]), match["problem"]
    return ".".join(path), message


def _line_of(place: str, node: yaml.Node | None) -> int | None:
    """The line of the place, or else of the nearest thing around it that the text has."""
    line = None
    rest = f"{place}."
    # A key can have dots of its own, as star20.1 does, so the longest one that fits wins.
    while fitting := [child for child in _children(node) if rest.startswith(f"{child[0]}.")]:
        key, line, node = max(fitting, key=lambda child: len(child[0]))
        rest = rest.removeprefix(f"{key}.")
    return line


def _children(node: yaml.Node | None) -> Iterator[tuple[str, int, yaml.Node]]:
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield key.value, key.start_mark.line + 1, value
    elif isinstance(node, yaml.SequenceNode):
        for index, value in enumerate(node.value):
            yield str(index), value.start_mark.line + 1, value
