from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from rules.creation import ROLL_FOR_ME, next_prompt, replay, roll_life, table_odds, take
from rules.rulesets import shipped_ruleset
from rules.sheets import check_inputs, stock_sheet

DYNASTY = shipped_ruleset("dynasty")


@cache
def lives():
    return [roll_life(DYNASTY, seed) for seed in range(60)]


def attribute_odds_by_enumeration():
    odds = Counter()
    for faces in product([2, 3, 3, 4, 4, 5], repeat=3):
        total, chance = sum(faces), Fraction(1, 216)
        result = {6: 8, 7: 9, 8: 9, 9: 10}.get(total, total)
        step = {6: -1, 15: 1}.get(total)
        while step and 3 < result < 20:
            odds[result] += chance * Fraction(5, 6)
            result, chance = result + step, chance / 6
        odds[result] += chance
    return odds


def test_an_attribute_has_the_exact_averaging_dice_distribution():
    expected = attribute_odds_by_enumeration()
    assert expected[20] == expected[3] == Fraction(1, 1_679_616)
    assert DYNASTY.rolls["average"].odds() == pytest.approx(
        {result: float(chance) for result, chance in expected.items()}, rel=1e-9, abs=0
    )


def test_attributes_stay_as_the_averaging_dice_made_them():
    for life in lives():
        throws = [throw for step in life.steps for throw in step.dice]
        rolled = [throw.total for throw in throws if throw.expression == "Averaging dice"]
        assert rolled == [life.sheet.attributes[key] for key in DYNASTY.attributes]


def test_one_character_in_three_has_one_or_two_perks():
    odds = table_odds(DYNASTY, "perk_count")
    assert odds["one"] + odds["two"] == Fraction(1, 3)
    for life in lives():
        count = ["none", "one", "two"].index(life.chosen["perk_count"].option)
        assert len(life.sheet.characteristics.get("perks", ())) == count


def test_every_advantage_is_checked_against_its_frequency():
    checked = {
        (throw.label, 10_001 - throw.target)
        for life in lives()
        for step in life.steps
        for throw in step.dice
        if throw.expression == "1d10000"
    }
    assert checked == {(a.name, round(100 * a.frequency)) for a in DYNASTY.advantages.values()}


def test_hours_become_skill_points_at_the_given_rates():
    for life in lives():
        taught, alone, intensive, job = (
            life.counters.get(f"count.{kind}", 0)
            for kind in ("taught", "self_study", "intensive", "job")
        )
        points = sum(sum(step.choice.values()) for step in life.steps if step.stage == "Study")
        spare = life.sheet.trackers.get("spare_hours", 0)
        assert (points, spare) == divmod(taught + alone // 2 + 2 * intensive + job // 4, 200)


def hours_of(personality, years):
    answers = {"position": "yeoman", "template": "farmer"}
    answers |= {"personality": personality, "years": years}
    life = replay(DYNASTY, [], method="determined")
    while (key := next_prompt(DYNASTY, life).key) != "learn_trade":
        step = take(DYNASTY, life, answers.get(key, ROLL_FOR_ME), seed=1)
        life = replay(DYNASTY, [*life.steps, step], method="determined")
    return life.counters["count.self_study"] + life.counters["count.job"]


def test_age_and_personality_set_the_hours():
    assert hours_of("idle", "young") < hours_of("driven", "young") < hours_of("driven", "old")


@pytest.mark.parametrize("position", DYNASTY.characteristics["position"].options)
def test_each_position_has_its_own_choice_of_templates(position):
    life = replay(DYNASTY, [take(DYNASTY, replay(DYNASTY, []), position, seed=1)])
    assert 3 <= len(table_odds(DYNASTY, "template", life)) <= 4


def test_there_is_enough_for_a_long_campaign():
    assert len(DYNASTY.advantages) >= 60
    assert len(DYNASTY.table("perks")) >= 20
    assert len(DYNASTY.table("template")) >= 12
    assert len(DYNASTY.skills) >= 40
    assert len(DYNASTY.stock) >= 15
    assert "family" in DYNASTY.organization.kinds


@pytest.mark.parametrize("key", DYNASTY.stock)
def test_a_stock_foe_can_use_its_weapons(key):
    foe = DYNASTY.stock[key]
    carried = [DYNASTY.gear[item].weapon for item in foe.gear]
    for weapon in filter(None, [*carried, *foe.attacks.values()]):
        inputs = check_inputs(DYNASTY, stock_sheet(DYNASTY, key), skill=weapon.skill)
        assert 9 <= inputs["skill"] <= 17
