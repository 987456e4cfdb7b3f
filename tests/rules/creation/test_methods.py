from fractions import Fraction
from statistics import mean

import pytest

from rules.creation import (
    ROLL_FOR_ME,
    next_prompt,
    points_left,
    replay,
    roll_life,
    suggest_name,
    table_odds,
    take,
)
from rules.errors import RulesError
from rules.rulesets import shipped_ruleset
from rules.sheets import Record, Sheet
from tests.rules.examples import MARCHES


def begin(method, *answers, ruleset=MARCHES, **settings):
    life = replay(ruleset, [], method=method, **settings)
    for answer in answers:
        life = then(life, answer, ruleset)
    return life


def then(life, answer, ruleset=MARCHES, **overrides):
    step = take(ruleset, life, answer, seed=1, **overrides)
    return replay(ruleset, [*life.steps, step], method=life.method, mortal=life.mortal)


def test_a_closed_option_says_why_and_only_an_override_takes_it():
    life = begin("lifepath", "christian", "Agnes")
    assert next_prompt(MARCHES, life).options[1].closed == "Snake Charmers are Muslim."
    with pytest.raises(RulesError, match="are Muslim"):
        then(life, "charmer")
    life = then(life, "charmer", override=True)
    assert life.sheet.characteristics["path"] == ("charmer",)
    assert [step.overridden for step in life.steps] == [False, False, True]


def test_a_blank_option_leaves_nothing_and_a_path_opens_its_powers():
    assert begin("lifepath", "muslim", "Z", "none").sheet.characteristics["path"] == ()
    assert begin("lifepath", "muslim", "Z", "charmer", ROLL_FOR_ME).sheet.powers["charm"] == 1


def test_the_gm_chooses_the_result_of_any_roll():
    life = then(begin("lifepath"), "muslim", override=True, results={0: "goblin", 1: 19})
    assert life.sheet.characteristics["people"] == ("goblin",)
    assert life.sheet.attributes["strength"] == 19
    assert [throw.overridden for throw in life.steps[0].dice[:3]] == [True, True, False]


@pytest.mark.parametrize(
    ("override", "results", "complaint"),
    [
        (False, {0: "goblin"}, "Only the GM"),
        (True, {0: "elf"}, "not a result"),
        (True, {1: "goblin"}, "must be a number"),
        (True, {99: 1}, "does not make"),
    ],
)
def test_impossible_results_are_refused(override, results, complaint):
    with pytest.raises(RulesError, match=complaint):
        then(begin("lifepath"), "muslim", override=override, results=results)


def test_a_determined_life_picks_its_events_and_exposes_their_records():
    life = begin("determined", "muslim", "goblin", "Z", "none", "feud")
    assert life.steps[-1].records == (("rivals", Record(name="Zaynab", detail="A feud.")),)


@pytest.mark.parametrize("mortal", [False, True])
def test_death_comes_only_if_asked_for(mortal):
    life = begin("determined", "muslim", "human", "Z", "none", "fever", mortal=mortal)
    assert life.sheet.dead == life.finished == mortal


def test_point_buy_keeps_one_running_total():
    life = begin("points", {"strength": 10, "wits": 10})
    assert points_left(MARCHES, life) == 10
    life = then(life, {"burly": 1, "hunted": 1})
    assert points_left(MARCHES, life) == next_prompt(MARCHES, life).budget == 11
    with pytest.raises(RulesError, match="1 over the budget"):
        then(life, {"lore": 4, "climb": 4})
    assert points_left(MARCHES, then(life, {"lore": 4, "climb": 4}, override=True)) == -1


@pytest.mark.parametrize(
    ("spread", "complaint"),
    [({"frail": 1, "hunted": 1}, "the limit is 5"), ({"frail": 1, "burly": 1}, "cannot go with")],
)
def test_disadvantages_have_limits(spread, complaint):
    with pytest.raises(RulesError, match=complaint):
        begin("points", {"strength": 10, "wits": 10}, spread)


def test_hours_make_a_budget_and_gear_costs_money():
    life = begin("lifepath", "muslim", "Z", "none", {"climb": 3}, {"sword": 1, "mail": 1})
    assert (life.sheet.money, life.sheet.gear) == (10, {"sword": 1, "mail": 1})


def test_a_fully_random_life_takes_no_choices_and_paper_asks_nothing():
    with pytest.raises(RulesError, match="dice make every choice"):
        begin("random", "muslim")
    assert next_prompt(MARCHES, begin("paper")) is None
    with pytest.raises(RulesError, match="no method “seance”"):
        begin("seance")


def test_keywords_steer_the_dice():
    start = begin("keywords", "A Muslim goblin scholar who charms snakes")
    for sheet in (roll_life(MARCHES, seed, start=start).sheet for seed in range(10)):
        assert sheet.characteristics["people"] == ("goblin",)
        assert (sheet.powers["charm"], sheet.skills["lore"]) == (1, 3)


def test_keywords_steer_a_long_life_too():
    starfarer = shipped_ruleset("starfarer")
    start = begin("keywords", "pilot", ruleset=starfarer)
    lives = [roll_life(starfarer, seed, start=start) for seed in range(10)]
    assert all(life.sheet.skills["pilot"] >= 3 for life in lives)


def test_names_suit_a_characteristic():
    assert suggest_name(MARCHES, Sheet(characteristics={"faith": ("muslim",)}), 1) == "Zaynab"
    assert {suggest_name(MARCHES, Sheet(), seed) for seed in range(20)} == {"Agnes", "Zaynab"}


def test_odds_are_exact():
    assert table_odds(MARCHES, "people")["goblin"] == Fraction(8, 100)
    assert table_odds(MARCHES, "psyche")["sound"] == Fraction(401, 1000)
    odds = MARCHES.rolls["average"].odds()
    assert list(odds) == list(range(3, 21))
    assert odds[20] == pytest.approx(1 / 1_679_616, abs=1e-11)
    assert odds[8] == pytest.approx(5 / 6 / 216)


def test_rolled_people_follow_the_odds():
    sheets = [roll_life(MARCHES, seed).sheet for seed in range(400)]
    expected = sum(result * chance for result, chance in MARCHES.rolls["average"].odds().items())
    assert mean(sheet.attributes["wits"] for sheet in sheets) == pytest.approx(expected, abs=0.2)
    assert mean("burly" in sheet.advantages for sheet in sheets) == pytest.approx(0.1, abs=0.04)
