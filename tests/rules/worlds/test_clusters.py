from itertools import combinations, pairwise, product
from random import Random

import pytest

from rules.errors import RulesError
from rules.worlds import Hex, Leg, quickest_ways, roll_cluster, roll_system, roll_world
from rules.worlds.astronomy import habitable_zone


@pytest.fixture(scope="module")
def cluster(tables):
    return roll_cluster(tables, 1, 60)


def test_a_seed_always_gives_the_same_cluster(tables):
    assert roll_cluster(tables, 7, 4) == roll_cluster(tables, "7", 4) != roll_cluster(tables, 8, 4)


def test_a_systems_chief_world_is_the_seeds_world(tables):
    fixed = {"tech_level": 5}
    assert roll_system(tables, 7, fixed).worlds[0] == roll_world(tables, 7, fixed)


def test_worlds_share_their_star_and_keep_their_distance(cluster):
    assert {len(system.worlds) for system in cluster.systems.values()} >= {1, 2, 3}
    for system in cluster.systems.values():
        assert all(world.facts.items() >= system.star.items() for world in system.worlds)
        orbits = [world.facts["orbit_au"] for world in system.worlds]
        orbits += [body.orbit_au for body in system.bodies]
        assert all(outer >= 1.3 * inner for inner, outer in pairwise(sorted(orbits)))


def test_no_two_places_share_a_name(cluster):
    names = [p.name for system in cluster.systems.values() for p in (system, *system.worlds)]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("size", [1, 2, 3, 9])
def test_every_system_is_on_the_map_and_can_be_reached(tables, size):
    cluster = roll_cluster(tables, size, size, {"population": 0})
    assert len(cluster.systems) == size
    assert all(place.is_on_the_map for place in cluster.systems)
    assert quickest_ways(cluster.routes, min(cluster.systems)).keys() == cluster.systems.keys()
    assert {system.worlds[0].facts["population"] for system in cluster.systems.values()} == {0}


def test_routes_make_loops_and_never_cross(cluster):
    def side(a, b, point):
        (ax, ay), (bx, by), (x, y) = a.centre, b.centre, point.centre
        return round((bx - ax) * (y - ay) - (by - ay) * (x - ax), 6)

    assert len(cluster.routes) > len(cluster.systems)
    for (a, b, _), (c, d, _) in combinations(cluster.routes, 2):
        assert not (side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0)


@pytest.mark.parametrize("seed", range(10))
def test_the_quickest_way_agrees_with_floyd_and_warshall(seed):
    random, places = Random(seed), range(8)
    routes = [Leg(*random.sample(places, 2), random.randint(1, 9)) for _ in range(10)]
    days = {(a, b): 0 if a == b else float("inf") for a, b in product(places, places)}
    for a, b, length in routes:
        days[a, b] = days[b, a] = min(days[a, b], length)
    for via, a, b in product(places, places, places):
        days[a, b] = min(days[a, b], days[a, via] + days[via, b])

    ways = quickest_ways(routes, 0)

    reached = {end: sum(leg.days for leg in way) for end, way in ways.items()}
    assert reached == {end: days[0, end] for end in places if days[0, end] < float("inf")}
    for end, way in ways.items():
        assert [0, *(leg.end for leg in way)] == [*(leg.start for leg in way), end]


def test_even_columns_sit_lower():
    assert set(map(str, Hex.parse("0202").within(1))) == {
        *("0201", "0202", "0203"),
        *("0102", "0103", "0302", "0303"),
    }
    assert Hex.parse("0101").distance_to(Hex.parse("3240")) == 55


@pytest.mark.parametrize("text", ["", "412", "0012", "04123", "٠٤١٢"])
def test_a_bad_hex_is_refused(text):
    with pytest.raises(RulesError, match="as in 0412"):
        Hex.parse(text)


def test_the_suns_habitable_zone():
    assert habitable_zone(1, 5780) == pytest.approx((0.950, 1.676), abs=0.001)
