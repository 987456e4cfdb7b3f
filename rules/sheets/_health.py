"""How hurt a character is, and what that takes off their checks."""

from dataclasses import dataclass

from rules.rulesets import Ruleset
from rules.rulesets.harm import Kind
from rules.sheets._sheet import Sheet
from rules.sheets._shifts import Shift
from rules.sheets.values import evaluate, sheet_value


@dataclass(frozen=True)
class HealthReading:
    """`name` is the pool's, such as "Constitution". `modifier` applies to every check.

    Unless it is `pooled`, wounds stay off the pool, which only bleeding and poison drain.
    """

    name: str
    maximum: int
    current: int
    modifier: int
    label: str
    pooled: bool
    injury: int


def kind_of_harm(ruleset: Ruleset, sheet: Sheet) -> Kind:
    """A vehicle has a hull to wear down, whatever the campaign's kind."""
    return "constitution" if sheet.vehicle else ruleset.harm.kind


def health(ruleset: Ruleset, sheet: Sheet) -> HealthReading:
    rule, kind = ruleset.health, kind_of_harm(ruleset, sheet)
    maximum, injury = sheet_value(ruleset, sheet, rule.pool), sheet.injury
    pooled = kind == "constitution"
    current = maximum - (injury if pooled else sheet.damage)
    left = maximum - injury
    if injury == 0:
        modifier, label = 0, "Hurt" if sheet.wounds else "Unhurt"
    elif left * 2 > maximum:
        modifier, label = 0, "Hurt"
    elif left * 4 > maximum:
        modifier, label = rule.half, "Wounded"
    else:
        modifier, label = rule.quarter, "Badly wounded" if current > 0 else "Down"
    if kind == "wounds":
        modifier = -evaluate(ruleset.harm.wounds.penalty, lambda _: injury)
    elif kind == "levels":
        modifier = -_penalty(ruleset, damage_level(ruleset, sheet, sheet.damage))
    name = "Hull" if sheet.vehicle else ruleset.derived[rule.pool].name
    return HealthReading(name, maximum, current, modifier, label, pooled, injury)


def damage_level(ruleset: Ruleset, sheet: Sheet, damage: int) -> int:
    names = {"damage": damage, "body": max(1, sheet_value(ruleset, sheet, ruleset.health.pool))}
    return evaluate(ruleset.harm.levels.level, names.__getitem__)


def wound_shifts(ruleset: Ruleset, sheet: Sheet, skill: str | None) -> list[Shift]:
    """Under damage levels, each hurt part hinders the skills that use it."""
    if not sheet.wounds or kind_of_harm(ruleset, sheet) != "levels":
        return []
    used = {skill, *ruleset.skill_or_power(skill).tags} if skill else set()
    found = []
    for key, location in ruleset.harm.locations.items():
        if location.hinders is None or used.intersection(location.hinders):
            damage = sum(wound.points for wound in sheet.wounds.values() if wound.location == key)
            if damage and (penalty := _penalty(ruleset, damage_level(ruleset, sheet, damage))):
                found.append(Shift(f"Hurt {location.name.lower()}", -penalty))
    return found


def _penalty(ruleset: Ruleset, level: int) -> int:
    return evaluate(ruleset.harm.levels.penalty, lambda _: level)
