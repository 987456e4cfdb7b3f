"""What can be done to dice once they are on the table."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from rules.dice._operators import COMPARISONS, Exact


class Action(StrEnum):
    """Each value is the standard way to write the action."""

    KEEP_HIGHEST = "kh"
    KEEP_LOWEST = "kl"
    DROP_HIGHEST = "dh"
    DROP_LOWEST = "dl"
    EXPLODE = "!"
    EXPLODE_ONCE = "xo"
    COMPOUND = "!!"
    PENETRATE = "!p"
    REROLL = "r"
    REROLL_ONCE = "ro"
    RAISE_TO = "min"
    LOWER_TO = "max"
    COUNT = "cs"
    COUNT_FAILURES = "cf"
    DEDUCT = "f"


SPELLINGS = {action.value: action for action in Action} | {
    "k": Action.KEEP_HIGHEST,
    "ph": Action.DROP_HIGHEST,
    "d": Action.DROP_LOWEST,
    "pl": Action.DROP_LOWEST,
    "x": Action.EXPLODE,
    "e": Action.EXPLODE,
    "rr": Action.REROLL,
    "mi": Action.RAISE_TO,
    "ma": Action.LOWER_TO,
    "df": Action.DEDUCT,
}

SELECTIONS = {Action.KEEP_HIGHEST, Action.KEEP_LOWEST, Action.DROP_HIGHEST, Action.DROP_LOWEST}
ADDING_DICE = {Action.EXPLODE, Action.EXPLODE_ONCE, Action.PENETRATE}
EXPLOSIONS = ADDING_DICE | {Action.COMPOUND}
REROLLS = {Action.REROLL, Action.REROLL_ONCE}
ONCE_ONLY = {Action.EXPLODE_ONCE, Action.REROLL_ONCE}
CLAMPS = {Action.RAISE_TO, Action.LOWER_TO}
COUNTS = {Action.COUNT, Action.COUNT_FAILURES}
SCORING = COUNTS | {Action.DEDUCT}
ON_LOWEST_FACE = REROLLS | {Action.COUNT_FAILURES, Action.DEDUCT}

_MIRRORED = {"<": ">", "<=": ">=", "==": "==", ">=": "<=", ">": "<"}
_KEPT: dict[Action, Callable[[int], slice]] = {
    Action.KEEP_HIGHEST: lambda count: slice(-count, None) if count else slice(0),
    Action.KEEP_LOWEST: lambda count: slice(count),
    Action.DROP_HIGHEST: lambda count: slice(-count or None),
    Action.DROP_LOWEST: lambda count: slice(count, None),
}


@dataclass(frozen=True, slots=True)
class Rule:
    """A modifier whose number is known, such as "keep the highest 3" or "reroll below 2"."""

    action: Action
    comparison: str
    number: Exact

    @property
    def matches(self) -> Callable[[int], bool]:
        return partial(COMPARISONS[_MIRRORED[self.comparison]], self.number)

    def share_of(self, faces: Sequence[int]) -> float:
        """The part of these sorted faces that match, found without visiting them all."""
        below = bisect_left(faces, self.number)
        above = len(faces) - bisect_right(faces, self.number)
        equal = len(faces) - below - above
        matching = {"<": below, "<=": below + equal, "==": equal, ">=": above + equal, ">": above}
        return matching[self.comparison] / len(faces)

    @property
    def kept(self) -> slice:
        """What a keep or a drop leaves of values that are sorted from low to high."""
        return _KEPT[self.action](int(self.number))

    def clamp(self, value: int) -> int:
        limit = int(self.number)
        return max(value, limit) if self.action is Action.RAISE_TO else min(value, limit)
