"""Makes a check: rolls a system's dice, and finds the outcome."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rules.dice import DiceSource, Names, Roll, formula
from rules.dice._sources import RecordedDice
from rules.resolution._system import System
from rules.resolution._working import Working


@dataclass(frozen=True)
class Check:
    """`rolls` and `values` hold only the rolls and formulas that were needed.

    `faces` has every face in the order rolled. Typing them in gives this check again.
    """

    system: str
    outcome: str
    label: str
    success: bool
    quality: int
    inputs: Mapping[str, int]
    rolls: Mapping[str, Roll]
    values: Mapping[str, int | Fraction]
    faces: tuple[int, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "system": self.system,
            "outcome": self.outcome,
            "label": self.label,
            "success": self.success,
            "quality": self.quality,
            "inputs": dict(self.inputs),
            "faces": list(self.faces),
            "rolls": {name: roll.to_json() for name, roll in self.rolls.items()},
            "values": {
                name: value if isinstance(value, int) else float(value)
                for name, value in self.values.items()
            },
        }


def make_check(system: System, inputs: Mapping[str, int | Fraction], source: DiceSource) -> Check:
    complete = system.complete_inputs(inputs)
    rolls: dict[str, Roll] = {}
    recorder = RecordedDice(source)

    def roll(name: str, names: Names) -> Roll:
        rolls[name] = formula(system.rolls[name].dice).roll(names, recorder)
        return rolls[name]

    working = Working(system, complete, roll)
    for name, named_roll in system.rolls.items():
        if named_roll.always:
            working.work_out(name)
    outcome = working.outcome()
    return Check(
        system=system.id,
        outcome=outcome.key,
        label=outcome.label,
        success=outcome.success,
        quality=working.quality(outcome),
        inputs=complete,
        rolls=rolls,
        values=working.formulas,
        faces=tuple(recorder.faces),
    )
