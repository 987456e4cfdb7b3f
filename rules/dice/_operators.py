"""What each operator and function means. Rolls and odds both read these tables."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from rules.dice._limits import MAX_NUMBER
from rules.errors import RulesError

Exact = int | Fraction
Operator = Callable[[Exact, Exact], Exact]

_MAX_DENOMINATOR = MAX_NUMBER**4


def bounded(number: Exact) -> Exact:
    """Stop a runaway number, and keep a whole one an `int`, which is far faster."""
    if not -MAX_NUMBER <= number <= MAX_NUMBER or number.denominator > _MAX_DENOMINATOR:
        raise RulesError(f"This works out to a number past the limit of {MAX_NUMBER:,}.")
    return number.numerator if number.denominator == 1 else number


def _divisor(number: Exact) -> Exact:
    if number == 0:
        raise RulesError("This divides by zero. Keep the divisor above it, as in max(1, …).")
    return number


COMPARISONS: dict[str, Callable[[Exact, Exact], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


def _one_or_zero(holds: Callable[[Exact, Exact], bool]) -> Operator:
    return lambda left, right: 1 if holds(left, right) else 0


OPERATORS: dict[str, Operator] = {
    "+": operator.add,
    "-": operator.sub,
    "*": lambda left, right: bounded(left * right),
    "/": lambda left, right: bounded(Fraction(left, _divisor(right))),
    "//": lambda left, right: bounded(left // _divisor(right)),
    **{symbol: _one_or_zero(holds) for symbol, holds in COMPARISONS.items()},
}

PREFIXES: dict[str, Callable[[Exact], Exact]] = {
    "-": lambda number: -number,
    "not": lambda number: 0 if number else 1,
}

ONE_NUMBER_FUNCTIONS: dict[str, Callable[[Exact], Exact]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: (2 * number + 1) // 2,
    "abs": lambda number: max(number, -number),
}


class Fold(NamedTuple):
    """A function that takes its arguments two at a time, from the left."""

    combine: Operator
    takes_any_number: bool


FOLDS: dict[str, Fold] = {
    "min": Fold(min, takes_any_number=True),
    "max": Fold(max, takes_any_number=True),
    "mod": Fold(lambda left, right: left % _divisor(right), takes_any_number=False),
}
