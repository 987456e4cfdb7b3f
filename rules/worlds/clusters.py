"""Rolling a cluster: star systems on hexes, and the routes that join them."""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, count
from typing import Generic, NamedTuple, TypeVar

from rules.dice import DiceSource, SeededDice
from rules.errors import RulesError
from rules.worlds.conditions import Facts
from rules.worlds.hexes import Hex
from rules.worlds.rolling import between, roll_name, roll_world
from rules.worlds.systems import RolledSystem, roll_system_around, system_tables
from rules.worlds.tables import ClusterTables, Names, WorldTables

MOST_SYSTEMS = 300
_WIDTH_TO_HEIGHT = 1.5
_SHYNESS = 0.6
_TRIES_FOR_A_NAME = 50

_Place = TypeVar("_Place", bound=Hashable)


class Leg(NamedTuple, Generic[_Place]):
    """A route between two places, which takes as long either way."""

    start: _Place
    end: _Place
    days: int


@dataclass(frozen=True)
class RolledCluster:
    name: str
    seed: str
    systems: dict[Hex, RolledSystem]
    routes: tuple[Leg[Hex], ...]


def cluster_tables(tables: WorldTables) -> ClusterTables:
    if tables.clusters is None:
        raise RulesError("These rules have no tables for clusters.")
    return tables.clusters


def roll_cluster(
    tables: WorldTables, seed: str | int, size: int, fixed: Facts | None = None
) -> RolledCluster:
    """`size` systems, all joined by routes. Every chief world has the `fixed` facts.

    No two of its systems and worlds share a name, while the tables have names enough.
    """
    if not 1 <= size <= MOST_SYSTEMS:
        raise RulesError(f"A cluster can have from 1 to {MOST_SYSTEMS} systems.")
    clusters, dice = cluster_tables(tables), SeededDice("cluster", str(seed))
    places = _scatter(clusters, size, dice)
    taken: set[str] = set()
    systems = {}
    for number, place in enumerate(places):
        system = roll_system_around(tables, roll_world(tables, f"{seed}/{number}", fixed))
        systems[place] = named_apart(tables, system, taken)
    pairs = join_up(places, clusters.longest_loop, lambda: between(0, 1, dice) < clusters.loops)
    routes = tuple(Leg(start, end, roll_days(clusters, start, end, dice)) for start, end in pairs)
    return RolledCluster(roll_name(clusters.names, dice), str(seed), systems, routes)


def named_apart(tables: WorldTables, system: RolledSystem, taken: set[str]) -> RolledSystem:
    """The system, renamed where one of its names is taken. Its names are then taken too."""
    dice = SeededDice("names", system.seed)
    return replace(
        system,
        name=free_name(system.name, system_tables(tables).names, taken, dice),
        worlds=tuple(
            replace(world, name=free_name(world.name, tables.names, taken, dice))
            for world in system.worlds
        ),
    )


def free_name(name: str, names: Names, taken: set[str], dice: DiceSource) -> str:
    for _ in range(_TRIES_FOR_A_NAME):
        if name not in taken:
            break
        name = roll_name(names, dice)
    taken.add(name)
    return name


def usual_days(clusters: ClusterTables, start: Hex, end: Hex) -> int:
    return clusters.days_to_jump + clusters.days_a_hex * start.distance_to(end)


def roll_days(clusters: ClusterTables, start: Hex, end: Hex, dice: DiceSource) -> int:
    return usual_days(clusters, start, end) + dice.roll(clusters.most_delay + 1) - 1


def quickest_ways(legs: Iterable[Leg[_Place]], start: _Place) -> dict[_Place, list[Leg[_Place]]]:
    """The legs of the quickest way to each place in reach. Of two as quick, the fewer legs win."""
    exits = defaultdict(list)
    for leg in legs:
        exits[leg.start].append(leg)
        exits[leg.end].append(Leg(leg.end, leg.start, leg.days))
    ways: dict[_Place, list[Leg[_Place]]] = {}
    order = count()
    frontier: list[tuple[int, int, int, _Place, list[Leg[_Place]]]] = [(0, 0, 0, start, [])]
    while frontier:
        days, jumps, _, place, way = heapq.heappop(frontier)
        if place not in ways:
            ways[place] = way
            for leg in exits[place]:
                onward = (days + leg.days, jumps + 1, next(order), leg.end, [*way, leg])
                heapq.heappush(frontier, onward)
    return ways


def _scatter(clusters: ClusterTables, size: int, dice: DiceSource) -> list[Hex]:
    """Hexes of an oval, which thins out towards its rim. Few of them touch."""
    half_height = math.sqrt(size / clusters.density * math.sqrt(3) / 2 / math.pi / _WIDTH_TO_HEIGHT)
    middle = Hex(50, 50)

    def remoteness(place: Hex) -> float:
        (x, y), (middle_x, middle_y) = place.centre, middle.centre
        radius = math.hypot((x - middle_x) / _WIDTH_TO_HEIGHT, y - middle_y) / half_height
        return between(0, 1, dice) + radius**8

    odds = {place: remoteness(place) for place in middle.within(math.ceil(2 * half_height) + 1)}
    places = []
    for _ in range(size):
        places.append(chosen := min(odds, key=odds.__getitem__))
        del odds[chosen]
        for neighbour in odds.keys() & chosen.within(1):
            odds[neighbour] += _SHYNESS
    # Only an even number of columns can go, or the map would change its shape.
    left = (min(place.column for place in places) - 2) // 2 * 2
    top = min(place.row for place in places) - 2
    return sorted(Hex(place.column - left, place.row - top) for place in places)


def join_up(
    places: Sequence[Hex], longest_loop: int, wants_loop: Callable[[], bool] = lambda: True
) -> list[tuple[Hex, Hex]]:
    """The shortest routes that join everything, and some more that make loops.

    No route has a third system in the circle that it spans, so none crosses another.
    """
    group = {place: {place} for place in places}
    pairs = []
    for start, end in sorted(combinations(places, 2), key=lambda pair: _apart(*pair)):
        if group[start] is not group[end]:
            joined = group[start] | group[end]
            group |= dict.fromkeys(joined, joined)
            pairs.append((start, end))
        elif start.distance_to(end) <= longest_loop:
            if _is_clear(start, end, group.keys()) and wants_loop():
                pairs.append((start, end))
        elif len(group[start]) == len(places) and _apart(start, end) > longest_loop**2:
            break
    return pairs


def _is_clear(start: Hex, end: Hex, places: Container[Hex]) -> bool:
    near = start.within(start.distance_to(end) + 1)
    others = (place for place in near if place in places and place not in (start, end))
    span = _apart(start, end)
    return all(_apart(start, other) + _apart(other, end) > span for other in others)


def _apart(start: Hex, end: Hex) -> int:
    """The square of the straight distance, which on hexes is a whole number."""
    across = end.column - start.column
    half_rows = 2 * (end.row - start.row) + start.column % 2 - end.column % 2
    return (3 * across**2 + half_rows**2) // 4
