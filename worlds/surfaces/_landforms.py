"""A world's greatest crater, rift or plateau. It is drawn larger than life."""

import math
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from worlds.surfaces._fields import map_pixels, ramp
from worlds.surfaces._projection import Field, Size

_REACH = {"crater": (62, 72), "rift": (150, 26), "plateau": (76, 62), "oasis": (66, 56)}


class Site(NamedTuple):
    kind: str
    x: float
    y: float
    scale: float

    @property
    def top(self) -> float:
        """Just clear of its northern edge. A rift needs room to wind."""
        return self.y - self.scale * (1.1 * _REACH[self.kind][1] + 14 * (self.kind == "rift"))


@dataclass(frozen=True)
class Landform:
    """`relief` is added to the land's. If it is a refuge, `green` and `lakes` are above zero."""

    distance: Field
    """1 at its edge."""
    relief: Field
    green: Field
    lakes: Field


def shape_landform(site: Site, random: Random, size: Size, roughness: Field) -> Landform:
    kind, (x, y) = site.kind, map_pixels(size)
    x, y = (x - site.x) / site.scale, (y - site.y) / site.scale
    phase, slant = random.uniform(0, math.tau), random.uniform(-0.3, 0.3)
    if kind == "rift":
        y = y - slant * x - 9 * np.sin(x / 41 + phase) - 3 * np.sin(x / 15 + phase)
    width, height = _REACH[kind]
    distance = np.hypot(x / width, y / height)
    ripple = np.sin(x / 17 + phase) * np.sin(y / 19 + 2 * phase)

    if kind == "crater":
        distance = distance + 0.035 * roughness
        rim = np.exp(-7 * abs(distance - 1))
        massif = ramp(distance + 0.12 * roughness, 0.27, 0) * (1 + 0.5 * roughness)
        relief = 1.5 * rim * (1 + 0.2 * roughness) - 1.1 * ramp(distance, 1, 0.8) + 1.7 * massif
        green = np.minimum(0.86 - distance, distance - 0.16 + 0.1 * roughness)
        lakes = 0.07 - abs(distance - 0.43) + 0.13 * ripple + 0.07 * roughness
    elif kind == "rift":
        distance = distance + 0.14 * roughness
        relief = 0.6 * np.exp(-3 * abs(distance - 1.1)) - 2 * ramp(distance, 1.1, 0.68)
        green = 0.74 - distance
        lakes = np.minimum(0.13 - abs(y) / height + 0.14 * ripple + 0.08 * roughness, green - 0.08)
    else:
        distance = distance + 0.13 * roughness + 0.14 * ripple
        cliffs = 1.5 * ramp(distance, 1.04, 0.9) + 0.7 * ramp(distance, 1.3, 1.16)
        relief = cliffs if kind == "plateau" else 0 * distance
        green = 0.88 - distance
        lakes = np.minimum(0.3 * ripple + 0.14 * roughness - 0.15, green - 0.3)
    return Landform(distance, relief * site.scale, green, lakes)
