import pytest

from rules import harm
from rules.dice import TypedDice
from rules.sheets import check_inputs, damage_level
from tests.rules.harm.fighters import DRIFTER, WARPED, check, hurt


def struck(gear, *faces, target=DRIFTER, location="chest"):
    arm, dice = harm.weapon(WARPED, DRIFTER, f"gear.{gear}"), TypedDice(faces)
    blow = harm.strike(WARPED, DRIFTER, target, arm, check("success"), dice, location=location)
    dice.finish()
    return blow


def test_28_is_2d10_and_1d8():
    assert [harm.damage_dice(value) for value in (28, 30, 6, 0)] == ["2d10+1d8", "3d10", "1d6", "0"]
    assert struck("musket", 10, 9, 8).steps[0] == "Damage value 28 rolls 2d10+1d8: 27."


def test_7_on_28_is_level_5():
    assert "Damage 7, all of it lethal, is level 5." in struck("musket", 3, 2, 2).steps


def test_levels_round_halves_up():
    big = DRIFTER.changed(fixed={"body_points": 40})
    assert [damage_level(WARPED, big, damage) for damage in (1, 5)] == [1, 3]


@pytest.mark.parametrize(
    ("gear", "faces", "lethal"), [("musket", (3, 2, 2), 7), ("mace", (5, 2), 5), ("club", (7,), 3)]
)
def test_lethal_shares_round_down(gear, faces, lethal):
    wound = struck(gear, *faces).wound
    assert (wound.points, wound.points - wound.bruising) == (7, lethal)


def test_armour_stops_and_softens_only_where_it_covers():
    vest = DRIFTER.changed(gear={"ballistic_vest": 1})
    wound = struck("musket", 10, 10, 4, target=vest).wound
    assert (wound.points, wound.bruising) == (10, 8)
    assert struck("musket", 10, 10, 4, target=vest, location="legs").wound.points == 24


def test_the_level_is_a_modifier_for_the_part_hit():
    sheet = hurt(WARPED, DRIFTER, 7, location="arms")
    skills = ("long_guns", "running", "reading")
    assert [check_inputs(WARPED, sheet, skill=skill)["modifier"] for skill in skills] == [-5, 0, 0]


@pytest.mark.parametrize(
    ("location", "damage", "words", "broken"),
    [
        ("arms", 7, "Hurt", False),
        ("chest", 7, "Hurt, stunned", False),
        ("arms", 14, "Wounded, stunned", True),
        ("head", 11, "Hurt, unconscious", False),
        ("chest", 20, "Wounded, unconscious, bleeding", True),
        ("head", 20, "Dead", True),
    ],
)
def test_the_level_decides_the_rest(location, damage, words, broken):
    sheet = hurt(WARPED, DRIFTER, damage, location=location)
    assert (harm.state(WARPED, sheet).words, sheet.wounds["1"].broken) == (words, broken)


def test_hurts_in_one_place_add_up_but_only_lethal_ones_kill():
    shot = hurt(WARPED, DRIFTER, 10, location="head")
    assert hurt(WARPED, shot, 10, location="head").dead
    clubbed = harm.apply_blow(WARPED, shot, struck("club", 10, target=shot, location="head"))
    assert (clubbed.dead, clubbed.out) == (False, "unconscious")


def test_a_stun_is_shaken_off_at_the_end_of_a_round():
    sheet = hurt(WARPED, DRIFTER, 7, location="chest")
    assert not harm.state(WARPED, sheet).down
    assert harm.end_round(WARPED, sheet, TypedDice([11])).sheet.out == "stunned"
    assert harm.state(WARPED, harm.end_round(WARPED, sheet, TypedDice([10])).sheet).can_act


def test_bruises_fade_faster_than_wounds_heal():
    sheet = harm.apply_blow(WARPED, DRIFTER, struck("club", 10))
    wound = harm.rest_day(WARPED, sheet, TypedDice([4])).sheet.wounds["1"]
    assert (wound.points, wound.bruising) == (6, 1)
