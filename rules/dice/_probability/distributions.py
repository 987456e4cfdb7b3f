"""Arithmetic on distributions: dicts from each possible value to its probability.

Probabilities are only ever added and multiplied, so even tiny ones stay accurate. A
distribution may be part of a larger one, and then adds up to less than 1.
"""

import operator
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, TypeVar

from rules.dice._probability.budget import Budget

A = TypeVar("A")
B = TypeVar("B")

NEGLIGIBLE = 1e-14
"""An endless run of explosions is followed until it is this unlikely."""

_STEPS_PER_CALL = 60
_STEPS_PER_VALUE = 12
_STEPS_PER_FRACTION = 120


def mapped(chances: Mapping[A, float], change: Callable[[A], B], budget: Budget) -> dict[B, float]:
    budget.spend(_STEPS_PER_CALL + len(chances) * _steps_each(chances))
    result: dict[B, float] = {}
    for value, chance in chances.items():
        changed = change(value)
        result[changed] = result.get(changed, 0) + chance
    return result


def combined(
    left: Mapping[A, float],
    right: Mapping[A, float],
    combine: Callable[[A, A], B],
    budget: Budget,
    steps_each: int = 0,
) -> dict[B, float]:
    """The distribution of `combine` over two independent values."""
    steps_each += max(_steps_each(left), _steps_each(right))
    budget.spend(_STEPS_PER_CALL + len(left) * len(right) * steps_each)
    result: dict[B, float] = {}
    for second, second_chance in right.items():
        for first, first_chance in left.items():
            value = combine(first, second)
            result[value] = result.get(value, 0) + first_chance * second_chance
    return result


def mixed(parts: Iterable[tuple[Mapping[A, float], float]], budget: Budget) -> dict[A, float]:
    """Put distributions together, each weighted by the chance that it is the one that applies."""
    result: dict[A, float] = {}
    for chances, weight in parts:
        budget.spend(_STEPS_PER_CALL + len(chances) * _steps_each(chances) // 2)
        for value, chance in chances.items():
            result[value] = result.get(value, 0) + chance * weight
    return result


def added(
    left: Mapping[Any, float], right: Mapping[Any, float], budget: Budget
) -> dict[Any, float]:
    """The distribution of a sum. Runs of whole numbers take a path that is ten times faster."""
    if not (_is_dense(left) and _is_dense(right)):
        return combined(left, right, operator.add, budget)
    longer, shorter = sorted([_as_run(left), _as_run(right)], key=len, reverse=True)
    width, totals = len(shorter), len(longer) + len(shorter) - 1
    budget.spend(len(longer) * width + totals * 3 * _STEPS_PER_VALUE)
    # Slide the shorter run backwards along the longer: faces that line up have the same total.
    backwards = shorter[::-1]
    result = {}
    for end, total in enumerate(range(min(left) + min(right), max(left) + max(right) + 1), start=1):
        overlap = longer[max(end - width, 0) : end], backwards[max(width - end, 0) :]
        if chance := sum(map(operator.mul, *overlap)):
            result[total] = chance
    return result


def fair_dice_total(count: int, lowest: int, sides: int, budget: Budget) -> dict[int, float]:
    """The total of dice whose faces run up from `lowest`, in one pass.

    The ways to roll each total are the coefficients of P = ((1 − xˢ) / (1 − x))ⁿ. Comparing
    coefficients in (1 − x)(1 − xˢ)P′ = n(1 − sxˢ⁻¹ + (s − 1)xˢ)P gives each from three before it.
    """
    span = count * (sides - 1)
    all_ways = sides**count
    budget.spend(span * (4 * _STEPS_PER_VALUE + all_ways.bit_length() // 60))
    ways = [0] * sides + [1]
    for k in range(span // 2):
        ways.append(
            (
                (k + count) * ways[-1]
                + (k + 1 - sides - count * sides) * ways[-sides]
                + (span + sides - k) * ways[-sides - 1]
            )
            // (k + 1)
        )
    lower_half = [each / all_ways for each in ways[sides:]]
    chances = lower_half + lower_half[: (span + 1) // 2][::-1]
    return dict(enumerate(chances, start=count * lowest))


def without_high_tail(chances: dict[int, float]) -> dict[int, float]:
    """Leave off the highest values, up to a negligible chance in all."""
    values = sorted(chances)
    cut = 0.0
    while len(values) > 1 and (cut := cut + chances[values[-1]]) < NEGLIGIBLE:
        values.pop()
    return {value: chances[value] for value in values}


def _steps_each(chances: Mapping[Any, float]) -> int:
    has_fractions = Fraction in set(map(type, chances))
    return _STEPS_PER_FRACTION if has_fractions else _STEPS_PER_VALUE


def _is_dense(chances: Mapping[Any, float]) -> bool:
    return (
        len(chances) >= 4
        and set(map(type, chances)) == {int}
        and max(chances) - min(chances) < 3 * len(chances)
    )


def _as_run(chances: Mapping[int, float]) -> list[float]:
    return [chances.get(value, 0.0) for value in range(min(chances), max(chances) + 1)]
