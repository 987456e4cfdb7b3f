"""The ways of making a character that a ruleset offers."""

from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from rules.rulesets._limits import MAX_BUDGET
from rules.rulesets.base import Frozen, Key, Named


class Points(Frozen):
    """One budget for a whole life. Disadvantages can add up to `refund_cap` to it."""

    budget: PositiveInt = Field(le=MAX_BUDGET)
    refund_cap: NonNegativeInt = Field(default=0, le=MAX_BUDGET)


class Method(Named):
    """`kind` says who decides, and `start` which steps are taken: by default, the lifepath's."""

    kind: Literal["guided", "determined", "random", "keywords", "paper"] = "guided"
    start: tuple[Key, ...] = ()
    points: Points | None = None
