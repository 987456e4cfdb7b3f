"""The values that an expression can ask for by name."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from fractions import Fraction
from typing import NamedTuple, Protocol, cast

from rules.dice._operators import Exact, bounded
from rules.errors import RulesError


class Question(NamedTuple):
    """Asks a roll for its `highest` or `lowest` die, or to `count` those that show `face`."""

    function: str
    face: Exact

    def answer(self, values: Sequence[int]) -> int:
        if self.function == "count":
            return sum(value == self.face for value in values)
        return max(values, default=0) if self.function == "highest" else min(values, default=0)


class Rolled(Protocol):
    """A named roll, as a formula sees it."""

    @property
    def total(self) -> int: ...

    def answer(self, question: Question) -> int: ...


Names = Mapping[str, Exact | Rolled]


def number_named(name: str, names: Names) -> Exact:
    value = _look_up(name, names)
    if hasattr(value, "total"):
        return cast(Rolled, value).total
    if not isinstance(value, (int, Fraction)):
        raise RulesError(f"“{name}” must be a whole number or a fraction, not {value!r}.")
    return bounded(value)


def roll_named(name: str, names: Names) -> Rolled:
    value = _look_up(name, names)
    if not hasattr(value, "answer"):
        raise RulesError(f"“{name}” is not a roll, so it has no dice to look at.")
    return cast(Rolled, value)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, or "" if no known name comes close."""
    by_folded = {each.casefold(): each for each in known}
    close = get_close_matches(name.casefold(), by_folded, n=1)
    return f" Did you mean “{by_folded[close[0]]}”?" if close else ""


def _look_up(name: str, names: Names) -> Exact | Rolled:
    try:
        return names[name]
    except KeyError:
        for known in names:
            if known.casefold() == name.casefold():
                return names[known]
    raise RulesError(f"There is no value named “{name}”.{did_you_mean(name, names)}")
