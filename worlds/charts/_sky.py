"""What both charts share."""

import math
from dataclasses import dataclass
from random import Random

from worlds.atlas import SystemView


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    size: float
    tint: str = ""


def star_size(system: SystemView) -> float:
    """From 0 for the dimmest to 1 for the brightest."""
    return min(1, max(0, 0.55 + 0.2 * math.log10(system.luminosity or 0.2)))


def _scatter_dust() -> tuple[Dot, ...]:
    random = Random("dust")
    return tuple(
        Dot(random.randint(2, 418), random.randint(2, 418), round(0.5 + random.random() ** 4, 1))
        for _ in range(70)
    )


DUST = _scatter_dust()
"""Far stars, on a tile 420 units square."""
