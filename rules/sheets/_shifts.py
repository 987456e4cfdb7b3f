"""How what a character is, has and suffers moves their numbers."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rules.rulesets import Ruleset
from rules.rulesets.content import Feature
from rules.sheets._sheet import Sheet


@dataclass(frozen=True)
class Shift:
    """Such as "Goblin-kin", −2."""

    source: str
    amount: int


def shifts(ruleset: Ruleset, sheet: Sheet, targets: Collection[str]) -> list[Shift]:
    return [
        Shift(feature.name, amount * times)
        for feature, times in _features(ruleset, sheet)
        for target, amount in feature.shifts.items()
        if target in targets
    ]


def total_shift(ruleset: Ruleset, sheet: Sheet, *targets: str) -> int:
    total = 0
    for feature, times in _features(ruleset, sheet):
        for target, amount in feature.shifts.items():
            if target in targets:
                total += amount * times
    return total


def skill_targets(ruleset: Ruleset, prefix: str, skill: str) -> list[str]:
    """A shift reaches a skill by its key or by any of its tags."""
    return [f"{prefix}.{name}" for name in (skill, *ruleset.skill_or_power(skill).tags)]


def _features(ruleset: Ruleset, sheet: Sheet) -> Iterator[tuple[Feature, int]]:
    for name, characteristic in ruleset.characteristics.items():
        for key in sheet.characteristics.get(name, ()):
            if key in characteristic.options:
                yield characteristic.options[key], 1
    for key, level in sheet.advantages.items():
        if level and key in ruleset.advantages:
            yield ruleset.advantages[key], level
    for key, level in sheet.conditions.items():
        if level and key in ruleset.conditions:
            yield ruleset.conditions[key], level
    for key, quantity in sheet.gear.items():
        if quantity and key in ruleset.gear and key not in sheet.suppressed:
            yield ruleset.gear[key], 1
