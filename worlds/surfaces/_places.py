"""Finding a world's towns and its greatest features, and naming them."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from rules.dice import SeededDice
from rules.worlds.rolling import roll_name
from rules.worlds.tables import Names
from worlds.surfaces._fields import blurred, map_pixels, ramp
from worlds.surfaces._projection import Field, on_map, sphere, surveyed
from worlds.surfaces._terrain import Terrain

_MOST_TOWNS = 18
_NAMES_TRIED = 12


@dataclass(frozen=True)
class Town:
    name: str
    x: float
    y: float
    people: int
    is_afloat: bool


@dataclass(frozen=True)
class Feature:
    name: str
    x: float
    y: float
    kind: str


def town_sizes(population: int, *, is_industrial: bool) -> list[int]:
    """The greatest towns. The second has half the people of the first, the third a third."""
    if population < 1000:
        return [population] if population > 0 else []
    count = min(_MOST_TOWNS, round(2.2 * math.log10(population) - 5))
    largest = 2.2 * population ** (0.72 if is_industrial else 0.64)
    return [int(float(f"{largest / rank:.2g}")) for rank in range(1, count + 1)]


def find_towns(terrain: Terrain, names: Names) -> list[Town]:
    look = terrain.look
    sizes = town_sizes(look.population, is_industrial=look.is_industrial)
    if look.water is None or not sizes:
        return []
    spacing = 15 if terrain.refuge else 62
    sites = _peaks(_appeal(terrain), spacing, above=-math.inf)
    name = _namer(terrain, names, "towns")
    return [
        Town(name(), x, y, people, bool(terrain.land[cell] < 0))
        for people, (x, y, cell) in zip(sizes, sites, strict=False)
    ]


def _appeal(terrain: Terrain) -> Field:
    """People favour green coasts, and live on ice or at sea only when they must."""
    random = terrain.random("sites")
    luck = np.frombuffer(random.randbytes(terrain.land.size), np.uint8).reshape(terrain.land.shape)
    appeal = luck.astype(np.float32) / 255
    if refuge := terrain.refuge:
        return np.where((refuge.green > 0.08) & (refuge.lakes < -0.03), appeal, -np.inf)
    appeal += 0.3 * ramp(terrain.land, 0.5, 0.1) + 0.3 * ramp(terrain.plants, -0.5, 0.3)
    appeal -= 0.5 * sphere()[1] ** 4
    appeal -= terrain.mountains + 2 * (terrain.ice > -0.02) + 9 * (terrain.lava > -0.3)
    # The margin keeps a town clear of the grain that a larger picture adds to the coast.
    appeal -= 4 * (terrain.land < 0.09) + 4 * (abs(terrain.land) < 0.09)
    return np.where(on_map(inset=0.35), appeal, -np.inf)


def find_features(terrain: Terrain, names: Names) -> list[Feature]:
    """The most important first."""
    look = terrain.look
    if look.water is None:
        return []
    is_land, is_ice = terrain.land > 0, terrain.ice > 0
    is_open = is_land & ~is_ice & (terrain.lava < 0)
    if terrain.refuge:
        is_open &= terrain.refuge.distance > 2
    is_flat = is_open & (terrain.mountains < 0.3)
    bare = "{} Desert" if look.is_arid else "{} Plain"
    seas = ["{} Ocean", "Sea of {}", "{} Deep"] if look.water > 0.4 else ["Sea of {}", "{} Sea"]
    kinds = [
        ("sea", ~is_land & ~is_ice, 7, 0.5, seas),
        ("land", is_land & (look.water >= 0.4), 9, 0.6, ["{}", "{}"]),
        ("mountains", is_land & (terrain.mountains > 0.45), 3, 0.5, ["{} Range", "{} Heights"]),
        ("waste", is_flat & (terrain.plants < -0.2), 5, 0.75, [bare, "{} Waste"]),
        ("forest", is_open & (terrain.plants > 0.6), 4, 0.75, ["{} Forest"]),
        ("ice", is_ice, 5, 0.6, ["{} Icefield", "{} Ice"]),
        ("lava", terrain.lava > 0, 4, 0.6, ["{} Furnace"]),
    ]
    features = []
    if site := terrain.site:
        title = f"{_namer(terrain, names, 'landform')()} {site.kind.capitalize()}"
        features.append(
            Feature(title, site.x, site.top - 8, "refuge" if look.is_confined else "landform")
        )
    for kind, where, breadth, least, patterns in kinds:
        name = _namer(terrain, names, kind, is_one_word=True)
        hearts = _peaks(_depth_within(where, breadth), 300, above=least)
        for pattern, (x, y, _) in zip(patterns, hearts, strict=False):
            features.append(Feature(pattern.format(name()), x, y, kind))
    name = _namer(terrain, names, "craters", is_one_word=True)
    seen = (
        (x, y) for x, y, _ in terrain.craters[:8] if (is_open & on_map(inset=0.35))[surveyed(x, y)]
    )
    return features + [Feature(f"{name()} Crater", x, y, "crater") for x, y in islice(seen, 3)]


def _depth_within(where: NDArray[np.bool_], breadth: float) -> Field:
    """Near 1 in the heart of a region that is wider than `breadth`."""
    inside = (where & on_map(inset=0.12)).astype(np.float32)
    depth = 0.8 * blurred(inside, breadth) + 0.2 * blurred(inside, 3 * breadth)
    return depth * (where & on_map(inset=0.4))


def _peaks(
    field: Field, spacing: float, *, above: float
) -> Iterator[tuple[float, float, tuple[int, int]]]:
    """The x, y and surveyed cell of the highest points that are this far apart on the map."""
    across, down = map_pixels()
    while True:
        row, column = divmod(int(field.argmax()), field.shape[1])
        if field[row, column] <= above:
            return
        x, y = float(across[0, column]), float(down[row, 0])
        yield x, y, (row, column)
        field = np.where((across - x) ** 2 + (down - y) ** 2 < spacing**2, -np.inf, field)


def _namer(
    terrain: Terrain, names: Names, layer: str, *, is_one_word: bool = False
) -> Callable[[], str]:
    """It repeats no name, if the tables have enough."""
    dice, used = SeededDice(str(terrain.random(f"{layer} names").random())), set()

    def next_name() -> str:
        for _ in range(_NAMES_TRIED):
            name = roll_name(names, dice)
            if name not in used and not (is_one_word and " " in name):
                break
        used.add(name)
        return name

    return next_name
