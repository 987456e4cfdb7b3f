"""Those who can be brought into a fight: from stock, or improvised on the spot."""

from typing import Literal

from pydantic import Field

from rules.errors import RulesError
from rules.fights.state import Combatant, Side
from rules.rulesets import Armour, Ruleset, Weapon
from rules.rulesets.base import Frozen
from rules.rulesets.stock import Attack, Station
from rules.sheets import Sheet, stock_sheet

MOST_IN_A_GROUP = 50


class Sketch(Frozen):
    """`grade` and `weapon` are the ruleset's keys. A `health` of 0 is left to the formula."""

    kind: Literal["mook", "foe", "vehicle"] = "mook"
    grade: str = ""
    weapon: str = ""
    armour: int = Field(default=0, ge=0, le=1000)
    health: int = Field(default=0, ge=0, le=100_000)


class Foes(Frozen):
    """A group. It comes from a `stock` key or a `sketch`, or is the `character` with that uid."""

    stock: str = ""
    sketch: Sketch | None = None
    character: str = ""
    name: str = ""
    count: int = Field(default=1, ge=1, le=MOST_IN_A_GROUP)
    side: Side = "foes"
    is_hidden: bool = False
    zone: int = Field(default=0, ge=0)


def pattern(ruleset: Ruleset, foes: Foes) -> Combatant:
    """One of them, yet to be given a key and a unit."""
    if foes.sketch:
        sheet, stations = _improvised(ruleset, foes.sketch)
    else:
        sheet, stock = stock_sheet(ruleset, foes.stock), ruleset.stock[foes.stock]
        sheet, stations = sheet.changed(mook=stock.mook), stock.stations
    name = foes.name or sheet.name
    if not name:
        raise RulesError("Give them a name.")
    return Combatant(name=name, sheet=sheet, stations=stations)


def _improvised(ruleset: Ruleset, sketch: Sketch) -> tuple[Sheet, dict[str, Station]]:
    rules = ruleset.fights
    grade = rules.grades.get(sketch.grade or next(iter(rules.grades)))
    if grade is None:
        raise RulesError(f"{ruleset.name} has no “{sketch.grade}” among its grades of foe.")
    fighting = {gear.weapon.skill for gear in ruleset.gear.values() if gear.weapon}
    is_vehicle = sketch.kind == "vehicle"
    sheet = Sheet(
        attributes=dict.fromkeys(ruleset.attributes, grade.attribute),
        skills=dict.fromkeys(sorted(fighting), grade.rank),
        fixed={ruleset.health.pool: sketch.health} if sketch.health else {},
        armour=Armour(protection=sketch.armour) if sketch.armour else None,
        mook=sketch.kind == "mook",
        vehicle=is_vehicle,
    )
    stations = {}
    if is_vehicle and rules.driving:
        stations["driver"] = Station(name="Driver", skill=rules.driving)
    if sketch.weapon:
        name, weapon = _weapon(ruleset, sketch.weapon)
        sheet = sheet.changed(attacks={sketch.weapon: Attack(name=name, **dict(weapon))})
        if is_vehicle:
            stations["gunner"] = Station(name="Gunner", skill=weapon.skill)
    return sheet, stations


def _weapon(ruleset: Ruleset, key: str) -> tuple[str, Weapon]:
    gear = ruleset.gear.get(key)
    if gear is None or gear.weapon is None:
        raise RulesError(f"{ruleset.name} has no “{key}” among its weapons.")
    return gear.name, gear.weapon
