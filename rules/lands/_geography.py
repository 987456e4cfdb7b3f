"""The lie of a realm's land. Each feature has its own dice, so leaving one out moves no other."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from rules.lands._luck import Luck
from rules.rulesets.lands import Shore

WIDTH, HEIGHT = 900, 660
_REACH = (330, 225)
_FAR = 640
_TRIES = 40


class Point(NamedTuple):
    x: float
    y: float


_CENTRE = Point(WIDTH / 2, HEIGHT / 2)


def _wobble(luck: Luck, sizes: dict[int, float]) -> Callable[[float], float]:
    """A smooth function of an angle: waves of these frequencies and sizes, added up."""
    waves = [
        (n, size * luck.between(0.5, 1), luck.between(0, math.tau)) for n, size in sizes.items()
    ]
    return lambda angle: sum(size * math.sin(n * angle + phase) for n, size, phase in waves)


def _angles(count: int) -> list[float]:
    return [math.tau * number / count for number in range(count)]


class Geography:
    """Points lie on a sheet of WIDTH by HEIGHT. The realm is about BREADTH across."""

    BREADTH = 2 * _REACH[0]

    def __init__(self, seed: str, looks: Collection[str]) -> None:
        self._seed = seed
        self.looks = looks
        self._seaward = self.luck("seaward").between(0, math.tau)
        self._frontier = _wobble(
            self.luck("border"), {2: 0.06, 3: 0.09, 5: 0.06, 9: 0.03, 19: 0.014}
        )
        self._shore = _wobble(self.luck("coast"), {2: 34, 5: 24, 11: 13, 23: 6, 47: 3})

    def luck(self, *purpose: object) -> Luck:
        return Luck("land", self._seed, *purpose)

    def on_border(self, angle: float, scale: float = 1) -> Point:
        reach = scale * (1 + self._frontier(angle))
        return Point(
            _CENTRE.x + _REACH[0] * reach * math.cos(angle),
            _CENTRE.y + _REACH[1] * reach * math.sin(angle),
        )

    @cached_property
    def border(self) -> list[Point]:
        return [self.on_border(angle) for angle in _angles(120)]

    @staticmethod
    def bearing(point: Point) -> float:
        return math.atan2((point.y - _CENTRE.y) / _REACH[1], (point.x - _CENTRE.x) / _REACH[0])

    def outwardness(self, point: Point) -> float:
        """0 at the centre, and 1 on the border."""
        return math.dist(point, _CENTRE) / math.dist(self.on_border(self.bearing(point)), _CENTRE)

    @cached_property
    def coast(self) -> list[Point]:
        acrosses = range(-_FAR, _FAR + 1, 8) if "coast" in self.looks else ()
        return [self._at(self._coastline(across), across) for across in acrosses]

    @cached_property
    def sea(self) -> list[Point]:
        return self.coast and [*self.coast, self._at(_FAR, _FAR), self._at(_FAR, -_FAR)]

    @cached_property
    def river(self) -> list[Point]:
        """From its source to the sea, or across the whole sheet."""
        if "river" not in self.looks:
            return []
        bend = _wobble(self.luck("river"), {2: 55, 6: 26, 13: 13, 29: 5})
        course = (self._at(along, bend(along / 300)) for along in range(-_FAR, _FAR, 9))
        return [point for point in course if self._to_sea(point) > -30]

    @cached_property
    def lake(self) -> list[Point]:
        if "lake" not in self.looks:
            return []
        luck = self.luck("lake")
        ripple = _wobble(luck, {2: 0.22, 3: 0.16, 5: 0.09, 9: 0.04})
        x, y = _CENTRE.x + luck.between(-70, 70), _CENTRE.y + luck.between(-35, 35)
        rim = ((angle, 1 + ripple(angle)) for angle in _angles(48))
        return [Point(x + 85 * r * math.cos(a), y + 60 * r * math.sin(a)) for a, r in rim]

    def is_dry(self, point: Point, margin: float = 0) -> bool:
        """Whether it is on land, and at least so far from any water."""
        if self._to_sea(point) < margin or self._in_lake(point):
            return False
        return all(math.dist(point, wet) >= margin for wet in (*self.river, *self.lake))

    def is_afloat(self, point: Point, depth: float) -> bool:
        """Whether it is at least so far out on the sea or the lake."""
        is_offshore = self._in_lake(point) and all(math.dist(point, p) > depth for p in self.lake)
        return is_offshore or self._to_sea(point) < -depth

    def site(self, at: Shore, others: Sequence[Point], luck: Luck) -> Point:
        """A place for a town, with room for its name among the others."""
        shore = {"coast": self.coast, "river": self.river, "lake": self.lake}.get(at, [])
        spots = [p for p in shore if self.outwardness(p) < 0.8 and not self.is_afloat(p, 1)]
        tries = (
            self.on_border(luck.between(0, math.tau), luck.between(0.1, 0.78))
            for _ in range(_TRIES)
        )
        spots = spots or [point for point in tries if self.is_dry(point, 36)] or [_CENTRE]
        if not others:
            return luck.any_of(sorted(spots, key=self.outwardness)[: len(spots) // 2 + 1])
        return max(spots, key=lambda spot: min(_elbow_room(spot, other) for other in others))

    @cached_property
    def marches(self) -> list[Point]:
        """Dry places beyond the border, far enough apart for a neighbour's name at each."""
        columns, rows = (130, WIDTH / 2 + 35, WIDTH - 130), (44, HEIGHT - 62)
        spots = [Point(x, y) for y in rows for x in columns]
        spots.sort(key=lambda spot: -self._to_sea(spot))
        return spots[:2] + [spot for spot in spots[2:] if self._to_sea(spot) >= 70]

    def _at(self, along: float, across: float) -> Point:
        """`along` runs towards the sea."""
        cos, sin = math.cos(self._seaward), math.sin(self._seaward)
        return Point(_CENTRE.x + along * cos - across * sin, _CENTRE.y + along * sin + across * cos)

    def _coastline(self, across: float) -> float:
        reach = math.hypot(_REACH[0] * math.cos(self._seaward), _REACH[1] * math.sin(self._seaward))
        return 0.55 * reach + self._shore(across / 300)

    def _to_sea(self, point: Point) -> float:
        if "coast" not in self.looks:
            return math.inf
        cos, sin = math.cos(self._seaward), math.sin(self._seaward)
        x, y = point.x - _CENTRE.x, point.y - _CENTRE.y
        return self._coastline(y * cos - x * sin) - (x * cos + y * sin)

    def _in_lake(self, point: Point) -> bool:
        if not self.lake or math.dist(point, _CENTRE) > _REACH[1]:
            return False
        edges = zip(self.lake, self.lake[1:] + self.lake[:1], strict=True)
        crossings = (
            point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y)
            for a, b in edges
            if (a.y > point.y) != (b.y > point.y)
        )
        return sum(crossings) % 2 == 1


def _elbow_room(one: Point, other: Point) -> float:
    """A name is wider than it is tall."""
    return math.hypot((one.x - other.x) / 1.7, one.y - other.y)
