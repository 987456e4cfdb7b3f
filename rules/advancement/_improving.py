"""The roll that a marked skill gets."""

from dataclasses import dataclass
from typing import Any

from rules.advancement._ranks import highest_rank, next_rank, skill_names
from rules.dice import DiceSource, Roll, formula
from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.sheets import Sheet
from rules.sheets.values import evaluate


@dataclass(frozen=True)
class ImprovementRoll:
    """`before` and `after` are ranks, and are the same if the roll fell short."""

    key: str
    name: str
    roll: Roll
    target: int
    before: int
    after: int

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"roll": self.roll.to_json()}


def roll_improvement(
    ruleset: Ruleset, sheet: Sheet, key: str, source: DiceSource
) -> ImprovementRoll:
    upcoming = next_rank(ruleset, sheet, key)
    if upcoming.closed:
        raise RulesError(f"{upcoming.name} cannot improve. {upcoming.closed}")
    rule, value_of = ruleset.advancement.improvement, skill_names(ruleset, sheet, key)
    dice, target = formula(rule.dice), evaluate(rule.target, value_of)
    roll = dice.roll({name: value_of(name) for name in dice.names}, source)
    before = upcoming.rank - 1
    gain = max(1, evaluate(rule.ranks, value_of)) if roll.total >= target else 0
    after = min(before + gain, highest_rank(ruleset, key))
    return ImprovementRoll(key, upcoming.name, roll, target, before, after)


def improvement_chance(ruleset: Ruleset, sheet: Sheet, key: str) -> float:
    rule, value_of = ruleset.advancement.improvement, skill_names(ruleset, sheet, key)
    dice, target = formula(rule.dice), evaluate(rule.target, value_of)
    odds = dice.odds({name: value_of(name) for name in dice.names})
    return float(sum(chance for total, chance in odds.probabilities.items() if total >= target))
