"""The one procedure that decides a check, whether its dice are real or only supposed."""

import math
from collections.abc import Callable, Iterator, Mapping

from rules.dice import Names, formula
from rules.dice._names import Rolled
from rules.dice._operators import Exact
from rules.resolution._system import Outcome, System

_BARE_SUCCESS = 10


class Working(Mapping[str, Exact | Rolled]):
    """The names of one check. Each is worked out once, and only if something asks for it."""

    def __init__(
        self, system: System, inputs: Mapping[str, int], roll: Callable[[str, Names], Rolled]
    ) -> None:
        self.formulas: dict[str, Exact] = {}
        self._system = system
        self._known: dict[str, Exact | Rolled] = dict(inputs)
        self._roll = roll

    def outcome(self) -> Outcome:
        return next(
            outcome
            for outcome in self._system.outcomes
            if outcome.when is None or formula(outcome.when).number(self)
        )

    def quality(self, outcome: Outcome) -> int:
        if outcome.quality is None:
            return _BARE_SUCCESS if outcome.success else 0
        return math.floor(formula(outcome.quality).number(self))

    def work_out(self, name: str) -> Exact | Rolled:
        if name in self._known:
            return self._known[name]
        if name in self._system.rolls:
            self._known[name] = self._roll(name, self)
        else:
            value = formula(self._system.formulas[name]).number(self)
            self._known[name] = self.formulas[name] = value
        return self._known[name]

    __getitem__ = work_out

    def __iter__(self) -> Iterator[str]:
        return iter([*self._system.inputs, *self._system.rolls, *self._system.formulas])

    def __len__(self) -> int:
        return sum(1 for _ in self)
