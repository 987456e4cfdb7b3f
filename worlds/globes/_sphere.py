"""The visible half of a planet, and random landscapes over it."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple, TypeAlias

from worlds.globes._outlines import Point, outlines, smooth_path

RADIUS = 240

_GRID_SIZE = 49
_GRID_REACH = 1.1
_WAVES = 40

Field: TypeAlias = list[float]
"""One number for each of `PLACES`."""


class Place(NamedTuple):
    """A point on the unit sphere. `x` is to the right, `y` down, `z` towards the viewer."""

    x: float
    y: float
    z: float


def _place_at(column: float, row: float) -> Place:
    # Nodes are evenly spaced in angle from the centre, so detail crowds towards the rim as it
    # does on a ball. Those past the rim are thrown clear of the disc, which closes every outline
    # out of sight.
    across, down = ((2 * index / (_GRID_SIZE - 1) - 1) * _GRID_REACH for index in (column, row))
    distance = math.hypot(across, down) or 1e-9
    angle = min(distance, 1) * math.pi / 2
    scale = (math.sin(angle) + 1.5 * max(0, distance - 1)) / distance
    return Place(across * scale, down * scale, math.cos(angle))


PLACES = [_place_at(column, row) for row in range(_GRID_SIZE) for column in range(_GRID_SIZE)]


def field_of(measure: Callable[[Place], float]) -> Field:
    return [measure(place) for place in PLACES]


def landscape(random: Random, *, scale: float, roughness: float, banding: float = 1) -> Field:
    """Fractal hills, of about ±1. Banding above 1 draws them out along the latitudes."""
    heights = [0.0] * len(PLACES)
    for wave in range(_WAVES):
        octaves = 3.6 * wave / _WAVES
        frequency, amplitude = scale * 2**octaves, 0.3 * roughness**octaves
        pole, turn = random.uniform(-1, 1), random.uniform(0, math.tau)
        equator = frequency * math.sqrt(1 - pole**2)
        a, b, c = equator * math.cos(turn), frequency * pole * banding, equator * math.sin(turn)
        phase = random.uniform(0, math.tau)
        heights = [
            height + amplitude * math.sin(a * x + b * y + c * z + phase)
            for height, (x, y, z) in zip(heights, PLACES, strict=True)
        ]
    return heights


def top_share(field: Field, share: float) -> Field:
    """The field, lowered until only this share of the picture's disc stands above zero."""
    if not 0 < share < 1:
        return [1 if share > 0 else -1] * len(field)
    areas = [_area_on_disc(place) for place in PLACES]
    ranked = sorted(zip(field, areas, strict=True), reverse=True)
    covered = list(accumulate(area for _, area in ranked))
    level, _ = ranked[bisect_left(covered, share * covered[-1])]
    return [value - level for value in field]


def _area_on_disc(place: Place) -> float:
    angle = math.acos(place.z) or 1e-9
    return place.z * math.sin(angle) / angle


def overlap(*fields: Sequence[float]) -> Field:
    """Above zero where all of the fields are."""
    return [min(values) for values in zip(*fields, strict=True)]


def region_path(field: Field) -> str:
    """SVG path data for wherever the field is above zero."""
    rows = [field[start : start + _GRID_SIZE] for start in range(0, len(field), _GRID_SIZE)]
    return smooth_path([on_disc(_place_at(*node)) for node in loop] for loop in outlines(rows))


def on_disc(place: Place) -> Point:
    return place.x * RADIUS, place.y * RADIUS
