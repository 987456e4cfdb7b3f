"""How characters grow once play has begun."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rules.dice import FormulaText
from rules.rulesets.base import Amount, Frozen, Key

Mode = Literal[
    "foes", "treasure", "sessions", "marks_on_use", "marks_on_failure", "years", "milestones"
]
MARK_MODES: frozenset[Mode] = frozenset({"marks_on_use", "marks_on_failure"})
MAX_AWARD = 1_000_000
MAX_MILESTONE_RANKS = 100


class Improvement(Frozen):
    """A marked skill gains `ranks` if the `dice` reach the `target`."""

    dice: FormulaText = "1d20"
    target: Amount = "min(20, 9 + 2 * rank)"
    ranks: Amount = 1


class Years(Frozen):
    """`term` is the lifepath's steps for one more term, and `counts` sets counters before it.

    `without` lists, by table, the options that mean nothing in play, such as "Stop here".
    """

    term: tuple[Key, ...] = Field(min_length=1)
    without: dict[Key, tuple[Key, ...]] = {}
    counts: dict[str, Amount] = {}


class Advancement(Frozen):
    """`modes` are those that a campaign starts with."""

    modes: tuple[Mode, ...] = ("sessions", "milestones")
    cost: Amount = "3 * rank"
    new_powers: bool = False
    session: int = Field(default=4, ge=0, le=MAX_AWARD)
    foe: Amount = "max(1, rank) * (2 - mook)"
    treasure: Amount = "worth / 100"
    milestone: int = Field(default=1, ge=0, le=MAX_MILESTONE_RANKS)
    improvement: Improvement = Improvement()
    years: Years | None = None

    @model_validator(mode="after")
    def _modes_can_work(self) -> Self:
        if MARK_MODES.issubset(self.modes):
            raise ValueError("choose one of marks_on_use and marks_on_failure")
        if "years" in self.modes and self.years is None:
            raise ValueError("the mode “years” needs `years`, with the steps of a term")
        return self
