"""Ways to sum up a handful of dice. The less that a tally remembers, the faster its odds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, Generic, TypeVar

from rules.dice._modifiers import Action, Rule
from rules.dice._names import Question
from rules.dice._probability.budget import Budget
from rules.dice._probability.distributions import (
    added,
    combined,
    fair_dice_total,
    without_high_tail,
)

Summary = TypeVar("Summary")


class Tally(ABC, Generic[Summary]):
    """Summarises single dice, and joins summaries in any order."""

    empty: Summary
    steps_per_join = 30

    def __init__(self, budget: Budget) -> None:
        self.budget = budget

    @abstractmethod
    def of(self, value: int) -> Summary: ...

    @abstractmethod
    def join(self, left: Summary, right: Summary) -> Summary: ...

    def of_all(self, values: Sequence[int]) -> Summary:
        self.budget.spend(len(values) * self.steps_per_join)
        return reduce(self.join, map(self.of, values), self.empty)

    def merge(
        self, left: dict[Summary, float], right: dict[Summary, float]
    ) -> dict[Summary, float]:
        return combined(left, right, self.join, self.budget, self.steps_per_join)

    def repeat(self, one_die: dict[Summary, float], count: int) -> dict[Summary, float]:
        return reduce(self.merge, [one_die] * count, {self.empty: 1.0})


class Total(Tally[int]):
    """Remembers only the total. If the dice are `endless`, its unlikeliest heights are let go."""

    empty = 0

    def __init__(
        self, budget: Budget, score: Callable[[int], int] = int, *, endless: bool = False
    ) -> None:
        super().__init__(budget)
        self._score = score
        self._endless = endless

    def of(self, value: int) -> int:
        return self._score(value)

    def join(self, left: int, right: int) -> int:
        return left + right

    def merge(self, left: dict[int, float], right: dict[int, float]) -> dict[int, float]:
        return added(left, right, self.budget)

    def repeat(self, one_die: dict[int, float], count: int) -> dict[int, float]:
        if count < 2:
            return one_die if count else {0: 1.0}
        lowest, sides = min(one_die), len(one_die)
        if max(one_die) - lowest + 1 == sides and len(set(one_die.values())) == 1:
            return fair_dice_total(count, lowest, sides, self.budget)
        half = self.repeat(one_die, count // 2)
        total = self.merge(half, half)
        if count % 2:
            total = self.merge(total, one_die)
        return without_high_tail(total) if self._endless else total


class Values(Tally[tuple[Any, ...]]):
    """Remembers every value, sorted, or only those that the coming `selection` could keep."""

    empty = ()

    def __init__(self, budget: Budget, selection: Rule | None = None) -> None:
        super().__init__(budget)
        keeps = (Action.KEEP_HIGHEST, Action.KEEP_LOWEST)
        self._kept = selection.kept if selection and selection.action in keeps else slice(None)

    def of(self, value: Any) -> tuple[Any, ...]:
        return (value,)

    def join(self, left: tuple[Any, ...], right: tuple[Any, ...]) -> tuple[Any, ...]:
        values = sorted(left + right)
        self.budget.spend(len(values) * (1 if type(sum(values)) is int else 150))
        return tuple(values[self._kept])


class Answers(Tally[tuple[int, ...]]):
    """Remembers the total, followed by the answer to each question."""

    empty = ()

    def __init__(
        self, budget: Budget, score: Callable[[int], int], questions: Sequence[Question]
    ) -> None:
        super().__init__(budget)
        self.steps_per_join += 10 * len(questions)
        self._score = score
        self._questions = questions
        joins: dict[str, Callable[[tuple[int, int]], int]]
        joins = {"highest": max, "lowest": min, "count": sum}
        self._joins = [joins["count"], *(joins[question.function] for question in questions)]

    def of(self, value: int) -> tuple[int, ...]:
        return (self._score(value), *(question.answer([value]) for question in self._questions))

    def join(self, left: tuple[int, ...], right: tuple[int, ...]) -> tuple[int, ...]:
        if not left or not right:
            return left or right
        return tuple([join((a, b)) for join, a, b in zip(self._joins, left, right, strict=True)])
