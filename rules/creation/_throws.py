"""Throws the dice of one step, and lets a GM's chosen results stand in for theirs."""

from collections.abc import Mapping
from functools import lru_cache

from rules.creation._life import Throw
from rules.creation._scope import Scope
from rules.dice import DiceSource, Roll, formula
from rules.errors import RulesError
from rules.rulesets.lifepath import RollRule

Results = Mapping[int, int | str]
"""By position in `Step.dice`: a total, or the key of an option for a roll on a table."""

_NAMED_ROLL = "roll."


@lru_cache(maxsize=4096)
def is_rolled(amount: str) -> bool:
    parsed = formula(amount)
    return parsed.has_dice or any(name.startswith(_NAMED_ROLL) for name in parsed.names)


class Thrower:
    def __init__(self, dice: DiceSource, results: Results) -> None:
        self.throws: list[Throw] = []
        self._dice = dice
        self._results = results

    def total(self, scope: Scope, amount: int | str, label: str, target: int | None = None) -> int:
        if isinstance(amount, int) or not is_rolled(amount):
            return scope.evaluate(amount)
        thrown: list[Roll] = []
        total = self._roll(scope, amount, thrown)
        chosen = self._results.get(len(self.throws), total)
        if type(chosen) is not int:
            raise RulesError(f"The result of the roll for {label} must be a number.")
        self.throws.append(
            Throw(
                label=label,
                expression=scope.substitute(amount),
                faces=sum([roll.faces for roll in thrown], ()),
                sides=max([roll.largest_die for roll in thrown], default=0),
                total=chosen,
                target=target,
                overridden=len(self.throws) in self._results,
            )
        )
        return chosen

    def option(self, scope: Scope, rule: RollRule, rolled: str, face: int, sides: int) -> str:
        chosen = self._results.get(len(self.throws), rolled)
        if not isinstance(chosen, str) or chosen not in scope.ruleset.table(rule.table):
            raise RulesError(f"“{chosen}” is not a result of the roll for {rule.label}.")
        self.throws.append(
            Throw(
                label=rule.label,
                expression=f"1d{sides}",
                faces=(face,),
                sides=sides,
                total=face,
                table=rule.table,
                option=chosen,
                overridden=len(self.throws) in self._results,
            )
        )
        return chosen

    def check_results_were_used(self) -> None:
        if self._results.keys() - range(len(self.throws)):
            raise RulesError("A result was chosen for a roll that this step does not make.")

    def _roll(self, scope: Scope, amount: int | str, thrown: list[Roll]) -> int:
        """Adds each roll that it takes to `thrown`."""
        if isinstance(amount, int):
            return amount
        parsed = formula(amount)
        names = {name: self._value(scope, name, thrown) for name in parsed.ordered_names}
        roll = parsed.roll(names, self._dice)
        thrown.append(roll)
        return roll.total

    def _value(self, scope: Scope, name: str, thrown: list[Roll]) -> int:
        if not name.startswith(_NAMED_ROLL):
            return scope.value(name)
        rule = scope.ruleset.rolls[name.removeprefix(_NAMED_ROLL)]
        first = self._roll(scope, rule.dice, thrown)
        return rule.held(self._roll(scope, rule.converted(first), thrown))
