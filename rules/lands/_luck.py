from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import TypeVar

from rules.dice import SeededDice
from rules.rulesets.lands import Chance
from rules.worlds.conditions import Facts, holds

_STEPS = 10_000
_Item = TypeVar("_Item")


class Luck(SeededDice):
    def between(self, low: float, high: float) -> float:
        return low + (high - low) * (self.roll(_STEPS) - 0.5) / _STEPS

    def one_in(self, odds: int) -> bool:
        return self.roll(odds) == 1

    def any_of(self, items: Sequence[_Item]) -> _Item:
        return items[self.roll(len(items)) - 1]

    def pick(self, rows: Mapping[_Item, Chance], facts: Facts | None = None) -> _Item | None:
        """By weight, among the rows that fit the facts. With no facts, among them all."""
        fitting = [key for key, row in rows.items() if facts is None or holds(row.when, facts)]
        highs = list(accumulate(rows[key].weight for key in fitting))
        return fitting[bisect_left(highs, self.roll(highs[-1]))] if fitting else None
