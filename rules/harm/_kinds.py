"""What the three kinds of harm share."""

from rules.dice import DiceSource, formula
from rules.resolution import Check
from rules.rulesets import Ruleset
from rules.rulesets.harm import Grade, KindOfHarm
from rules.sheets import Sheet, kind_of_harm
from rules.sheets.values import evaluate, sheet_value
from rules.yaml_files import validated

GRADES: tuple[Grade, ...] = ("botch", "failure", "success", "critical")


def with_kind(ruleset: Ruleset, kind: str) -> Ruleset:
    data = ruleset.to_data()
    data["harm"] = data.get("harm", {}) | {"kind": kind}
    return validated(Ruleset, data, ruleset.name)


def rules_for(ruleset: Ruleset, sheet: Sheet) -> KindOfHarm:
    return ruleset.harm.kinds[kind_of_harm(ruleset, sheet)]


def scaled(ruleset: Ruleset, target: Sheet, figure: int) -> int:
    """A weapon's or armour's figure, as it counts under the target's kind of harm."""
    return (figure * rules_for(ruleset, target).scale_percent + 50) // 100


def endurance(ruleset: Ruleset, sheet: Sheet) -> int:
    return evaluate(ruleset.harm.endurance, lambda name: sheet_value(ruleset, sheet, name))


def rolled(text: str, source: DiceSource, **names: int) -> int:
    return formula(text).roll(names, source).total


def grade(ruleset: Ruleset, check: Check | None) -> Grade:
    """Any system's outcome as one of four. What needs no check is a plain success."""
    if check is None:
        return "success"
    if not check.success:
        return "botch" if check.outcome == "botch" else "failure"
    return "critical" if check.quality >= ruleset.harm.wounds.critical_quality else "success"
