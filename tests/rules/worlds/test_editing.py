import math
from random import Random

import pytest

from rules.errors import RulesError
from rules.worlds import change_facts, find_oddities, roll_world
from rules.worlds.laws import apply_law


@pytest.fixture
def chariot(tables):
    return roll_world(tables, 1037).facts


def changed_by(tables, facts, **changes):
    after = change_facts(tables, facts, changes, seed=1)
    assert after.items() >= changes.items()
    return {key for key in facts | after if facts.get(key) != after.get(key)} - changes.keys()


def assert_lawful(tables, facts):
    for fact in tables.facts:
        if fact.law:
            assert math.isclose(facts[fact.key], apply_law(fact, facts), rel_tol=0.03), fact.key


@pytest.mark.parametrize(
    ("changes", "followers"),
    [
        ({"radius_km": 3000}, {"gravity"}),
        ({"gravity": 0.5}, {"density"}),
        ({"temperature_c": -50}, {"orbit_au", "year_days"}),
        ({"year_days": 5000}, {"orbit_au", "temperature_c"}),
        ({"star": "M"}, {"star_temperature_k", "luminosity", "orbit_au", "year_days"}),
        ({"luminosity": 0.01}, {"star", "star_temperature_k", "orbit_au", "year_days"}),
        ({"atmosphere": "none"}, {"pressure_bar", "orbit_au", "year_days"}),
        ({"seasons": "locked"}, {"day_hours"}),
        ({"population": 0}, {"tech_level", "government", "law", "port", "trade"}),
        ({"habitability": "garden"}, set()),
    ],
)
def test_an_edit_changes_only_what_must_follow(tables, chariot, changes, followers):
    assert changed_by(tables, chariot, **changes) == followers


def test_settling_an_empty_world_gives_it_a_society(tables):
    empty = roll_world(tables, 1, {"population": 0}).facts
    settled = changed_by(tables, empty, population=500)
    assert settled == {"tech_level", "government", "law", "port", "trade"}


def test_an_edit_can_make_a_world_odd(tables):
    garden = roll_world(tables, 1, {"habitability": "garden", "population": 10**6}).facts
    emptied = change_facts(tables, garden, {"population": 0}, seed=1)
    assert "empty_eden" in [oddity.key for oddity in find_oddities(tables, emptied)]


def test_any_run_of_edits_leaves_laws_and_ties_whole(tables):
    random, facts, accepted = Random(0), roll_world(tables, 0).facts, 0
    for seed in range(400):
        key, value = random.choice(list(roll_world(tables, seed).facts.items()))
        try:
            facts = change_facts(tables, facts, {key: value}, seed)
        except RulesError:
            continue
        accepted += 1
        assert_lawful(tables, facts)
        assert all(tie.is_kept_by(facts) for tie in tables.ties), (key, value)
    assert accepted > 350


@pytest.mark.parametrize(
    "fixed", [{"gravity": 2.5, "orbit_au": 3}, {"year_days": 100}, {"luminosity": 20}]
)
def test_rolling_round_a_derived_fact_keeps_the_laws(tables, fixed):
    facts = roll_world(tables, 1, fixed).facts
    assert facts.items() >= fixed.items()
    assert_lawful(tables, facts)


def test_a_value_that_no_law_can_reach_is_refused_with_the_range(tables, chariot):
    with pytest.raises(RulesError, match=r"Gravity can only be from 0\.\d+ g to [\d.]+ g here"):
        change_facts(tables, chariot, {"gravity": 14}, seed=1)


@pytest.mark.parametrize(
    ("key", "typed", "stored"),
    [
        ("population", "1.2 Billion", 12 * 10**8),
        ("radius_km", " 6,400", 6400),
        ("temperature_c", "−4", -4),
    ],
)
def test_a_number_can_be_typed_as_it_is_shown(tables, key, typed, stored):
    assert tables.fact(key).checked(typed) == stored


@pytest.mark.parametrize("typed", ["1,5", "2 lots", ""])
def test_a_doubtful_number_is_refused(tables, typed):
    with pytest.raises(RulesError, match="must be a number"):
        tables.fact("density").checked(typed)
