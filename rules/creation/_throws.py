"""Throws the dice of one step, and lets a GM's chosen results stand in for theirs."""

from collections.abc import Mapping

from rules.creation._life import Throw
from rules.creation._scope import Scope
from rules.dice import DiceSource, formula
from rules.errors import RulesError

Results = Mapping[int, int | str]
"""By position in `Step.dice`: a total, or the key of an option for a roll on a table."""

_NAMED_ROLL = "roll."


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
        thrown: list[tuple[int, int]] = []
        total = self._roll(scope, amount, thrown)
        chosen = self._results.get(len(self.throws), total)
        if type(chosen) is not int:
            raise RulesError(f"The result of the roll for {label} must be a number.")
        self.throws.append(
            Throw(
                label=label,
                expression=scope.substitute(amount),
                faces=tuple(face for face, _ in thrown),
                sides=max((sides for _, sides in thrown), default=0),
                total=chosen,
                target=target,
                overridden=len(self.throws) in self._results,
            )
        )
        return chosen

    def option(self, scope: Scope, table: str, rolled: str, throw: Throw) -> str:
        chosen = self._results.get(len(self.throws), rolled)
        if not isinstance(chosen, str) or chosen not in scope.ruleset.table(table):
            raise RulesError(f"“{chosen}” is not a result of the roll for {throw.label}.")
        overridden = len(self.throws) in self._results
        self.throws.append(
            throw.model_copy(update={"table": table, "option": chosen, "overridden": overridden})
        )
        return chosen

    def check_results_were_used(self) -> None:
        if self._results.keys() - range(len(self.throws)):
            raise RulesError("A result was chosen for a roll that this step does not make.")

    def _roll(self, scope: Scope, amount: int | str, thrown: list[tuple[int, int]]) -> int:
        """Adds each die to `thrown`, as its face and the sides of its largest fellow."""
        if isinstance(amount, int):
            return amount
        parsed = formula(amount)
        names = {name: self._value(scope, name, thrown) for name in sorted(parsed.names)}
        roll = parsed.roll(names, self._dice)
        sides = max((die.sides for group in roll.groups for die in group.dice), default=0)
        thrown += [(face, sides) for face in roll.faces]
        return roll.total

    def _value(self, scope: Scope, name: str, thrown: list[tuple[int, int]]) -> int:
        if not name.startswith(_NAMED_ROLL):
            return scope.value(name)
        rule = scope.ruleset.rolls[name.removeprefix(_NAMED_ROLL)]
        first = self._roll(scope, rule.dice, thrown)
        return rule.held(self._roll(scope, rule.converted(first), thrown))
