"""The geometry of the small odds charts."""

from dataclasses import dataclass

from rules.dice import Odds
from rules.resolution import Chances, System

_MOST_BARS = 48
_INVISIBLE_SHARE = 0.004


@dataclass(frozen=True)
class Histogram:
    """Bar heights run to 100. Tails too thin to see are left off."""

    heights: list[float]
    low: int
    high: int

    @classmethod
    def of(cls, odds: Odds) -> "Histogram":
        peak = max(odds.probabilities.values())
        seen = [total for total, p in odds.probabilities.items() if p >= peak * _INVISIBLE_SHARE]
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
