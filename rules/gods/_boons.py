from dataclasses import replace

from rules.resolution import Chances, System
from rules.rulesets import Ruleset
from rules.sheets import Sheet
from rules.sheets.values import evaluate, sheet_value


def boon_cap(ruleset: Ruleset, sheet: Sheet) -> int:
    """How many boons a character can hold at once."""
    return max(0, evaluate(ruleset.gods.boon_cap, lambda name: sheet_value(ruleset, sheet, name)))


def with_second_try(system: System, chances: Chances) -> Chances:
    """The chances of a check that is rolled again if it fails, the second roll standing."""
    fails = 1 - chances.success
    successes = {outcome.key for outcome in system.outcomes if outcome.success}
    return replace(
        chances,
        outcomes={
            key: chance * (1 + fails if key in successes else fails)
            for key, chance in chances.outcomes.items()
        },
        qualities={quality: chance * (1 + fails) for quality, chance in chances.qualities.items()},
    )
