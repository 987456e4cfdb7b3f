"""The risk of using gear above a tech ceiling. `ceiling` defaults to the ruleset's own level."""

from dataclasses import dataclass

from rules.dice import DiceSource, Roll, formula
from rules.errors import RulesError
from rules.rulesets import Ruleset, TechCeiling
from rules.sheets._sheet import Sheet
from rules.sheets.values import sheet_value


@dataclass(frozen=True)
class Notice:
    """`roll` is None for gear within the ceiling. Noticed gear is `suppressed` on `sheet`."""

    roll: Roll | None
    noticed: bool
    sheet: Sheet


def notice_chance(ruleset: Ruleset, sheet: Sheet, gear: str, ceiling: int | None = None) -> float:
    names = _notice_names(ruleset, sheet, gear, ceiling)
    return formula(_rule(ruleset).notice).odds(names).at_least(1) if names else 0


def roll_notice(
    ruleset: Ruleset, sheet: Sheet, gear: str, source: DiceSource, ceiling: int | None = None
) -> Notice:
    names = _notice_names(ruleset, sheet, gear, ceiling)
    roll = formula(_rule(ruleset).notice).roll(names, source) if names else None
    if roll is None or roll.total < 1:
        return Notice(roll, False, sheet)
    return Notice(roll, True, sheet.changed(suppressed=sorted({*sheet.suppressed, gear})))


def drift_ceiling(ruleset: Ruleset, ceiling: int, source: DiceSource) -> int:
    """Where the ceiling stands after it drifts once."""
    return max(0, ceiling + formula(_rule(ruleset).drift).roll({"ceiling": ceiling}, source).total)


def _rule(ruleset: Ruleset) -> TechCeiling:
    if ruleset.tech_ceiling is None:
        raise RulesError(f"{ruleset.name} has no tech ceiling.")
    return ruleset.tech_ceiling


def _notice_names(ruleset: Ruleset, sheet: Sheet, gear: str, ceiling: int | None) -> dict[str, int]:
    """Empty if the gear is within the ceiling."""
    rule = _rule(ruleset)
    ruleset.lookup("gear", gear)
    excess = ruleset.gear[gear].tech_level - (rule.level if ceiling is None else ceiling)
    if excess <= 0:
        return {}
    read = formula(rule.notice).names - {"excess"}
    return {name: sheet_value(ruleset, sheet, name) for name in read} | {"excess": excess}
