from dataclasses import replace

import pytest

from rules.errors import RulesError
from rules.journeys import Party, plan_day, tired
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids
from rules.sheets import Sheet, check_inputs, check_shifts

OUTREMER = shipped_ruleset("outremer")
RULES = OUTREMER.journeys
PARTY = Party(legs=(40, 30), mouths=3, supplies=7)


def day(pace="steady", lodging="camp", *, good=True, found=0, **party):
    now = replace(PARTY, **party)
    return plan_day(RULES, RULES.modes["foot"], now, pace, lodging, camp_is_good=good, found=found)


def test_pace_weather_striking_camp_and_the_worn_out_set_the_distance():
    assert day().distance == 3000
    assert day("forced").distance == 4500
    assert day(severity=2, delay_percent=10, is_slowed=True).distance == 30 * 70 * 0.9 / 2


def test_the_last_day_stops_at_the_goal():
    last = day("forced", travelled=3500)
    assert (last.distance, last.stops, last.arrives) == (3500, (0, 1), True)


def test_a_bed_costs_money_and_saves_fatigue_food_and_daylight():
    nights = [day(good=False), day(), day(lodging="roof"), day(lodging="bed")]
    assert [(n.cost, n.fatigue, n.supplies, n.delay_percent) for n in nights] == [
        (0, 1, 4, 20),
        (0, 0, 4, 10),
        (3, 0, 4, 0),
        (12, -1, 7, 0),
    ]


def test_sitting_out_a_storm_helps_only_under_a_roof():
    assert [day("rest", bed, severity=3).fatigue for bed in ("camp", "roof")] == [1, -1]


def test_the_best_beds_are_only_at_stops():
    assert day("forced", "best").lodging.comfort
    with pytest.raises(RulesError, match="only at a stop"):
        day("steady", "best")


def test_supplies_run_out_unless_food_is_found():
    hungry, fed = day(supplies=2), day("forage", supplies=2, found=2)
    assert (hungry.goes_hungry, hungry.supplies, hungry.fatigue) == (True, 0, 2)
    assert (fed.goes_hungry, fed.supplies, fed.fatigue) == (False, 1, 0)


def test_fatigue_reaches_rolls_and_has_a_limit():
    sheet = Sheet(attributes=dict.fromkeys(OUTREMER.attributes, 7))
    weary = tired(OUTREMER, sheet, 9)
    assert check_inputs(OUTREMER, weary, skill="ride")["modifier"] == -4
    assert tired(OUTREMER, weary, -9) == sheet


@pytest.mark.parametrize("id", shipped_ruleset_ids())
def test_every_ruleset_can_travel(id):
    ruleset = shipped_ruleset(id)
    rules = ruleset.journeys
    assert rules.modes
    for mode in rules.modes.values():
        first = plan_day(rules, mode, Party((999,), 1, supplies=1), mode.paces[0], mode.lodgings[0])
        assert (first.distance, first.fatigue) == (100 * mode.speed, 0)
    physical = [key for key, skill in ruleset.skills.items() if "physical" in skill.tags]
    assert all(check_shifts(ruleset, tired(ruleset, Sheet(), 1), key) for key in physical)
