"""How hurt a character is."""

from dataclasses import dataclass

from rules.rulesets import Ruleset
from rules.sheets._sheet import Sheet
from rules.sheets.values import sheet_value


@dataclass(frozen=True)
class HealthReading:
    """`name` is the pool's, such as "Constitution". `modifier` applies to every check."""

    name: str
    maximum: int
    current: int
    modifier: int
    label: str


def health(ruleset: Ruleset, sheet: Sheet) -> HealthReading:
    rule = ruleset.health
    maximum = sheet_value(ruleset, sheet, rule.pool)
    current = maximum - sheet.damage
    if sheet.damage == 0:
        modifier, label = 0, "Unhurt"
    elif current * 2 > maximum:
        modifier, label = 0, "Hurt"
    elif current * 4 > maximum:
        modifier, label = rule.half, "Wounded"
    elif current > 0:
        modifier, label = rule.quarter, "Badly wounded"
    else:
        modifier, label = rule.quarter, "Down"
    return HealthReading(ruleset.derived[rule.pool].name, maximum, current, modifier, label)
