"""The chances of an expression's totals."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Odds:
    """`probabilities` runs from the lowest total to the highest.

    `samples` is the number of rolls behind an estimate, and 0 when the odds are exact.
    """

    probabilities: Mapping[int, float]
    expression: str
    reading: str
    warnings: tuple[str, ...]
    is_comparison: bool
    samples: int

    @property
    def exact(self) -> bool:
        return self.samples == 0

    @property
    def mean(self) -> float:
        return math.fsum(total * chance for total, chance in self.probabilities.items())

    def at_least(self, total: int) -> float:
        return min(1.0, math.fsum(p for each, p in self.probabilities.items() if each >= total))

    def at_most(self, total: int) -> float:
        return min(1.0, math.fsum(p for each, p in self.probabilities.items() if each <= total))

    def to_json(self) -> dict[str, Any]:
        return {
            "expression": self.expression,
            "reading": self.reading,
            "warnings": list(self.warnings),
            "is_comparison": self.is_comparison,
            "exact": self.exact,
            "samples": self.samples,
            "mean": self.mean,
            "probabilities": {str(total): chance for total, chance in self.probabilities.items()},
        }
