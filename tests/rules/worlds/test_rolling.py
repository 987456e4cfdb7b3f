import json
import math

import pytest

from rules.errors import RulesError
from rules.worlds import roll_world

EARTH = {
    "star": "G",
    "star_temperature_k": 5770,
    "radius_km": 6371,
    "density": 5.514,
    "pressure_bar": 1.013,
    "temperature_c": 15,
}


def test_a_seed_always_gives_the_same_world(tables):
    assert roll_world(tables, 7) == roll_world(tables, "7")
    assert roll_world(tables, 7) != roll_world(tables, 8)


def test_facts_survive_json(survey):
    assert json.loads(json.dumps(survey[:200])) == survey[:200]


def test_every_world_has_the_facts_that_scripts_rely_on(survey):
    promised = {"radius_km", "density", "gravity", "temperature_c", "pressure_bar"}
    promised |= {"atmosphere", "habitability", "population", "tech_level"}
    assert all(promised <= world.keys() for world in survey)


def test_every_choice_and_tech_level_occurs(tables, survey):
    for fact in tables.facts:
        if fact.choices:
            assert {world.get(fact.key) for world in survey} >= fact.choices.keys(), fact.key
    assert {world["tech_level"] for world in survey} == set(range(11))


def test_every_rolled_fact_could_be_typed_back_in(tables, survey):
    for fact in tables.facts:
        for value in {world[fact.key] for world in survey if fact.key in world}:
            assert fact.checked(value) == value


def test_gravity_follows_newton(survey):
    for world in survey:
        pull = 4 / 3 * math.pi * 6.674e-11 * world["density"] * 1e3 * world["radius_km"] * 1e3
        assert math.isclose(world["gravity"], pull / 9.82, rel_tol=0.01)


def test_starlight_sets_the_temperature_and_air_only_adds_to_it(survey):
    for world in survey:
        bare_k = 254.6 * world["luminosity"] ** 0.25 / math.sqrt(world["orbit_au"])
        warming = (world["temperature_c"] + 273.15) / bare_k
        assert warming > 0.99
        assert warming < 1.01 or world["pressure_bar"] > 0
        assert warming < 1.2 or world["pressure_bar"] > 1.5


def test_air_and_water_need_pressure(survey):
    for world in survey:
        assert (world["atmosphere"] == "none") == (world["pressure_bar"] == 0)
        if world["temperature_c"] > 100 or (world["pressure_bar"] == 0 < world["temperature_c"]):
            assert world["water_percent"] == 0


def test_an_empty_world_has_no_society(survey):
    for world in survey:
        empty = world["population"] == 0
        assert (world["tech_level"] == 0) == empty
        assert ("government" not in world) == empty


def test_the_laws_give_earth_its_own_figures(tables):
    earth = roll_world(tables, 1, EARTH).facts
    assert earth["gravity"] == 1
    assert earth["orbit_au"] == pytest.approx(1, rel=0.02)
    assert earth["year_days"] == pytest.approx(365, rel=0.03)


def test_the_laws_put_venus_in_its_orbit(tables):
    venus = roll_world(tables, 1, EARTH | {"pressure_bar": 92, "temperature_c": 464}).facts
    assert venus["orbit_au"] == pytest.approx(0.723, rel=0.05)


@pytest.mark.parametrize("seed", range(5))
def test_earlier_facts_are_rolled_to_suit_a_fixed_one(tables, seed):
    garden = roll_world(tables, seed, {"habitability": "garden"}).facts
    assert (garden["habitability"], garden["atmosphere"]) == ("garden", "breathable")

    heavy = roll_world(tables, seed, {"gravity": "1.5"}).facts
    assert heavy["gravity"] == 1.5
    assert heavy["density"] / 5.514 * heavy["radius_km"] / 6371 == pytest.approx(1.5, rel=0.03)


def test_fixed_facts_stand_even_when_they_clash(tables):
    fixed = {"habitability": "garden", "atmosphere": "none"}
    assert roll_world(tables, 1, fixed).facts.items() >= fixed.items()


@pytest.mark.parametrize(
    ("fixed", "message"),
    [
        ({"colour": "red"}, "no fact called “colour”"),
        ({"atmosphere": "minty"}, "Air must be one of: breathable"),
        ({"population": "lots"}, "Population must be a number"),
        ({"tech_level": 11}, "Tech level must be from 0 to 10"),
        ({"density": "nan"}, "Density must be from 0.5 to 15"),
    ],
)
def test_an_impossible_fixed_fact_is_refused(tables, fixed, message):
    with pytest.raises(RulesError, match=message):
        roll_world(tables, 1, fixed)
