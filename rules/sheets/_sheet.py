"""A character as it stands now."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import NonNegativeInt

from rules.rulesets import Armour, Group, RecordKind
from rules.rulesets.base import Frozen
from rules.rulesets.harm import Grade, Severity
from rules.rulesets.stock import Attack
from rules.yaml_files import validated

FieldValue = int | str | tuple[str, ...]


class Record(Frozen):
    """One thing that a life left: a person, a debt, a scar, a degree or a career."""

    name: str
    detail: str = ""


Out = Literal["", "stunned", "shock", "unconscious", "down"]


class Wound(Frozen):
    """One hurt, which heals by itself. `bruising` is the part of its `points` that is not lethal.

    `fever` is the injury points of an infection, and `treated` how its treatment went.
    """

    name: str
    location: str = ""
    points: NonNegativeInt = 0
    bruising: NonNegativeInt = 0
    severity: Severity = "minor"
    open: bool = False
    bleeding: NonNegativeInt = 0
    broken: bool = False
    severed: bool = False
    fever: NonNegativeInt = 0
    treated: Grade | None = None
    can_treat: bool = True


class Sheet(Frozen):
    """Ratings are stored by ruleset key, and a missing key is 0.

    `spent` holds the points used of each pool that renews. Storage may reorder keys, so list
    ratings in the ruleset's order. `attributes` are as rolled or bought, before any shifts.
    `suppressed` gear has stopped working, `fields` are those of a layout, and `fixed` replaces
    the formulas of derived values.

    `damage` is harm to the whole body, and `wounds` are numbered in the order taken. Someone who
    is `stable` has stopped dying, and someone `cared_for` rests better. `attacks` and `armour`
    are for a foe that has no stock sheet.
    """

    name: str = ""
    age: NonNegativeInt = 0
    attributes: dict[str, int] = {}
    skills: dict[str, NonNegativeInt] = {}
    edges: dict[str, NonNegativeInt] = {}
    traits: dict[str, NonNegativeInt] = {}
    spent: dict[str, NonNegativeInt] = {}
    hero_points: NonNegativeInt = 0
    damage: NonNegativeInt = 0
    money: int = 0
    dead: bool = False

    wounds: dict[str, Wound] = {}
    out: Out = ""
    stable: bool = False
    cared_for: bool = False
    mook: bool = False
    vehicle: bool = False
    attacks: dict[str, Attack] = {}
    armour: Armour | None = None

    characteristics: dict[str, tuple[str, ...]] = {}
    specialties: dict[str, str] = {}
    powers: dict[str, NonNegativeInt] = {}
    advantages: dict[str, NonNegativeInt] = {}
    conditions: dict[str, NonNegativeInt] = {}
    trackers: dict[str, int] = {}
    measures: dict[str, int] = {}
    gear: dict[str, NonNegativeInt] = {}
    suppressed: tuple[str, ...] = ()
    fields: dict[str, FieldValue] = {}
    stock: str = ""
    fixed: dict[str, int] = {}

    origins: tuple[Record, ...] = ()
    degrees: tuple[Record, ...] = ()
    careers: tuple[Record, ...] = ()
    contacts: tuple[Record, ...] = ()
    rivals: tuple[Record, ...] = ()
    debts: tuple[Record, ...] = ()
    scars: tuple[Record, ...] = ()

    @property
    def injury(self) -> int:
        """All the harm that it has taken, in points."""
        return self.damage + sum(wound.points + wound.fever for wound in self.wounds.values())

    def group(self, group: Group) -> Mapping[str, int]:
        ratings: Mapping[str, int] = getattr(self, group)
        return ratings

    def records(self, kind: RecordKind) -> tuple[Record, ...]:
        records: tuple[Record, ...] = getattr(self, kind)
        return records

    def points_left(self, key: str) -> int:
        """The unspent points of an Edge or Trait."""
        points = self.edges.get(key, 0) + self.traits.get(key, 0)
        return max(0, points - self.spent.get(key, 0))

    def changed(self, **fields: object) -> Self:
        """A copy with these fields replaced. A value of the wrong kind raises `RulesError`."""
        return validated(type(self), dict(self) | fields, "sheet")

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    @classmethod
    def from_json(cls, data: object) -> Self:
        return validated(cls, data, "sheet")
