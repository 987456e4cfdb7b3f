"""Works out the shapes that `places/map.html` draws."""

import math
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from campaigns.models import Entry
from rules.lands import HEIGHT, WIDTH, Geography, Point

_COMPASS = Point(52, HEIGHT / 2)
_SCALE_BAR = Point(WIDTH / 3, HEIGHT - 20)
_SPACING = {
    "forest": 21,
    "marsh": 34,
    "mountains": 38,
    "hills": 40,
    "desert": 44,
    "fields": 46,
    "ruins": 62,
}


@dataclass(frozen=True)
class Mark:
    """A town or a neighbour. One that has not been kept has no entry."""

    name: str
    point: Point
    population: int | None = None
    entry: Entry | None = None
    is_largest: bool = False
    is_named_above: bool = False

    @property
    def translation(self) -> str:
        return _spelt(self.point)

    @property
    def lines(self) -> list[str]:
        return textwrap.wrap(self.name, 16, max_lines=2, placeholder="…", break_on_hyphens=False)


@dataclass(frozen=True)
class RealmMap:
    """Each shape is the data of an SVG path. A glyph is its drawing's name and a transform."""

    border: str
    frontiers: str
    sea: str
    river: str
    lake: str
    roads: str
    glyphs: list[tuple[str, str]]
    towns: list[Mark]
    neighbours: list[Mark]
    scale: tuple[int, str] | None


def draw_realm(
    land: Geography, towns: Sequence[Mark], neighbours: Sequence[Mark], days_across: int | None
) -> RealmMap:
    towns, neighbours = _ranked(towns), _on_the_marches(land, neighbours)
    roads = list(_roads(land, [town.point for town in towns]))
    return RealmMap(
        border=_path(land.border, "Z"),
        frontiers="".join(_frontiers(land, neighbours)),
        sea=_path(land.sea, "Z"),
        river=_path(land.river),
        lake=_path(land.lake, "Z"),
        roads="".join(map(_path, roads)),
        glyphs=_glyphs(land, towns, neighbours, [point for road in roads for point in road]),
        towns=towns,
        neighbours=neighbours,
        scale=_scale(days_across) if days_across else None,
    )


def _ranked(towns: Sequence[Mark]) -> list[Mark]:
    """A name goes above its town when another town lies close below, and none close above."""

    def is_crowded(town: Mark, side: int) -> bool:
        gaps = ((t.point.x - town.point.x, side * (t.point.y - town.point.y)) for t in towns)
        return any(abs(across) < 150 and 0 < down < 70 for across, down in gaps)

    largest = max(towns, key=lambda town: town.population or 0, default=None)
    return [
        replace(
            town,
            is_largest=town is largest and bool(town.population),
            is_named_above=is_crowded(town, 1) and not is_crowded(town, -1),
        )
        for town in towns
    ]


def _on_the_marches(land: Geography, neighbours: Sequence[Mark]) -> list[Mark]:
    free, placed = list(land.marches), []
    for neighbour in neighbours[: len(free)]:
        distances = [math.dist(spot, neighbour.point) for spot in free]
        placed.append(replace(neighbour, point=free.pop(distances.index(min(distances)))))
    return placed


def _frontiers(land: Geography, neighbours: Sequence[Mark]) -> Iterator[str]:
    """A line runs outwards between each two neighbours."""
    bearings = sorted(land.bearing(neighbour.point) for neighbour in neighbours)
    for one, other in pairwise([*bearings, bearings[0] + math.tau] if bearings[1:] else []):
        middle = (one + other) / 2
        yield _path(land.on_border(middle + 0.03 * math.sin(n), 1 + n / 12) for n in range(16))


def _roads(land: Geography, towns: list[Point]) -> Iterator[list[Point]]:
    """The shortest roads that join them all, going round water where they can."""

    def effort(road: list[Point]) -> float:
        length = sum(math.dist(one, other) for one, other in pairwise(road))
        return length + 60 * sum(land.is_afloat(point, 4) for point in road)

    reached, left = towns[:1], towns[1:]
    ways: list[tuple[float, list[Point], Point]] = []
    while left:
        for goal in left:
            roads = (_road(reached[-1], goal, bow) for bow in (0.08, 0.4, -0.4))
            ways += [(effort(road), road, goal) for road in roads]
        _, road, goal = min(way for way in ways if way[2] in left)
        reached.append(goal)
        left.remove(goal)
        yield road


def _road(start: Point, end: Point, bow: float) -> list[Point]:
    across, down = end.x - start.x, end.y - start.y
    steps = (number / 16 for number in range(17))
    swerves = (
        (at, bow * math.sin(math.pi * at) + 0.025 * math.sin(3 * math.pi * at)) for at in steps
    )
    return [
        Point(start.x + across * at - down * s, start.y + down * at + across * s)
        for at, s in swerves
    ]


def _glyphs(
    land: Geography, towns: Sequence[Mark], neighbours: Sequence[Mark], roads: Sequence[Point]
) -> list[tuple[str, str]]:
    """The first kind of ground takes the crests of a wavy field, and the second its troughs."""
    clearings: list[tuple[Point, float, float]] = [(_COMPASS, 50, 62), (_SCALE_BAR, 110, 40)]
    clearings += [(Point(n.point.x, n.point.y + 14), 112, 42) for n in neighbours]
    for town in towns:
        middle = Point(town.point.x, town.point.y + (-14 if town.is_named_above else 16))
        clearings.append((middle, 22 + 5.5 * len(town.name), 44))

    def is_free(point: Point) -> bool:
        if any(
            abs(point.x - c.x) < wide and abs(point.y - c.y) < tall for c, wide, tall in clearings
        ):
            return False
        if not (26 < point.x < WIDTH - 26 and 30 < point.y < HEIGHT - 20):
            return False
        if abs(land.outwardness(point) - 1) < 0.06:
            return False
        return land.is_dry(point, 20) and all(math.dist(point, step) > 17 for step in roads)

    grounds = [look for look in land.looks if look in _SPACING][:2]
    scattered = [
        (point, glyph, size)
        for rank, ground in enumerate(grounds)
        for point, glyph, size in _scatter(land, ground, is_main=rank == 0)
        if is_free(point)
    ]
    scattered.sort(key=lambda glyph: glyph[0].y)
    return [(glyph, f"translate({_spelt(at)}) scale({size:.1f})") for at, glyph, size in scattered]


def _scatter(land: Geography, ground: str, *, is_main: bool) -> Iterator[tuple[Point, str, float]]:
    gap, luck = _SPACING[ground], land.luck("ground", ground)
    patches = land.luck("patches")
    waves = [
        (patches.between(0, math.tau), length, patches.between(0, 9)) for length in (95, 62, 41)
    ]
    for row in range(int(HEIGHT / (0.75 * gap)) + 1):
        for column in range(WIDTH // gap + 1):
            x = gap * (column + row % 2 / 2 + luck.between(-0.25, 0.25))
            y = 0.75 * gap * (row + luck.between(-0.25, 0.25))
            height = sum(math.sin((x * math.cos(a) + y * math.sin(a)) / n + p) for a, n, p in waves)
            if height > -0.15 if is_main else height < -1:
                size = 0.8 + 0.12 * abs(height) + luck.between(0, 0.15)
                yield Point(x, y), f"{ground}-{luck.roll(2)}", size


def _scale(days_across: int) -> tuple[int, str]:
    day = Geography.BREADTH / days_across
    if days_across < 4:
        hours = 2 * days_across
        return round(day * hours / 8), f"{hours} hours’ walk"
    days = max(1, days_across // 4)
    return round(day * days), "A day’s walk" if days == 1 else f"{days} days’ walk"


def _path(points: Iterable[Point], ending: str = "") -> str:
    spelt = " ".join(map(_spelt, points))
    return spelt and f"M{spelt}{ending}"


def _spelt(point: Point) -> str:
    return f"{point.x:.0f} {point.y:.0f}"
