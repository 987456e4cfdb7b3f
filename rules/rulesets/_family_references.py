"""Checks that inheritance and study name only what exists."""

from typing import TYPE_CHECKING

from rules.rulesets._references import check_known, check_sheet_formula

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset


def check_family_rules(ruleset: "Ruleset") -> None:
    rule, characteristics = ruleset.inheritance, ruleset.characteristics
    check_sheet_formula("inheritance.attribute", rule.attribute, {"fresh", "parent"})
    for field in ("inherited", "alike", "unlike"):
        keys = getattr(rule, field)
        check_known(f"inheritance.{field}", keys, characteristics, "characteristics")
    tags = {tag for advantage in ruleset.advantages.values() for tag in advantage.tags}
    inborn = {*characteristics, *ruleset.advantages, *tags}
    check_known("inheritance.inborn", rule.inborn, inborn, "characteristics, advantages or tags")

    check_sheet_formula("study.cost", ruleset.study.cost, {"rank"})
    tempers = {*ruleset.advantages, *ruleset.traits}
    tempers |= {f"{name}.{key}" for name in characteristics for key in ruleset.table(name)}
    what = "advantages, traits or options"
    check_known("study.personality", ruleset.study.personality, tempers, what)
    if tracker := ruleset.study.head_start:
        check_known("study.head_start", [tracker], ruleset.trackers, "trackers")
