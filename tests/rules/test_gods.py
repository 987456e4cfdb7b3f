from fractions import Fraction
from itertools import combinations, pairwise, permutations
from math import prod
from random import Random

import pytest

import rules
from rules.dice import TypedDice
from rules.gods import Route, Standing, appeal_chance, best_routes, roll_route, with_second_try
from rules.resolution import shipped_system
from rules.rulesets import RulesetError, from_data, shipped_ruleset
from rules.rulesets.gods import Appeals

HOUSE = Appeals()


@pytest.mark.parametrize(
    ("standing", "chance"),
    [
        (Standing(5), 10),
        (Standing(10, patron=True, rank=3, domain=1, remoteness=5), 41),
        (Standing(5, domain=-1, remoteness=20), 1),
        (Standing(200), 95),
    ],
)
def test_the_chance_of_an_appeal(standing, chance):
    assert appeal_chance(HOUSE, standing) == chance


@pytest.mark.parametrize("seed", range(10))
def test_the_best_route_is_the_best_of_every_possible_one(seed):
    rng, gods = Random(seed), "abcde"
    relations = {frozenset(pair): rng.randint(-3, 3) for pair in combinations(gods, 2)}
    standings = {god: Standing(rng.randint(5, 60)) for god in "bcd"} | {"a": Standing(5), "e": None}

    def chance(path):
        steps = (Fraction(50 + 15 * relations[frozenset(pair)], 100) for pair in pairwise(path))
        return Fraction(5 + standings[path[0]].piety, 100) * prod(steps)

    paths = [(*way, "a") for length in range(5) for way in permutations("bcde", length)]
    best = best_routes(HOUSE, "a", standings, relations)[0]
    assert best.chance == chance(best.gods) == max(chance(p) for p in paths if p[0] != "e")


def test_a_plea_stops_at_the_first_god_who_is_not_moved():
    route = Route(("a", "b", "c"), (40, 80, 95))
    assert roll_route(route, TypedDice([40, 80, 95])).is_granted
    refused = roll_route(route, TypedDice([40, 81]))
    assert (refused.rolls, refused.is_granted) == ((40, 81), False)


def test_a_second_try_changes_the_chance_of_every_outcome():
    once = rules.chances("starnova", {"rank": 1})
    twice = with_second_try(shipped_system("starnova"), once)
    assert twice.success == pytest.approx(1 - (25 / 36) ** 2)
    assert twice.outcomes["botch"] == pytest.approx(25 / 36 / 36)
    assert sum(twice.outcomes.values()) == pytest.approx(1)


def test_grits_ten_are_the_deities_of_its_creation():
    grit = shipped_ruleset("grit")
    gods, deities = grit.gods.pantheon.gods, grit.table(grit.gods.patron)
    assert {key: (god.name, god.favours) for key, god in gods.items()} == {
        key: (deity.name, deity.keywords) for key, deity in deities.items()
    }


@pytest.mark.parametrize(
    ("gods", "message"),
    [
        ({"appeals": {"chance": "5 + peity"}}, "Did you mean “piety”"),
        ({"boons": {"second_chance": {"name": "Idle"}}}, "give it a `modifier`"),
        ({"pantheon": {"name": "P", "gods": {"a": {"name": "A", "relations": {"a": 1}}}}}, "other"),
    ],
)
def test_mistakes_in_the_rules_for_gods_are_named(gods, message):
    with pytest.raises(RulesetError, match=message):
        from_data(shipped_ruleset("freeform").to_data() | {"gods": gods}, "house rules")
