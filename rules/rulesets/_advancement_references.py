"""Checks that the rules of advancement name only what exists."""

from typing import TYPE_CHECKING

from rules.rulesets._references import check_formula, check_sheet_formula, sheet_names

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset


def check_advancement(ruleset: "Ruleset") -> None:
    """Its `years` are checked with the lifepath."""
    rules, of_sheet = ruleset.advancement, sheet_names(ruleset)
    of_skill = of_sheet | {"rank", "level", "attribute", "bonus", "cost"}
    formulas = {
        "cost": (rules.cost, of_skill),
        "improvement.target": (rules.improvement.target, of_skill),
        "improvement.ranks": (rules.improvement.ranks, of_skill),
        "foe": (rules.foe, of_sheet | {"rank", "level", "health", "mook"}),
        "treasure": (rules.treasure, {"worth"}),
    }
    for place, (amount, names) in formulas.items():
        check_sheet_formula(f"advancement.{place}", str(amount), names)
    check_formula("advancement.improvement.dice", rules.improvement.dice, of_skill, dice=True)
