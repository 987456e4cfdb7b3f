"""The parts of a ruleset that shape a check, whichever system rolls it."""

from typing import Self

from pydantic import Field, PositiveInt, model_validator

from rules.dice import FormulaText, formula
from rules.rulesets.base import Frozen, Key, Named

# The keys of these two pools, beside those of the Edges and Traits.
EFFORT_MARKERS = "effort_markers"
HERO_POINTS = "hero_points"


class Difficulty(Named):
    """Adds its `modifier`, unless `systems` lists the inputs that it sets instead."""

    modifier: int = 0
    systems: dict[str, dict[Key, int]] = {}

    def for_system(self, system_id: str) -> dict[str, int]:
        return dict(self.systems.get(system_id, {"modifier": self.modifier}))


class EffortMarkers(Named):
    """Points that every character has, and that renew, under the listed systems."""

    points: PositiveInt
    systems: tuple[str, ...]


class Band(Named):
    """A span of totals that includes its ends."""

    lowest: int
    highest: int


class Failure(Frozen):
    """The roll that says how badly a check failed."""

    roll: FormulaText
    given: bool = False
    bands: dict[Key, Band] = Field(min_length=1, max_length=100)

    def bands_at(self, total: int) -> list[str]:
        return [key for key, band in self.bands.items() if band.lowest <= total <= band.highest]

    @model_validator(mode="after")
    def _every_total_has_one_band(self) -> Self:
        dice = formula(self.roll)
        if dice.names:
            raise ValueError(f"roll: it takes no names, so it cannot use “{min(dice.names)}”.")
        odds = dice.odds()
        if odds.samples:
            raise ValueError("roll: it has too many results to check against the bands.")
        for total in odds.probabilities:
            match self.bands_at(total):
                case []:
                    raise ValueError(f"bands: no band covers a roll of {total}.")
                case [first, second, *_]:
                    raise ValueError(f"bands.{second}: “{first}” already covers a roll of {total}.")
        return self
