import pytest

from rules import harm
from rules.dice import SeededDice, TypedDice
from rules.errors import RulesError
from rules.rulesets import shipped_ruleset
from rules.sheets import Sheet, check_inputs, health, stock_sheet
from tests.rules.harm.fighters import MARINE, MOOK, STARFARER, check, hurt

NO_DICE = TypedDice([])
RIFLE = harm.weapon(STARFARER, MARINE, "gear.rifle")


def words(sheet):
    return harm.state(STARFARER, sheet).words


@pytest.mark.parametrize(
    ("damage", "result"), [(34, "Hurt"), (35, "Down"), (59, "Down"), (60, "Dead")]
)
def test_one_hit_on_a_mook(damage, result):
    blow = harm.strike(STARFARER, MARINE, MOOK, RIFLE, check("success", damage - 20), NO_DICE)
    assert blow.damage == damage
    assert words(harm.apply_blow(STARFARER, MOOK, blow)) == result


def test_the_third_wound_drops_a_mook():
    twice = hurt(STARFARER, hurt(STARFARER, MOOK, 34), 1)
    assert harm.state(STARFARER, twice).can_act
    assert words(hurt(STARFARER, twice, 1)) == "Down"


def test_armour_subtracts_first_and_a_hit_of_nothing_is_no_wound():
    target = MOOK.changed(gear={"powered_armour": 1, "flak_vest": 1})
    blow = harm.strike(STARFARER, MARINE, target, RIFLE, check("success", 14), NO_DICE)
    assert blow.steps[:2] == ("Quality 14 + weapon 20 = 34.", "Armour stops 20, leaving 14.")
    fist = harm.weapons(STARFARER, MARINE)[-1]
    blow = harm.strike(STARFARER, MARINE, target, fist, check("success", 20), NO_DICE)
    assert blow.hit
    assert harm.apply_blow(STARFARER, target, blow) == target


@pytest.mark.parametrize(
    ("damage", "modifier", "said"),
    [(29, 0, "Hurt"), (30, -1, "Wounded"), (45, -2, "Badly wounded"), (60, -2, "Down"),
     (61, -2, "Dying"), (89, -2, "Dying"), (90, -2, "Dead")],
)  # fmt: skip
def test_a_pool_of_sixty(damage, modifier, said):
    sheet = hurt(STARFARER, MARINE, damage)
    assert check_inputs(STARFARER, sheet, skill="firearms")["modifier"] == modifier
    assert words(sheet) == said


def test_the_dying_lose_one_a_round_until_first_aid_succeeds():
    sheet = harm.end_round(STARFARER, hurt(STARFARER, MARINE, 88), NO_DICE).sheet
    assert sheet.damage == 89
    failed = harm.first_aid(STARFARER, sheet, check("failure")).sheet
    assert harm.end_round(STARFARER, failed, NO_DICE).sheet.dead
    saved = harm.first_aid(STARFARER, sheet, check("success")).sheet
    assert harm.end_round(STARFARER, saved, NO_DICE) == harm.Change(saved)
    assert words(saved) == "Down"
    with pytest.raises(RulesError, match="does not need first aid"):
        harm.first_aid(STARFARER, saved, check("success"))


def test_a_new_hit_sets_the_stable_dying_again():
    saved = harm.first_aid(STARFARER, hurt(STARFARER, MARINE, 65), None).sheet
    assert words(hurt(STARFARER, saved, 1)) == "Dying"


def test_rest_restores_a_tenth_and_care_twice_that():
    sheet = hurt(STARFARER, MARINE, 20)
    assert harm.rest_day(STARFARER, sheet, NO_DICE).sheet.damage == 14
    nursed = harm.treat(STARFARER, sheet, None, check("success")).sheet
    nursed = harm.rest_day(STARFARER, nursed, NO_DICE).sheet
    assert nursed.damage == 8
    assert harm.rest_day(STARFARER, nursed, NO_DICE).sheet == MARINE


def test_a_day_kills_whoever_is_left_dying():
    assert harm.rest_day(STARFARER, hurt(STARFARER, MARINE, 61), NO_DICE).sheet.dead


def test_a_dodge_is_opposed_and_never_the_default():
    none, dodge = harm.defences(STARFARER, MARINE, RIFLE)
    assert (none.rolled, dodge.skill, dodge.takes_action) == (False, "acrobatics", True)
    hits = [
        harm.strike(
            STARFARER, MARINE, MARINE, RIFLE, check("success", 12), NO_DICE,
            defence=dodge, defending=check("success", quality),
        ).hit
        for quality in (11, 12)
    ]  # fmt: skip
    assert hits == [True, False]


def test_hit_points_take_a_rolled_damage():
    dynasty = shipped_ruleset("dynasty")
    captain = stock_sheet(dynasty, "captain")
    sword = harm.weapon(dynasty, captain, "gear.broadsword")
    blow = harm.strike(dynasty, captain, captain, sword, check("success", 18), TypedDice([4, 5]))
    assert (blow.force, blow.damage) == (4 + 5 + 1, 5)


def test_a_laid_out_sheet_attacks_with_its_damage_buttons():
    freeform, hero = shipped_ruleset("freeform"), Sheet(fields={"body": 2})
    button, _ = harm.weapons(freeform, hero)
    blow = harm.strike(freeform, hero, hero, button, None, TypedDice([5]))
    assert (blow.damage, blow.steps[0]) == (7, "Weapon: max(1, 1d6 + 2) comes to 7 (rolled 5).")
    dynasty = shipped_ruleset("dynasty")
    weakling, plain = (Sheet(attributes={"strength": n}) for n in (7, 10))
    assert harm.damage_for(dynasty, weakling, "1d6 + bonus.strength") == "1d6 - 2"
    assert harm.damage_for(dynasty, plain, "1d6 + bonus.strength") == "1d6"


@pytest.mark.parametrize("kind", ["constitution", "wounds", "levels"])
def test_a_vehicle_loses_hull_under_every_kind(kind):
    rules, bike = harm.with_kind(STARFARER, kind), stock_sheet(STARFARER, "skimmer")
    blow = harm.strike(rules, MARINE, bike, RIFLE, check("success", 19), NO_DICE)
    bike = harm.apply_blow(rules, bike, blow)
    assert (health(rules, bike).current, harm.state(rules, bike).words) == (-2, "Disabled")
    assert harm.end_round(rules, bike, NO_DICE).sheet == bike
    assert harm.rest_day(rules, bike, SeededDice()).sheet == bike
    assert harm.repair(bike, check("success", 15)).sheet.damage == 22
    assert harm.state(rules, hurt(rules, bike, 20)).words == "Wrecked"
