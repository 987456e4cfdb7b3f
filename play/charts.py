"""The geometry of the odds charts."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules.dice import Odds
from rules.resolution import Chances, System

_MOST_BARS = 48
_INVISIBLE_SHARE = 0.004


def likely_totals(odds: Odds) -> list[int]:
    """Without the tails that are too thin to see."""
    peak = max(odds.probabilities.values())
    return [total for total, p in odds.probabilities.items() if p >= peak * _INVISIBLE_SHARE]


@dataclass(frozen=True)
class Histogram:
    """Bar heights run to 100."""

    heights: list[float]
    low: int
    high: int

    @classmethod
    def of(cls, odds: Odds) -> "Histogram":
        seen = likely_totals(odds)
        low, high = seen[0], seen[-1]
        width = (high - low) // _MOST_BARS + 1
        bars = [0.0] * ((high - low) // width + 1)
        for total in seen:
            bars[(total - low) // width] += odds.probabilities[total]
        return cls([round(100 * bar / max(bars), 1) for bar in bars], low, high)


@dataclass(frozen=True)
class Band:
    """One outcome's stretch of a bar that is 100 long."""

    label: str
    is_success: bool
    chance: float
    start: float

    @property
    def length(self) -> float:
        return 100 * self.chance


def outcome_bands(system: System, chances: Chances) -> list[Band]:
    """Successes first, then the failures from the likeliest down."""
    outcomes = {outcome.key: outcome for outcome in system.outcomes}
    ordered = sorted(
        chances.outcomes.items(), key=lambda item: (not outcomes[item[0]].success, -item[1])
    )
    bands, start = [], 0.0
    for key, chance in ordered:
        bands.append(Band(outcomes[key].label, outcomes[key].success, chance, start))
        start += 100 * chance
    return bands


@dataclass(frozen=True)
class Mark:
    """A place along an axis, from 0 to 100, and its label."""

    at: float
    label: str


@dataclass(frozen=True)
class Series:
    label: str
    points: list[tuple[float, float]]


@dataclass(frozen=True)
class LineChart:
    """Lines in a 100 by 100 box with its origin at the top, and the same figures as a table."""

    title: str
    x_title: str
    is_percent: bool
    series: list[Series]
    x_marks: list[Mark]
    y_marks: list[Mark]
    rows: list[tuple[int, list[float | None]]]

    @classmethod
    def of(
        cls,
        title: str,
        x_title: str,
        lines: Sequence[tuple[str, Mapping[int, float]]],
        *,
        is_percent: bool = True,
    ) -> "LineChart | None":
        xs = sorted({x for _, values in lines for x in values})
        if not xs:
            return None
        scale = 100 if is_percent else 1
        highest = scale * max(y for _, values in lines for y in values.values())
        y_step = _round_step(highest / 5)
        top = y_step * max(1, math.ceil(round(highest / y_step, 6)))
        low, span = xs[0], xs[-1] - xs[0]
        x_step = max(1, int(_round_step(span / 9)))

        def across(x: int) -> float:
            return round(100 * (x - low) / span, 2) if span else 50

        def down(y: float) -> float:
            return round(100 - 100 * y / top, 2)

        return cls(
            title,
            x_title,
            is_percent,
            series=[
                Series(label, [(across(x), down(scale * y)) for x, y in values.items()])
                for label, values in lines
            ],
            x_marks=[
                Mark(across(x), str(x)) for x in range(low + -low % x_step, xs[-1] + 1, x_step)
            ],
            y_marks=[
                Mark(down(n * y_step), f"{n * y_step:g}{'%' * is_percent}")
                for n in range(round(top / y_step) + 1)
            ],
            rows=[(x, [values.get(x) for _, values in lines]) for x in xs],
        )


def _round_step(at_least: float) -> float:
    """The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is big enough."""
    if at_least <= 0:
        return 1
    power = 10.0 ** math.floor(math.log10(at_least))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= at_least * (1 - 1e-9))
