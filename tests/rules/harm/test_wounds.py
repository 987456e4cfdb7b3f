from itertools import product

import pytest

from rules import harm
from rules.dice import SeededDice, TypedDice
from rules.errors import RulesError
from rules.sheets import Wound, check_inputs, health, stock_sheet
from tests.rules.harm.fighters import GRIT, YEOMAN, check, hurt

GRADES = ["botch", "failure", "success", "critical"]
SWORD = harm.weapon(GRIT, YEOMAN, "gear.broadsword")
DEFENCES = {defence.key: defence for defence in harm.defences(GRIT, YEOMAN, SWORD)}


class Ones:
    def roll(self, sides):
        return 1


def exchange(attack, key, answer, dice, target=YEOMAN, **aim):
    return harm.strike(
        GRIT, YEOMAN, target, SWORD, check(attack), dice,
        defence=DEFENCES[key], defending=check(answer), **aim,
    )  # fmt: skip


def with_wound(**fields):
    usual = {"name": "Gash", "location": "arms", "points": 12, "severity": "serious", "open": True}
    return YEOMAN.changed(wounds={"1": Wound(**usual | fields)})


def day(sheet, *faces):
    dice = TypedDice(faces)
    change = harm.rest_day(GRIT, sheet, dice)
    dice.finish()
    return change.sheet


def test_a_success_against_a_failed_block_is_1d6():
    jerkin = YEOMAN.changed(gear=YEOMAN.gear | {"leather_jerkin": 1})
    dice = TypedDice([5, 20, 4, 3, 3, 3])
    blow = exchange("success", "block", "failure", dice, jerkin)
    dice.finish()
    assert blow.steps == (
        "Success against block (broadsword), failure: 1d6.",
        "Impact 5 + 6 (broadsword, edge) = 11.",
        "It lands on the chest.",
        "Armour stops 3, leaving 8.",
        "Serious gash to the chest (E3 B1). Injury points: 12.",
        "It bleeds 1 a round.",
        "3d6 against Endurance 10 shows 9: no shock.",
    )
    assert harm.Blow.from_json(blow.to_json()) == blow


@pytest.mark.parametrize("key", ["block", "dodge", "counterstrike"])
def test_the_dice_are_the_difference_between_the_outcomes(key):
    for (ours, attack), (theirs, answer) in product(enumerate(GRADES), repeat=2):
        blow = exchange(attack, key, answer, Ones())
        struck = max(0, ours - theirs) if ours >= 2 else 0
        back = max(0, theirs - ours) if theirs >= 2 and key == "counterstrike" else 0
        assert blow.force == (struck and struck + 6)
        assert (blow.counter.force if blow.counter else 0) == (back and back + 6)


def test_who_can_use_which_defence():
    def open_to(sheet, arm):
        return [(defence.key, defence.skill) for defence in harm.defences(GRIT, sheet, arm)]

    bow = harm.weapons(GRIT, stock_sheet(GRIT, "outlaw_archer"))[0]
    assert open_to(YEOMAN, bow) == [("block", "shield"), ("dodge", "dodge"), ("none", None)]
    assert open_to(YEOMAN.changed(out="shock"), SWORD) == [("none", None)]
    assert "block" not in dict(open_to(stock_sheet(GRIT, "wolf"), SWORD))


def test_armour_covers_some_places_and_stops_some_blows_better():
    mailed = YEOMAN.changed(gear=YEOMAN.gear | {"hauberk": 1})
    aims = [("chest", "edge"), ("chest", "point"), ("head", "edge")]
    blows = [
        exchange("critical", "block", "botch", Ones(), mailed, location=at, aspect=by)
        for at, by in aims
    ]
    assert [blow.damage for blow in blows] == [9 - 8, 8 - 5, 9]


def test_an_amputation_at_the_neck_kills():
    dead = hurt(GRIT, YEOMAN, 15, *[1] * 7, location="neck", aspect="edge")
    assert dead.wounds["1"].severed
    assert dead.dead


def test_an_amputation_elsewhere_bleeds_implies_a_shock_check_and_leaves_a_scar():
    maimed = hurt(GRIT, YEOMAN, 18, 1, 1, 2, 2, 2, 2, 3, location="arms", aspect="edge")
    assert harm.state(GRIT, maimed).words == "Hurt, in shock, bleeding"
    assert [scar.name for scar in harm.remove_wound(maimed, "1").scars] == ["Severed arm"]


def test_injury_comes_off_physical_skills_and_not_off_a_pool():
    sheet = with_wound(points=70)
    penalty = check_inputs(GRIT, YEOMAN, skill="sword")["penalty"]
    assert check_inputs(GRIT, sheet, skill="sword")["penalty"] == penalty + 70
    assert check_inputs(GRIT, sheet, skill="law") == check_inputs(GRIT, YEOMAN, skill="law")
    assert health(GRIT, sheet).current == 60
    assert harm.state(GRIT, sheet).can_act


def test_bleeding_goes_on_until_it_is_bound_or_kills():
    sheet = harm.end_round(GRIT, with_wound(bleeding=2).changed(damage=56), Ones()).sheet
    assert (sheet.damage, sheet.dead) == (58, False)
    assert harm.end_round(GRIT, sheet, Ones()).sheet.dead
    bound = harm.first_aid(GRIT, sheet.changed(out="shock"), check("success"))
    assert bound.steps == ("The bleeding stops.", "Comes round.")
    assert harm.end_round(GRIT, bound.sheet, Ones()).steps == ()


def test_a_botched_treatment_is_worse_than_none_and_a_good_one_better():
    def days_to_heal(outcome, seed):
        sheet, days = with_wound(open=False), 0
        if outcome:
            sheet = harm.treat(GRIT, sheet, "1", check(outcome)).sheet
        while sheet.wounds:
            sheet, days = harm.rest_day(GRIT, sheet, SeededDice(seed, days)).sheet, days + 1
        return days

    botched, none, good = (days_to_heal(outcome, 1) for outcome in ("botch", None, "success"))
    assert botched > none > good


def test_a_wound_is_treated_once():
    treated = harm.treat(GRIT, with_wound(), "1", check("failure")).sheet
    with pytest.raises(RulesError, match="nothing there to treat"):
        harm.treat(GRIT, treated, "1", check("success"))


def test_each_wound_heals_by_itself():
    bruise = Wound(name="Bruise", location="legs", points=1)
    sheet = day(YEOMAN.changed(wounds={"1": bruise, "2": bruise}), 100, 1)
    assert list(sheet.wounds) == ["1"]


def test_an_infected_wound_stops_healing_and_kills_or_breaks():
    sheet = day(with_wound(can_treat=False), 2)
    assert (sheet.injury, harm.can_treat(GRIT, sheet, "1")) == (12 + 10, True)
    assert not day(day(sheet, 41), 41).dead
    assert day(day(day(sheet, 41), 41), 41).dead
    assert day(day(sheet, 40), 40).injury == 12
