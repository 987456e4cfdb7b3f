"""What is written on a map: names that keep clear of each other, a legend and a scale."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.worlds.tables import Names
from worlds.surfaces._looks import ICE, LAVA, mix
from worlds.surfaces._places import Feature, Town, find_features, find_towns
from worlds.surfaces._projection import HEIGHT, WIDTH, graticule, on_map, outline
from worlds.surfaces._terrain import Terrain

# How many of the map's pixels a screen pixel may cover, for a label of each `room` to show.
# static/css/surfaces.css has the same list.
_ROOMS = (5, 2.6, 1.8, 1.25, 0.85, 0.55, 0.45)
_LETTER_WIDTHS = {"town": 7, "land": 14, "refuge": 9.5}
_LETTER_WIDTH = 8
_LINE_HEIGHT = 17
_TOWN_GAP = 9


@dataclass(frozen=True)
class Label:
    text: str
    x: float
    y: float
    kind: str
    room: int
    """0 always shows, and each higher one needs a closer look."""
    is_leftward: bool = False


class Swatch(NamedTuple):
    name: str
    colour: str
    share: float
    """Of the whole surface."""


@dataclass(frozen=True)
class Chart:
    is_surveyed: bool
    towns: Sequence[Town]
    features: Sequence[Feature]
    labels: Sequence[Label]
    legend: Sequence[Swatch]
    has_starport: bool
    grid_km: int
    """Between two lines of the grid, along the equator. 0 if the world's size is not known."""

    width, height, outline, graticule = WIDTH, HEIGHT, outline(), graticule()


def chart_of(terrain: Terrain, names: Names) -> Chart:
    look = terrain.look
    towns, features = find_towns(terrain, names), find_features(terrain, names)
    return Chart(
        is_surveyed=look.water is not None,
        towns=towns,
        features=features,
        labels=_lettering(towns, features),
        legend=_legend(terrain) if look.water is not None else [],
        has_starport=look.has_starport,
        grid_km=int(float(f"{look.radius_km * math.pi / 6:.2g}")),
    )


def _legend(terrain: Terrain) -> list[Swatch]:
    """Each covers what is left by those before it."""
    look = terrain.look
    is_sea = terrain.land < 0
    layers = [
        ("Frozen sea", mix(ICE, look.sea[1], 0.2), is_sea & (terrain.ice > 0)),
        ("Open sea", mix(*look.sea, 0.4), is_sea),
        ("Snow", ICE, terrain.ice > 0),
        ("Lava", LAVA, terrain.lava > 0),
        ("Mountains", mix(look.ground[0], "#6b625c", 0.5), terrain.mountains > 0.45),
        ("Forest", look.foliage[1], terrain.plants > 0.6),
        ("Grassland", look.foliage[0], terrain.plants > 0),
        ("Desert" if look.is_arid else "Bare rock", look.ground[1], ~is_sea),
    ]
    if terrain.refuge:
        layers.insert(3, ("Habitable land", mix(*look.foliage, 0.5), terrain.refuge.green > 0))
    left, legend = on_map(), []
    for name, colour, where in layers:
        share = float((left & where).sum() / on_map().sum())
        left = left & ~where
        if share >= 0.002:
            legend.append(Swatch(name, colour, share))
    return legend


def _lettering(towns: Sequence[Town], features: Sequence[Feature]) -> list[Label]:
    """In order of importance, each gets the widest view in which it touches no other."""
    refuges = [each for each in features if each.kind == "refuge"]
    others = [each for each in features if each.kind != "refuge"]
    labels: list[Label] = []
    places: list[Town | Feature] = [*refuges, *towns[:1], *others[:1], *towns[1:5]]
    places += [*others[1:], *towns[5:]]
    for place in places:
        kind = place.kind if isinstance(place, Feature) else "town"
        sides = (False, True) if kind == "town" else (False,)
        tries = (
            Label(place.name, place.x, place.y, kind, room, is_leftward)
            for room in range(len(_ROOMS))
            for is_leftward in sides
        )
        last_resort = Label(place.name, place.x, place.y, kind, len(_ROOMS) - 1)
        labels.append(next((each for each in tries if _fits(each, labels, towns)), last_resort))
    return labels


def _fits(label: Label, labels: Sequence[Label], towns: Sequence[Town]) -> bool:
    scale = _ROOMS[label.room]
    left, right, top, bottom = _box(label, scale)
    if left < 0 or right > WIDTH:
        return False
    # In the widest views, a name may lie over the marks of the lesser towns.
    marked = towns[:1] if label.room < 2 else towns
    others = (town for town in marked if (town.x, town.y) != (label.x, label.y))
    if any(left < town.x < right and top < town.y < bottom for town in others):
        return False
    return not any(_touch(label, other) for other in labels)


def _touch(one: Label, other: Label) -> bool:
    """In the widest view that shows both."""
    scale = _ROOMS[max(one.room, other.room)]
    (left, right, top, bottom), theirs = _box(one, scale), _box(other, scale)
    return left < theirs[1] and theirs[0] < right and top < theirs[3] and theirs[2] < bottom


def _box(label: Label, scale: float) -> tuple[float, float, float, float]:
    """Left, right, top and bottom. A town's takes in its mark."""
    width = len(label.text) * _LETTER_WIDTHS.get(label.kind, _LETTER_WIDTH)
    before, after = width / 2, width / 2
    if label.kind == "town":
        before, after = _TOWN_GAP, _TOWN_GAP + width
    if label.is_leftward:
        before, after = after, before
    half = _LINE_HEIGHT / 2 * scale
    return label.x - before * scale, label.x + after * scale, label.y - half, label.y + half
