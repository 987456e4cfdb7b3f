import json

import pytest

from rules.errors import RulesError
from rules.resolution import check_chances
from rules.rulesets import Ruleset, shipped_ruleset
from rules.sheets import Record, Sheet, attribute_bonus, check_inputs, derived_values, health

STARFARER = shipped_ruleset("starfarer")
SHEET = Sheet(
    name="Ines Okoro",
    attributes={"strength": 6, "coordination": 9, "agility": 7, "endurance": 8, "psi": 12},
    skills={"pilot": 3},
    edges={"vacuum": 2},
    rivals=(Record(name="Bram Varga", detail="Sold you once."),),
)


def test_constitution_is_twice_the_physical_attributes():
    assert derived_values(STARFARER, SHEET) == {"constitution": 60, "encumbrance": 0}


def test_the_attribute_bonus():
    bonuses = [attribute_bonus(STARFARER, value) for value in (1, 7, 8, 9, 10, 11, 15)]
    assert bonuses == [0, 0, 0, 1, 1, 2, 4]


@pytest.mark.parametrize(
    ("damage", "modifier", "label"),
    [
        (0, 0, "Unhurt"),
        (29, 0, "Hurt"),
        (30, -1, "Wounded"),
        (44, -1, "Wounded"),
        (45, -2, "Badly wounded"),
        (60, -2, "Down"),
        (70, -2, "Down"),
    ],
)
def test_health(damage, modifier, label):
    reading = health(STARFARER, SHEET.changed(damage=damage))
    assert (reading.maximum, reading.current) == (60, 60 - damage)
    assert (reading.modifier, reading.label) == (modifier, label)


def test_a_skill_check_uses_its_own_attribute_and_counts_wounds():
    inputs = check_inputs(STARFARER, SHEET.changed(damage=30), skill="pilot", modifier=3, effort=1)
    assert inputs == {"rank": 3, "attribute": 9, "bonus": 1, "modifier": 2, "effort": 1}


def test_a_skill_can_be_rolled_with_another_attribute():
    inputs = check_inputs(STARFARER, SHEET, skill="pilot", attribute="psi")
    assert (inputs["rank"], inputs["attribute"], inputs["bonus"]) == (3, 12, 2)


def test_a_plain_attribute_check_has_no_rank():
    inputs = check_inputs(STARFARER, SHEET, attribute="strength")
    assert (inputs["rank"], inputs["attribute"]) == (0, 6)


@pytest.mark.parametrize(
    ("check", "complaint"),
    [
        ({}, "needs a skill or an attribute"),
        ({"skill": "knit"}, "no “knit” among its skills"),
        ({"attribute": "wit"}, "no “wit” among its attributes"),
        ({"skill": "pilot", "effort": -1}, "cannot be negative"),
    ],
)
def test_a_bad_check_is_refused(check, complaint):
    with pytest.raises(RulesError, match=complaint):
        check_inputs(STARFARER, SHEET, **check)


def starfarer_with(**fields):
    return Ruleset.from_document(json.dumps(json.loads(STARFARER.to_document()) | fields))


@pytest.mark.parametrize("system", STARFARER.systems)
def test_one_sheet_feeds_every_system(system):
    ruleset = starfarer_with(system=system)
    inputs = check_inputs(ruleset, SHEET, skill="pilot")
    assert check_chances(ruleset.system_in_use, inputs).success > 0.5


def test_a_system_can_have_feeds_of_its_own():
    feeds = {"common": {"rank": "rank"}, "systems": {"starbalance": {"die": "psi - rank"}}}
    ruleset = starfarer_with(system="starbalance", feeds=feeds)
    assert check_inputs(ruleset, SHEET, skill="pilot") == {"rank": 3, "die": 9}


def test_points_left_never_fall_below_zero():
    left = [SHEET.changed(spent={"vacuum": spent}).points_left("vacuum") for spent in range(4)]
    assert left == [2, 1, 0, 0]


def test_a_sheet_survives_being_stored():
    assert Sheet.from_json(json.loads(json.dumps(SHEET.to_json()))) == SHEET


def test_a_change_is_validated():
    with pytest.raises(RulesError, match="damage"):
        SHEET.changed(damage=-1)
