import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from random import Random

from rules.worlds import Hex
from worlds.atlas import ClusterView, RouteView, SystemView
from worlds.charts._sky import DUST, Dot, star_size
from worlds.selection import Selection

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


@dataclass(frozen=True)
class Vacancy:
    place: Hex
    x: int
    y: int


class StarMap:
    """Each part is laid out when first asked for, since choosing a star redraws only a few."""

    dust = DUST

    def __init__(self, cluster: ClusterView, selection: Selection | None = None) -> None:
        self._cluster, self._selection = cluster, selection
        self._places = {system: system.place for system in cluster.systems if system.place}
        centres = [place.centre for place in self._places.values()] or [Hex(1, 1).centre]
        (self._left, self.width), (self._top, self.height) = (
            _extent((centre[axis] * _HEX for centre in centres), least)
            for axis, least in enumerate((_LEAST_WIDTH, _LEAST_HEIGHT))
        )
        self._points = {system: self._point(place) for system, place in self._places.items()}

    @property
    def most_zoom(self) -> int:
        return max(2, round(max(self.width, self.height) / _CLOSEST_VIEW))

    @cached_property
    def stars(self) -> list[Star]:
        onward: dict[SystemView, list[_Point]] = {system: [] for system in self._points}
        for route in self._cluster.routes:
            onward[route.start].append(self._points[route.end])
            onward[route.end].append(self._points[route.start])
        taken = set(self._places.values())
        return [
            # A name above a star would be taken for that of a star in the next hex up.
            _star(system, self._points[system], onward[system], taken.isdisjoint(_above(place)))
            for system, place in self._places.items()
        ]

    @cached_property
    def lines(self) -> list[Line]:
        return self._lines(self._cluster.routes)

    @cached_property
    def near_lines(self) -> list[Line]:
        return self._lines(self._selection.routes if self._selection else [])

    @cached_property
    def course_lines(self) -> list[Line]:
        legs = self._selection.course if self._selection else []
        return self._lines(RouteView(*leg) for leg in legs)

    @cached_property
    def marks(self) -> list[_Point]:
        """The middle of each hex that is chosen."""
        return [self._point(place) for place in (self._selection.places if self._selection else [])]

    @cached_property
    def vacancies(self) -> list[Vacancy]:
        empty = sorted(self._near - set(self._places.values()))
        return [Vacancy(place, *self._point(place)) for place in empty if place.is_on_the_map]

    @property
    def near_grid(self) -> str:
        return self._grid(self._near)

    @property
    def far_grid(self) -> str:
        return self._grid({at for place in self._near for at in place.within(1)} - self._near)

    @cached_property
    def clouds(self) -> list[Dot]:
        return _clouds(self._points)

    @cached_property
    def _near(self) -> set[Hex]:
        return {at for place in self._places.values() for at in place.within(1)}

    def _point(self, place: Hex) -> _Point:
        x, y = place.centre
        return round(x * _HEX - self._left), round(y * _HEX - self._top)

    def _grid(self, hexes: set[Hex]) -> str:
        return "".join("M{} {}".format(*self._point(at)) + _HEX_OUTLINE for at in sorted(hexes))

    def _lines(self, routes: Iterable[RouteView]) -> list[Line]:
        return [_line(each, self._points[each.start], self._points[each.end]) for each in routes]


def _above(place: Hex) -> list[Hex]:
    return [near for near in place.within(1) if near.centre[1] < place.centre[1]]


def _extent(positions: Iterable[float], least: int) -> tuple[float, int]:
    low, *_, high = sorted([*positions] * 2)
    size = max(least, round(high - low) + 2 * _MARGIN)
    return (low + high - size) / 2, size


def _star(system: SystemView, at: _Point, neighbours: list[_Point], has_room_above: bool) -> Star:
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
        is_labelled_above=has_room_above and steepest(1) > max(0.6, steepest(-1)),
    )


def _line(route: RouteView, start: _Point, end: _Point) -> Line:
    def along(share: float) -> _Point:
        x, y = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
        return x, y

    clearance = _CLEAR_OF_A_STAR / math.dist(start, end)
    path = "M{} {}L{} {}".format(*along(clearance), *along(1 - clearance))
    return Line(route, path, *along(0.5))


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
