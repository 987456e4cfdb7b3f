import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from random import Random

from rules.worlds import Hex, Lane
from worlds.atlas import ClusterView, RouteView, SystemView
from worlds.charts._sky import DUST, Dot, star_size

_HEX = 100
_MARGIN = 105
_LEAST_WIDTH, _LEAST_HEIGHT = 560, 440
_CLOSEST_VIEW = 260
_RING = 19
_CLEAR_OF_A_STAR = 27
_LABEL_WIDTH, _LARGEST_LABEL = 220, 25
_HEX_OUTLINE = "m-58 0l29-50h58l29 50l-29 50h-58z"
_CLOUD_HUES = 3
_MOST_CLOUDS = 16

_Point = tuple[int, int]


@dataclass(frozen=True)
class Star:
    system: SystemView
    x: int
    y: int
    size: float
    worlds: list[Dot]
    label_size: int
    is_labelled_above: bool


@dataclass(frozen=True)
class Line:
    route: RouteView
    path: str
    x: int
    y: int
    is_on_course: bool


@dataclass(frozen=True)
class Vacancy:
    place: Hex
    x: int
    y: int


@dataclass(frozen=True)
class StarMap:
    width: int
    height: int
    stars: list[Star]
    lines: list[Line]
    vacancies: list[Vacancy]
    near_grid: str
    far_grid: str
    clouds: list[Dot]
    dust: tuple[Dot, ...] = DUST

    @property
    def most_zoom(self) -> int:
        return max(2, round(self.width / _CLOSEST_VIEW))


def lay_out_map(cluster: ClusterView, course: Sequence[Lane[SystemView]] = ()) -> StarMap:
    places = {system: system.place for system in cluster.systems if system.place}
    centres = [place.centre for place in places.values()] or [Hex(1, 1).centre]
    (left, width), (top, height) = (
        _extent((centre[axis] * _HEX for centre in centres), least)
        for axis, least in enumerate((_LEAST_WIDTH, _LEAST_HEIGHT))
    )

    def point(place: Hex) -> _Point:
        x, y = place.centre
        return round(x * _HEX - left), round(y * _HEX - top)

    def grid(hexes: set[Hex]) -> str:
        return "".join("M{} {}".format(*point(place)) + _HEX_OUTLINE for place in sorted(hexes))

    points = {system: point(place) for system, place in places.items()}
    near, far = ({at for place in places.values() for at in place.within(n)} for n in (1, 2))
    onward: dict[SystemView, list[_Point]] = {system: [] for system in points}
    for route in cluster.routes:
        onward[route.start].append(points[route.end])
        onward[route.end].append(points[route.start])
    legs = {frozenset((leg.start, leg.end)) for leg in course}
    return StarMap(
        width,
        height,
        stars=[_star(system, at, onward[system]) for system, at in points.items()],
        lines=[
            _line(route, points[route.start], points[route.end], {route.start, route.end} in legs)
            for route in cluster.routes
        ],
        vacancies=[
            Vacancy(place, *point(place))
            for place in sorted(near - set(places.values()))
            if place.is_on_the_map
        ],
        near_grid=grid(near),
        far_grid=grid(far - near),
        clouds=_clouds(points),
    )


def _extent(positions: Iterable[float], least: int) -> tuple[float, int]:
    low, *_, high = sorted([*positions] * 2)
    size = max(least, round(high - low) + 2 * _MARGIN)
    return (low + high - size) / 2, size


def _star(system: SystemView, at: _Point, neighbours: list[_Point]) -> Star:
    def steepest(way: int) -> float:
        return max((way * (y - at[1]) / math.dist(at, (x, y)) for x, y in neighbours), default=-1)

    first = Random(system.name).uniform(0, math.tau)
    turns = count(first, math.tau / max(3, len(system.worlds)))
    worlds = [
        Dot(
            round(_RING * math.cos(turn), 1),
            round(_RING * math.sin(turn), 1),
            4.6 if world.is_inhabited else 2.8,
            world.tint,
        )
        for world, turn in zip(system.worlds, turns, strict=False)
    ]
    return Star(
        system,
        *at,
        size=round(5 + 7 * star_size(system), 1),
        worlds=worlds,
        label_size=max(10, min(_LARGEST_LABEL, _LABEL_WIDTH // len(system.name or " "))),
        is_labelled_above=steepest(1) > max(0.6, steepest(-1)),
    )


def _line(route: RouteView, start: _Point, end: _Point, is_on_course: bool) -> Line:
    def along(share: float) -> _Point:
        x, y = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
        return x, y

    clearance = _CLEAR_OF_A_STAR / math.dist(start, end)
    path = "M{} {}L{} {}".format(*along(clearance), *along(1 - clearance))
    return Line(route, path, *along(0.5), is_on_course)


def _clouds(points: dict[SystemView, _Point]) -> list[Dot]:
    """Nebulae hang on stars that are in sight, so none marks the place of a hidden one."""
    randoms = [(Random(f"cloud/{system.name}"), at) for system, at in points.items()]
    spread = max(1, math.sqrt(len(points) / (2 * _MOST_CLOUDS)))
    return [
        Dot(
            x + random.randint(-70, 70),
            y + random.randint(-70, 70),
            round(random.randint(150, 300) * spread),
            str(random.randrange(_CLOUD_HUES)),
        )
        for random, (x, y) in sorted(randoms, key=lambda pair: pair[0].random())[:_MOST_CLOUDS]
    ]
