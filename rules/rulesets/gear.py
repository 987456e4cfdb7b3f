"""Things to carry, and the tech ceiling that may stop them working."""

from typing import Literal

from pydantic import Field, NonNegativeInt

from rules.dice import FormulaText
from rules.rulesets.base import Amount, Frozen, Key, Named, ShortText
from rules.rulesets.content import Feature, Rated


class Weapon(Frozen):
    """`aspects` has the damage by kind of blow, for a weapon that can strike in several ways.

    `blow` is the kind for one that has none. A burst or a blast is one roll against `targets`.
    """

    skill: Key
    damage: Amount = 0
    aspects: dict[Key, int] = {}
    lethal_percent: int = Field(default=100, ge=0, le=100)
    range: ShortText = ""
    blow: Key | None = None
    spread: Literal["", "burst", "blast"] = ""
    targets: int = Field(default=1, ge=1, le=100)


class Armour(Frozen):
    """`against` replaces `protection` for some kinds of blow. With no `covers`, it covers all.

    Under damage levels, `softens` is how much of what gets through is no longer lethal.
    """

    protection: NonNegativeInt = 0
    against: dict[Key, NonNegativeInt] = {}
    covers: tuple[Key, ...] = ()
    softens: NonNegativeInt = 0


class Gear(Rated, Feature):
    price: NonNegativeInt = 0
    weight: float = Field(default=0, ge=0, allow_inf_nan=False)
    tech_level: NonNegativeInt = 0
    weapon: Weapon | None = None
    armour: Armour | None = None

    @property
    def unit_cost(self) -> int:
        return self.price


class TechCeiling(Named):
    """`notice` is a roll that is true if gear `excess` levels above the ceiling is noticed."""

    level: NonNegativeInt
    notice: FormulaText
    drift: FormulaText = "0"
