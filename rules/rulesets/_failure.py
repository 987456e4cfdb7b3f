"""Quality of failure: how badly it went."""

from dataclasses import dataclass
from typing import Any

from rules.dice import DiceSource, Roll, formula
from rules.errors import RulesError
from rules.rulesets._ruleset import Ruleset


@dataclass(frozen=True)
class FailureRoll:
    """`band` is the key of the band that the roll fell in, and `name` is what players read."""

    roll: Roll
    band: str
    name: str
    description: str

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"roll": self.roll.to_json()}


def roll_failure(ruleset: Ruleset, source: DiceSource) -> FailureRoll:
    failure = ruleset.failure
    if failure is None:
        raise RulesError(f"{ruleset.name} has no roll for the quality of a failure.")
    roll = formula(failure.roll).roll({}, source)
    for key in failure.bands_at(roll.total):
        return FailureRoll(roll, key, failure.bands[key].name, failure.bands[key].description)
    # Odds leave out the far tail of exploding dice, so loading cannot rule this out.
    raise RulesError(f"No band of failure covers a roll of {roll.total}.")
