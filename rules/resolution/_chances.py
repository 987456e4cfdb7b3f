"""Works out a check's chances, by deciding it for every way that its rolls could fall."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from operator import methodcaller
from typing import Any, NamedTuple, TypeVar

from rules.dice import DiceSource, Names, formula
from rules.dice._names import Question
from rules.dice._probability.budget import Budget, TooMuchWork, sample
from rules.dice._probability.expressions import Analysis
from rules.resolution._check import make_check
from rules.resolution._system import Outcome, System
from rules.resolution._working import Working

_STEPS_PER_CASE = 300
_STEPS_PER_CHARACTER = 3

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Chances:
    """`outcomes` has those that can occur, in the system's order.

    `qualities` has the chance of succeeding with each quality, and so adds up to `success`.
    """

    outcomes: Mapping[str, float]
    labels: Mapping[str, str]
    qualities: Mapping[int, float]
    exact: bool

    @property
    def success(self) -> float:
        return min(1.0, math.fsum(self.qualities.values()))

    @property
    def mean_quality(self) -> float:
        """Over all rolls, a failure counting 0."""
        return math.fsum(quality * chance for quality, chance in self.qualities.items())

    def to_json(self) -> dict[str, Any]:
        return {
            "success": self.success,
            "outcomes": dict(self.outcomes),
            "labels": dict(self.labels),
            "mean_quality": self.mean_quality,
            "exact": self.exact,
        }


def check_chances(system: System, inputs: Mapping[str, int | Fraction]) -> Chances:
    """Exact chances if they take about a second or less, and otherwise an estimate."""
    complete = system.complete_inputs(inputs)
    try:
        endings, exact = _Cases(system, complete).endings(), True
    except TooMuchWork:
        endings, exact = sample(partial(_one_ending, system, complete))[0], False
    by_key: dict[str, float] = defaultdict(float)
    qualities: dict[int, float] = defaultdict(float)
    successes = {outcome.key for outcome in system.outcomes if outcome.success}
    for (key, quality), chance in sorted(endings.items()):
        by_key[key] += chance
        if key in successes:
            qualities[quality] += chance
    possible = [outcome for outcome in system.outcomes if by_key[outcome.key]]
    return Chances(
        outcomes={outcome.key: min(1.0, by_key[outcome.key]) for outcome in possible},
        labels={outcome.key: outcome.label for outcome in possible},
        qualities=dict(sorted(qualities.items())),
        exact=exact,
    )


def _one_ending(system: System, inputs: dict[str, int], source: DiceSource) -> tuple[str, int]:
    check = make_check(system, inputs, source)
    return check.outcome, check.quality


class _Unrolled(Exception):
    """A formula reached a roll that this case says nothing about yet."""

    def __init__(self, name: str) -> None:
        self.name = name


class _Unasked(Exception):
    """A formula asked something about a roll's dice that the cases do not tell apart yet."""

    def __init__(self, name: str, question: Question) -> None:
        self.name = name
        self.question = question


class _Supposed(NamedTuple):
    """One way that a named roll could fall."""

    name: str
    total: int
    answers: tuple[tuple[Question, int], ...]

    def answer(self, question: Question) -> int:
        for asked, answer in self.answers:
            if asked == question:
                return answer
        raise _Unasked(self.name, question)


_Case = dict[str, _Supposed]


class _Cases:
    """Splits a case only when a formula reaches a roll, so unneeded dice cost nothing."""

    def __init__(self, system: System, inputs: dict[str, int]) -> None:
        self._system = system
        self._inputs = inputs
        self._budget = Budget()
        self._rolls_behind = cache(system.rolls_behind)
        self._questions: dict[str, list[Question]] = defaultdict(list)
        self._falls: dict[tuple[str, frozenset[_Supposed]], list[tuple[_Supposed, float]]] = {}
        texts = [*system.formulas.values(), *(f"{o.when}{o.quality}" for o in system.outcomes)]
        self._steps_per_case = _STEPS_PER_CASE + _STEPS_PER_CHARACTER * sum(map(len, texts))

    def endings(self) -> dict[tuple[str, int], float]:
        """The chance of each outcome's key together with each quality."""
        while True:
            try:
                return self._endings()
            except _Unasked as unasked:
                self._questions[unasked.name].append(unasked.question)
                self._falls.clear()

    def _endings(self) -> dict[tuple[str, int], float]:
        # Cases that agree on the rolls behind a quality share it, so it is worked out once.
        shared: dict[tuple[Outcome, frozenset[_Supposed]], float] = defaultdict(float)
        for outcome, case, chance in self._explore(Working.outcome, {}, 1.0):
            shared[outcome, self._relevant(case, outcome.quality or "0")] += chance
        endings: dict[tuple[str, int], float] = defaultdict(float)
        for (outcome, rolls), weight in shared.items():
            case = {roll.name: roll for roll in rolls}
            for quality, _, chance in self._explore(methodcaller("quality", outcome), case, weight):
                endings[outcome.key, quality] += chance
        return endings

    def _explore(
        self, decide: Callable[[Working], _Result], case: _Case, chance: float
    ) -> Iterator[tuple[_Result, _Case, float]]:
        try:
            result = decide(self._working(case))
        except _Unrolled as unrolled:
            name = unrolled.name
        else:
            yield result, case, chance
            return
        for wider_case, share in self._split(case, name):
            yield from self._explore(decide, wider_case, chance * share)

    def _split(self, case: _Case, name: str) -> Iterator[tuple[_Case, float]]:
        """Divide a case by how a roll falls, or first by a roll that it builds on."""
        dice = self._system.rolls[name].dice
        key = (name, self._relevant(case, dice))
        try:
            if key not in self._falls:
                self._falls[key] = self._ways_to_fall(name, self._working(case))
        except _Unrolled as unrolled:
            return self._split(case, unrolled.name)
        self._budget.spend(len(self._falls[key]) * self._steps_per_case)
        return ((case | {name: fall}, share) for fall, share in self._falls[key])

    def _ways_to_fall(self, name: str, names: Names) -> list[tuple[_Supposed, float]]:
        self._budget.spend(self._steps_per_case)
        questions = self._questions[name]
        tree = formula(self._system.rolls[name].dice).tree
        chances = Analysis(names, self._budget).totals_and_answers(tree, questions)
        return [
            (_Supposed(name, total, tuple(zip(questions, answers, strict=True))), chance)
            for (total, *answers), chance in chances.items()
            if chance
        ]

    def _working(self, case: _Case) -> Working:
        def supposed(name: str, names: Names) -> _Supposed:
            if name not in case:
                raise _Unrolled(name)
            return case[name]

        return Working(self._system, self._inputs, supposed)

    def _relevant(self, case: _Case, text: str) -> frozenset[_Supposed]:
        return frozenset(case[name] for name in self._rolls_behind(text) if name in case)
