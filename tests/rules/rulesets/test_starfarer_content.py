"""Starfarer's size, its given numbers, and whether its characters are fit to play."""

import pytest

from rules.creation import replay, roll_life, take
from rules.rulesets import shipped_ruleset
from rules.sheets import Sheet, derived_values, health, rule_breaks, stock_sheet

STARFARER = shipped_ruleset("starfarer")
TABLES = STARFARER.lifepath.tables
STEPS = STARFARER.lifepath.steps
VEHICLES = {key: stock for key, stock in STARFARER.stock.items() if stock.kind == "vehicle"}
FOES = {key: stock for key, stock in STARFARER.stock.items() if stock.kind != "vehicle"}


def answered(method, answer, seed=1):
    step = take(STARFARER, replay(STARFARER, [], method=method), answer, seed=seed)
    return replay(STARFARER, [step], method=method)


def weapons(gear):
    return [STARFARER.gear[key].weapon for key in gear if STARFARER.gear[key].weapon]


@pytest.mark.parametrize(
    ("table", "least"),
    [("school", 8), ("profession", 20), ("course", 4), ("template", 12), ("event", 150)],
)
def test_there_is_enough_for_a_long_campaign(table, least):
    assert len(TABLES[table]) >= least


def test_there_are_enough_skills_foes_and_vehicles():
    assert len(STARFARER.skills) >= 60
    assert len(FOES) >= 15
    assert any(foe.mook for foe in FOES.values())
    assert len(VEHICLES) >= 12


def test_every_profession_names_five_grades():
    assert all(len(set(job.labels["grade"])) == 5 for job in TABLES["profession"].values())


def test_every_tag_of_a_profession_has_its_own_events():
    conditions = [event.when for event in TABLES["event"].values()]
    for tag in {tag for job in TABLES["profession"].values() for tag in job.tags}:
        assert conditions.count(f"tag.{tag}") >= 5, tag


@pytest.mark.parametrize(
    ("degree", "package", "shape", "electives", "years"),
    [
        ("bachelor", "design_program", (3, 2, 2, 1, 1, 1), 3, 4),
        ("master", "master", (2, 2), 2, 2),
        ("phd", "phd", (3, 3), 3, 3),
    ],
)
def test_degrees_have_the_given_shapes_and_years(degree, package, shape, electives, years):
    assert STEPS[package].pattern == shape
    assert STEPS[f"{degree}_electives"].budget == electives
    assert STEPS[f"{degree}_degree"].years == years


def test_accelerated_training_is_three_ranks_in_one_year():
    assert STEPS["course_certificate"].years == 1
    assert {sum(course.skills.values()) for course in TABLES["course"].values()} == {3}


def test_constitution_is_twice_the_physical_four_and_no_attribute_passes_15():
    attributes = {"strength": 3, "coordination": 5, "agility": 9, "endurance": 13, "psi": 15}
    assert derived_values(STARFARER, Sheet(attributes=attributes))["constitution"] == 60
    assert {attribute.maximum for attribute in STARFARER.attributes.values()} == {15}


def test_weapon_bonuses_run_from_a_knife_to_a_rocket():
    named = weapons(["knife", "rifle", "rocket_launcher"])
    assert [weapon.damage for weapon in named] == [5, 20, 45]
    attacks = [attack for stock in STARFARER.stock.values() for attack in stock.attacks.values()]
    assert all(5 <= weapon.damage <= 45 for weapon in weapons(STARFARER.gear) + attacks)


@pytest.mark.parametrize("key", FOES)
def test_a_foe_has_an_attack_that_it_is_trained_in(key):
    foe = FOES[key]
    assert any(foe.skills.get(arm.skill) for arm in [*foe.attacks.values(), *weapons(foe.gear)])


@pytest.mark.parametrize("key", VEHICLES)
def test_a_vehicle_has_a_hull_and_a_station_for_each_weapon(key):
    vehicle = VEHICLES[key]
    crewed = {station.skill for station in vehicle.stations.values()}
    assert health(STARFARER, stock_sheet(STARFARER, key)).maximum == vehicle.derived["constitution"]
    assert crewed & {"drive", "pilot", "seafaring"}
    assert {attack.skill for attack in vehicle.attacks.values()} <= crewed


@pytest.mark.parametrize("key", TABLES["template"])
def test_a_template_is_legal_and_costs_about_what_point_buy_allows(key):
    sheet = answered("template", key).sheet
    points = (
        sum(value + max(0, value - 9) for value in sheet.attributes.values())
        + sum(sheet.skills.values())
        + sum(STARFARER.advantages[name].cost * level for name, level in sheet.advantages.items())
    )
    assert points == pytest.approx(STARFARER.methods["points"].points.budget, abs=2)
    assert rule_breaks(STARFARER, sheet) == ()


def test_a_ready_made_childhood_has_the_ranks_of_a_background():
    ranks = {sum(child.skills.values()) for child in TABLES["background_template"].values()}
    assert ranks == {STEPS["background"].budget}


@pytest.mark.parametrize("method", [key for key in STARFARER.methods if key != "paper"])
def test_everyone_starts_play_armed_clothed_and_solvent(method):
    for seed in range(8):
        sheet = roll_life(STARFARER, seed, method=method).sheet
        assert weapons(sheet.gear)
        assert any(STARFARER.gear[key].armour for key in sheet.gear)
        assert sheet.money > 0


@pytest.mark.parametrize(
    ("words", "skill", "tool"),
    [
        ("doctor", "medicine", "medical_kit"),
        ("hacker", "computers", "intrusion_slate"),
        ("soldier", "firearms", "rifle"),
    ],
)
def test_keywords_bring_the_skill_and_its_tool(words, skill, tool):
    for seed in range(5):
        sheet = roll_life(STARFARER, seed, start=answered("keywords", words, seed)).sheet
        assert sheet.skills[skill] >= 3
        assert tool in sheet.gear
