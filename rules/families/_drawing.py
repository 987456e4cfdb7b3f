"""A family tree as cards and lines. Lines run between the rows, and never behind a card."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rules.families._generations import Union, find_generations, find_unions
from rules.families._kinship import Kinship
from rules.families._placing import Block, Spot, place

CARD_WIDTH = 128
CARD_HEIGHT = 112
_MARGIN = 16
_LANE = 14
_SIDE_STEP = 12

Point = tuple[int, int]


@dataclass(frozen=True)
class Card:
    """`x` and `y` are its top left corner."""

    person: str
    generation: int
    x: int
    y: int


@dataclass(frozen=True)
class Line:
    """One union: the `bond` between partners, with its `knot`, and the `descent` to children."""

    people: frozenset[str]
    is_marriage: bool
    knot: Point
    bond: tuple[tuple[Point, ...], ...]
    descent: tuple[tuple[Point, ...], ...]


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    cards: tuple[Card, ...]
    lines: tuple[Line, ...]


@dataclass
class _Route:
    """A union's trails of spots: down from each partner to `row`, and from there to each child."""

    union: Union
    row: int
    from_partners: list[list[Spot]]
    to_children: list[list[Spot]]

    @property
    def ends(self) -> list[Spot]:
        return sorted((trail[-1] for trail in self.from_partners), key=lambda spot: spot.x)


def draw_tree(people: Sequence[str], kin: Kinship) -> Drawing:
    """`people` are one whole family, eldest first."""
    unions = find_unions(people, kin)
    households = find_generations(people, kin, unions)
    spots = {person: Spot(row, CARD_WIDTH) for house, row in households.items() for person in house}
    blocks = [[spots[person] for person in house] for house in households]
    routes = [_route(union, spots, blocks) for union in unions]
    place(blocks)

    # How many lanes each gap needs is known only once every line has been laid.
    canvas = _Canvas(blocks)
    for route in routes:
        canvas.line(route)
    canvas.fix_rows()
    lines = tuple(canvas.line(route) for route in routes)
    cards = [
        Card(person, spot.row, canvas.x(spot) - CARD_WIDTH // 2, canvas.tops[spot.row])
        for person, spot in spots.items()
    ]
    right = max(canvas.x(spot) + spot.width // 2 for block in blocks for spot in block)
    in_reading_order = tuple(sorted(cards, key=lambda card: (card.y, card.x)))
    return Drawing(right + _MARGIN, canvas.tops[-1], in_reading_order, lines)


def _route(union: Union, spots: dict[str, Spot], blocks: list[Block]) -> _Route:
    def passing(rows: range) -> list[Spot]:
        trail = [Spot(row) for row in rows]
        blocks.extend([spot] for spot in trail)
        return trail

    row = max(spots[partner].row for partner in union.partners)
    down = [[spots[p], *passing(range(spots[p].row + 1, row + 1))] for p in union.partners]
    onward = [[*passing(range(row + 1, spots[c].row)), spots[c]] for c in union.children]
    steps = [step for trail in down + onward for step in pairwise(trail)]
    for upper, lower in steps + [(start[-1], end[0]) for start in down for end in onward]:
        upper.below.append(lower)
        lower.above.append(upper)
    return _Route(union, row, down, onward)


class _Canvas:
    """Gives each level stretch of line a lane of its own, in the gap below a row."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self._neighbours = {pair for block in blocks for pair in pairwise(block)}
        self._lanes: dict[int, list[list[tuple[int, int]]]] = defaultdict(list)
        self.tops = [_MARGIN] * (2 + max(block[0].row for block in blocks))

    def x(self, spot: Spot) -> int:
        return _MARGIN + int(spot.x)

    def fix_rows(self) -> None:
        for row in range(len(self.tops) - 1):
            gap = _LANE * (len(self._lanes[row]) + 2) if self._lanes[row] else _MARGIN
            self.tops[row + 1] = self.tops[row] + CARD_HEIGHT + gap
        self._lanes.clear()

    def line(self, route: _Route) -> Line:
        knot, bond, first_lane = self._bond(route)
        descent = []
        if route.to_children:
            xs = [self.x(trail[0]) for trail in route.to_children]
            y, _ = self._lane(route.row, [knot[0], *xs], first_lane)
            for x, trail in zip(xs, route.to_children, strict=True):
                end = (self.x(trail[-1]), self.tops[trail[-1].row])
                descent.append((knot, (knot[0], y), (x, y), *self._along(trail), end))
        people = frozenset(route.union.partners + route.union.children)
        return Line(people, route.union.is_marriage, knot, tuple(bond), tuple(descent))

    def _bond(self, route: _Route) -> tuple[Point, list[tuple[Point, ...]], int]:
        """The knot, the lines that meet at it, and the first lane below it."""
        ends, top = route.ends, self.tops[route.row]
        if len(ends) == 1:
            return (self.x(ends[0]), top + CARD_HEIGHT), [], 0
        middle = (self.x(ends[0]) + self.x(ends[-1])) // 2
        if tuple(ends) in self._neighbours:
            y, half = top + CARD_HEIGHT // 2, CARD_WIDTH // 2
            return (middle, y), [((self.x(ends[0]) + half, y), (self.x(ends[1]) - half, y))], 0
        # Off centre, to keep clear of the line to a partner's children by nobody else.
        xs = {end: self.x(end) + _SIDE_STEP * _towards(middle, self.x(end), end) for end in ends}
        y, lane = self._lane(route.row, list(xs.values()), 0)
        knot = (xs[ends[-1]] - min(2 * _SIDE_STEP, xs[ends[-1]] - middle), y)
        bond = []
        for trail in route.from_partners:
            start, x = trail[0], xs[trail[-1]]
            foot = (self.x(start) if trail[1:] else x, self.tops[start.row] + CARD_HEIGHT)
            bond.append((foot, *self._along(trail), (x, y), knot))
        return knot, bond, lane + 1

    def _along(self, trail: Sequence[Spot]) -> list[Point]:
        points = []
        for upper, lower in pairwise(trail):
            y, _ = self._lane(upper.row, [self.x(upper), self.x(lower)], 0)
            points += [(self.x(upper), y), (self.x(lower), y)]
        return points

    def _lane(self, row: int, xs: Sequence[int], first: int) -> tuple[int, int]:
        """The height and number of the highest lane, from `first` down, with room for these."""
        left, right, lanes, lane = min(xs), max(xs), self._lanes[row], first
        while lane < len(lanes) and any(
            left - _LANE < end and start < right + _LANE for start, end in lanes[lane]
        ):
            lane += 1
        if lane == len(lanes):
            lanes.append([])
        lanes[lane].append((left, right))
        return self.tops[row] + CARD_HEIGHT + _LANE * (lane + 1) + _LANE // 2, lane


def _towards(middle: int, x: int, end: Spot) -> int:
    return 0 if not end.width else 1 if x < middle else -1
