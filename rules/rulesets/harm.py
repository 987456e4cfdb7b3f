"""How blows hurt. A ruleset holds all three kinds of harm, so a campaign can swap its kind."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from pydantic import Field, NonNegativeInt, PositiveInt, StringConstraints, model_validator

from rules.dice import FormulaText
from rules.errors import RulesError
from rules.rulesets._references import (
    check_formula,
    check_known,
    check_sheet_formula,
    sheet_names,
    skill_tags,
)
from rules.rulesets.base import Amount, Frozen, Key, Named, ShortText
from rules.yaml_files import read_yaml

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset

Kind = Literal["constitution", "wounds", "levels"]
Part = Literal["head", "neck", "body", "limb"]
Severity = Literal["minor", "serious", "grievous"]
Grade = Literal["botch", "failure", "success", "critical"]

_Codes = Annotated[str, StringConstraints(pattern=r"^((E[1-9]|B[1-9]|A|K)( |$))*$")]
_DiceCount = Annotated[int, Field(ge=-20, le=20)]
_Percent = Annotated[int, Field(ge=0, le=1000)]


class Roll(Frozen):
    """What to roll: a skill, an attribute, or a skill with another attribute than its own."""

    skill: Key | None = None
    attribute: Key | None = None


class Unarmed(Named):
    """With no `skill` there is no check, and the table says whether it hits."""

    skill: Key | None = None
    damage: Amount = 0
    lethal_percent: int = Field(default=100, ge=0, le=100)


class Location(Named):
    """`hinders` has the skills and tags that a damage level here is taken off. None is all."""

    part: Part
    weight: int = Field(ge=1, le=1000)
    hinders: tuple[Key, ...] | None = None


class Hazard(Named):
    """`damage` is a weapon's, from the `size`. An `inward` one passes armour and leaves no mark."""

    unit: ShortText
    damage: FormulaText
    blow: Key = "blunt"
    inward: bool = False


class Mooks(Frozen):
    killed_by: PositiveInt
    dropped_by: PositiveInt
    wounds: PositiveInt


class KindOfHarm(Named):
    """`scale_percent` suits the figures of weapons and armour to a kind they were not made for."""

    scale_percent: _Percent = 100
    mooks: Mooks


class Constitution(KindOfHarm):
    damage: FormulaText
    dying_loses: NonNegativeInt
    dies_at_percent: _Percent
    rest_percent: _Percent
    care_percent: _Percent


class DefenceTable(Named):
    """A negative number of dice strikes the attacker."""

    using: Literal["weapon", "dodge", "nothing"]
    against_ranged: bool = False
    takes_action: bool = False
    dice: dict[Grade, tuple[_DiceCount, _DiceCount, _DiceCount, _DiceCount]]


class KindOfBlow(Named):
    """`wounds` names a minor, a serious and a grievous one. An `open` wound can be infected."""

    wounds: tuple[ShortText, ShortText, ShortText]
    open: bool = False


class WoundRow(Frozen):
    """`at` has parts or locations, and `by` kinds of blow. Left out, either fits any."""

    at: tuple[Key, ...] = ()
    by: tuple[Key, ...] = ()
    impact: PositiveInt
    severity: Severity
    codes: _Codes = ""


class Fever(Frozen):
    """In injury points. `change` is rolled each day."""

    starts: PositiveInt
    kills: PositiveInt
    change: FormulaText


class Wounds(KindOfHarm):
    critical_quality: PositiveInt
    die: int = Field(ge=2, le=100)
    penalty: FormulaText
    defences: dict[Key, DefenceTable] = Field(max_length=20)
    blows: dict[Key, KindOfBlow] = Field(min_length=1, max_length=20)
    points: dict[Severity, FormulaText] = Field(min_length=3)
    table: tuple[WoundRow, ...] = Field(max_length=500)
    implied_shock: int = Field(ge=1, le=9)
    rates: dict[Grade | Literal["untreated"], int] = Field(min_length=5)
    rate_by_severity: dict[Severity, int] = Field(min_length=3)
    heals: FormulaText
    infection: FormulaText
    fever: Fever


class Thresholds(Frozen):
    """The levels at which a part's hurts do each thing. Bleeding and death count lethal harm."""

    stuns: PositiveInt | None = None
    knocks_out: PositiveInt | None = None
    bleeds: PositiveInt | None = None
    breaks: PositiveInt | None = None
    kills: PositiveInt | None = None


class Levels(KindOfHarm):
    level: FormulaText
    penalty: FormulaText
    parts: dict[Part, Thresholds] = Field(min_length=4)
    comes_round: FormulaText
    heals: FormulaText
    bruises_heal: FormulaText


class HarmRules(Frozen):
    """`endurance` reads a sheet's hardiness on a scale of 3 to 18."""

    kind: Kind = "constitution"
    endurance: FormulaText = "10"
    bleeds_for_rounds: int = Field(default=30, ge=1, le=1000)
    unarmed: Unarmed
    dodge: Roll | None = None
    first_aid: Roll | None = None
    treatment: Roll | None = None
    repair: Roll | None = None
    shields: tuple[Key, ...] = ()
    damage_buttons: ShortText = "damage"
    locations: dict[Key, Location] = Field(min_length=1, max_length=100)
    hazards: dict[Key, Hazard] = Field(max_length=100)
    constitution: Constitution
    wounds: Wounds
    levels: Levels

    @property
    def kinds(self) -> dict[Kind, KindOfHarm]:
        return {kind: getattr(self, kind) for kind in get_args(Kind)}

    @model_validator(mode="before")
    @classmethod
    def _copy_in_defaults(cls, data: object) -> object:
        """So a stored ruleset holds every table, and a later Muster cannot change it."""
        if not isinstance(data, dict):
            return data
        filled = _defaults() | data
        for kind in get_args(Kind):
            if isinstance(filled[kind], dict):
                filled[kind] = _defaults()[kind] | filled[kind]
        return filled


@cache
def _defaults() -> dict[str, Any]:
    defaults: dict[str, Any] = read_yaml(Path(__file__).with_name("harm_defaults.yaml"))
    return defaults


def check_harm(ruleset: "Ruleset") -> None:
    harm, names = ruleset.harm, sheet_names(ruleset)
    check_sheet_formula("harm.endurance", harm.endurance, names)
    check_formula("harm.unarmed.damage", harm.unarmed.damage, names, dice=True)
    check_known("harm.unarmed.skill", filter(None, [harm.unarmed.skill]), ruleset.skills, "skills")
    check_known("harm.shields", harm.shields, ruleset.skills, "skills")
    for name in ("dodge", "first_aid", "treatment", "repair"):
        if roll := getattr(harm, name):
            check_roll(ruleset, f"harm.{name}", roll)
    hindered = {*ruleset.skills, *ruleset.powers, *skill_tags(ruleset)}
    for key, location in harm.locations.items():
        check_known(f"harm.locations.{key}.hinders", location.hinders or (), hindered, "skills")
    for key, hazard in harm.hazards.items():
        check_formula(f"harm.hazards.{key}.damage", hazard.damage, {"size"}, dice=True)
        check_known(f"harm.hazards.{key}.blow", [hazard.blow], harm.wounds.blows, "kinds of blow")
    damage = harm.constitution.damage
    check_formula("harm.constitution.damage", damage, {"quality", "weapon"}, dice=True)
    _check_wounds(harm)
    _check_levels(harm.levels)


def check_roll(ruleset: "Ruleset", place: str, roll: Roll) -> None:
    if not (roll.skill or roll.attribute):
        raise RulesError(f"{place}: it needs a skill or an attribute.")
    check_known(f"{place}.skill", filter(None, [roll.skill]), ruleset.skills, "skills")
    attributes = filter(None, [roll.attribute])
    check_known(f"{place}.attribute", attributes, ruleset.attributes, "attributes")


def _check_wounds(harm: HarmRules) -> None:
    wounds, places = harm.wounds, {*get_args(Part), *harm.locations}
    if not any(d.using == "nothing" and d.against_ranged for d in wounds.defences.values()):
        raise RulesError(
            "harm.wounds.defences: one must use nothing and be against_ranged, for the helpless."
        )
    check_sheet_formula("harm.wounds.penalty", wounds.penalty, {"injury"})
    for severity, points in wounds.points.items():
        check_formula(f"harm.wounds.points.{severity}", points, (), dice=True)
    for position, row in enumerate(wounds.table):
        check_known(f"harm.wounds.table.{position}.at", row.at, places, "parts and locations")
        check_known(f"harm.wounds.table.{position}.by", row.by, wounds.blows, "kinds of blow")
    daily = {"heals": wounds.heals, "infection": wounds.infection}
    for name, text in (daily | {"fever.change": wounds.fever.change}).items():
        check_formula(f"harm.wounds.{name}", text, {"rate", "endurance"}, dice=True)


def _check_levels(levels: Levels) -> None:
    check_formula("harm.levels.level", levels.level, {"damage", "body"})
    check_sheet_formula("harm.levels.penalty", levels.penalty, {"level"})
    check_formula("harm.levels.comes_round", levels.comes_round, {"endurance"}, dice=True)
    names = {"endurance", "body", "treated", "broken"}
    check_formula("harm.levels.heals", levels.heals, names, dice=True)
    check_formula("harm.levels.bruises_heal", levels.bruises_heal, names, dice=True)
