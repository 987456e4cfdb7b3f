"""Bounds the work that odds may take, and estimates them when exact ones would cost too much."""

import random
import time
from collections import Counter
from collections.abc import Callable, Hashable
from typing import TypeVar

from rules.dice._sources import SystemDice

# A step is one multiplication in a tight loop. This many take about a second.
_STEPS = 40_000_000
_MOST_SAMPLES = 100_000
_SAMPLING_SECONDS = 0.5

_Result = TypeVar("_Result", bound=Hashable)


class TooMuchWork(Exception):
    """Exact odds are out of reach."""


class Budget:
    """Each piece of work pays before it starts, so nothing too large ever does."""

    def __init__(self) -> None:
        self._left = _STEPS

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise TooMuchWork


def sample(trial: Callable[[SystemDice], _Result]) -> tuple[dict[_Result, float], int]:
    """Return how often each result came up, and the number of trials that there was time for."""
    source = SystemDice(random.Random(0))
    deadline = time.monotonic() + _SAMPLING_SECONDS
    seen = Counter([trial(source)])
    trials = 1
    while trials < _MOST_SAMPLES and time.monotonic() < deadline:
        seen[trial(source)] += 1
        trials += 1
    return {result: times / trials for result, times in seen.items()}, trials
