"""Ready-made foes, creatures, followers and vehicles."""

from typing import Literal

from pydantic import NonNegativeInt

from rules.rulesets.base import Key, Named
from rules.rulesets.content import Group
from rules.rulesets.gear import Armour, Weapon


class Attack(Named, Weapon):
    """A weapon that is part of its owner, such as a bite or a turret."""


class Station(Named):
    """A place for one of a vehicle's crew, and the skill that is rolled there."""

    skill: Key


class Stock(Named):
    """Its ratings may pass a character's limits. `derived` fixes values, in place of formulas."""

    kind: Literal["person", "creature", "spirit", "construct", "vehicle"] = "person"
    mook: bool = False
    tags: tuple[Key, ...] = ()
    characteristics: dict[Key, tuple[Key, ...]] = {}
    attributes: dict[Key, int] = {}
    skills: dict[Key, NonNegativeInt] = {}
    powers: dict[Key, NonNegativeInt] = {}
    advantages: dict[Key, NonNegativeInt] = {}
    gear: dict[Key, NonNegativeInt] = {}
    measures: dict[Key, int] = {}
    derived: dict[Key, int] = {}
    attacks: dict[Key, Attack] = {}
    armour: Armour | None = None
    stations: dict[Key, Station] = {}

    def ratings(self) -> dict[Group, dict[str, int]]:
        return {
            "attributes": self.attributes,
            "skills": self.skills,
            "powers": self.powers,
            "advantages": self.advantages,
            "gear": self.gear,
            "measures": self.measures,
        }
