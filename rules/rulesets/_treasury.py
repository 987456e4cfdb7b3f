"""What an organization pays and earns, in the ruleset's money."""

from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.dice import FormulaText, formula
from rules.rulesets.base import Frozen, ShortText

MOST_MONEY = 10**12

_Money = Annotated[int, Field(ge=0, le=MOST_MONEY)]
_Reach = Literal["free", "check", "lowers", "beyond"]


class WealthLevel(Frozen):
    """`worth` is the lowest price at this level, and what gaining or losing the level is worth."""

    name: ShortText
    worth: _Money


_LEVELS = {"Penniless": 0, "Poor": 25, "Getting by": 100, "Comfortable": 400, "Rich": 1600}


class WealthRules(Frozen):
    """Money that nobody counts. A level is a place in `levels`, from 0."""

    levels: tuple[WealthLevel, ...] = Field(
        default=tuple(WealthLevel(name=name, worth=worth) for name, worth in _LEVELS.items()),
        min_length=2,
        max_length=20,
    )
    start: int = Field(default=2, ge=0)
    roll: FormulaText = "2d6"
    target: int = 7

    @property
    def chance(self) -> float:
        """Of affording a thing at one's own level."""
        return formula(self.roll).odds({}).at_least(self.target)

    def level_of(self, price: int) -> int:
        return sum(level.worth <= price for level in self.levels[1:])

    def reach(self, level: int, price: int) -> _Reach:
        """What buying at this price takes. A level can be given up for a thing of the next."""
        above = self.level_of(price) - level
        if above <= 0:
            return "free" if above else "check"
        return "lowers" if above == 1 and level else "beyond"

    def settle(self, level: int, drift: int) -> tuple[int, int]:
        """Turn gains or losses that have added up into levels. Returns both as they are then."""
        while level and -drift >= self.levels[level].worth:
            drift += self.levels[level].worth
            level -= 1
        while level + 1 < len(self.levels) and drift >= self.levels[level + 1].worth:
            level += 1
            drift -= self.levels[level].worth
        return level, drift

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        worths = [level.worth for level in self.levels]
        if worths[0] or any(low >= high for low, high in pairwise(worths)):
            raise ValueError("levels: the first is worth 0, and each more than the one before")
        if self.start >= len(self.levels):
            raise ValueError(f"start: the highest level is {len(self.levels) - 1}")
        if formula(self.roll).names:
            raise ValueError("roll: only dice and numbers can be used here")
        return self


class TreasuryRules(Frozen):
    """Upkeep and wages are for a month."""

    upkeep_per_point: _Money = 6
    patron_percent: int = Field(default=67, ge=0, le=100)
    member_wage: _Money = 5
    specialist_wage: _Money = 8
    point_price: int = Field(default=100, ge=1, le=MOST_MONEY)
    wealth: WealthRules = WealthRules()
