"""The Equal Earth projection. It keeps areas true, so the map's shares are the world's."""

import math
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Field: TypeAlias = NDArray[Any]
"""A number for each pixel of the map, at some size. They are 32-bit floats, for speed."""
Size: TypeAlias = tuple[int, int]

WIDTH, HEIGHT = MAP_SIZE = (1280, 624)
SURVEY_SIZE = (320, 156)
"""Coasts, climates and towns are settled at this size. Larger ones only add grain."""

_A1, _A2, _A3, _A4 = 1.340264, -0.081106, 0.000893, 0.003796
_HALF_WIDTH, _HALF_HEIGHT = 2.70663, 1.31737


def to_map(latitude: ArrayLike, longitude: ArrayLike) -> tuple[Field, Field]:
    """From radians to the map's pixels."""
    t = np.arcsin(math.sqrt(3) / 2 * np.sin(latitude))
    slope = _A1 + 3 * _A2 * t**2 + t**6 * (7 * _A3 + 9 * _A4 * t**2)
    x = np.asarray(longitude) * np.cos(t) / (math.sqrt(3) / 2 * slope)
    y = t * (_A1 + _A2 * t**2 + t**6 * (_A3 + _A4 * t**2))
    across, down = WIDTH / 2 * (1 + x / _HALF_WIDTH), HEIGHT / 2 * (1 - y / _HALF_HEIGHT)
    return across.astype(np.float32), down.astype(np.float32)


def surveyed(x: float, y: float) -> tuple[int, int]:
    """The row and column of the survey that hold this point of the map."""
    columns, rows = SURVEY_SIZE
    return int(y * rows / HEIGHT) % rows, int(x * columns / WIDTH) % columns


@cache
def _angles() -> tuple[Field, Field]:
    """The latitude and longitude of each surveyed pixel. Past the map's edge, the world repeats."""
    columns, rows = SURVEY_SIZE
    parallels = np.linspace(math.pi / 2, -math.pi / 2, 721)
    downs = (np.arange(rows) + 0.5) * HEIGHT / rows
    latitude = np.interp(downs, to_map(parallels, 0)[1], parallels)[:, None]
    pixels_a_radian = to_map(latitude, 1)[0] - WIDTH / 2
    longitude = ((np.arange(columns) + 0.5) * WIDTH / columns - WIDTH / 2) / pixels_a_radian
    return np.repeat(latitude, columns, axis=1).astype(np.float32), longitude.astype(np.float32)


@cache
def sphere() -> Field:
    """Where each surveyed pixel lies on the ball: east, north, and towards the map's centre."""
    latitude, longitude = _angles()
    ring = np.cos(latitude)
    return np.stack([ring * np.sin(longitude), np.sin(latitude), ring * np.cos(longitude)])


@cache
def on_map(inset: float = 0) -> NDArray[np.bool_]:
    """The surveyed pixels that lie this many radians or more inside the map's edge."""
    latitude, longitude = _angles()
    return (abs(longitude) <= math.pi - inset) & (abs(latitude) <= math.pi / 2 - inset)


@cache
def outline() -> str:
    """SVG path data."""
    return f"M{_meridian(-180)} {_meridian(180, way=-1)}z"


@cache
def graticule() -> str:
    """SVG path data, with a line every thirty degrees."""
    meridians = [f"M{_meridian(degrees)}" for degrees in range(-150, 180, 30)]
    lefts, downs = to_map(np.radians(range(-60, 90, 30)), -math.pi)
    parallels = [f"M{x:.0f} {y:.0f}H{WIDTH - x:.0f}" for x, y in zip(lefts, downs, strict=True)]
    return "".join([*meridians, *parallels])


def _meridian(degrees: int, way: int = 1) -> str:
    points = zip(*to_map(np.radians(range(-90, 91, 5))[::way], math.radians(degrees)), strict=True)
    return " ".join(f"{x:.1f} {y:.1f}" for x, y in points)
