import random

import pytest

from rules import RulesError
from rules.fights import initiative, ranks, rounds
from rules.fights.state import FightState
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids, with_section
from tests.rules.fights.skirmish import Skirmish


def trade(fight, name, points):
    fight.fight = initiative.trade(fight.rules, fight.fight, fight.unit(name), points)


def modifiers(fight, name):
    return initiative.action_modifiers(fight.rules, fight.fight, fight[name])


def test_the_highest_roll_goes_first_and_a_tie_goes_to_agility():
    fight = Skirmish()
    fight.person("slow", rolled=4, agility=5)
    fight.person("quick", rolled=4, agility=9)
    fight.person("lucky", rolled=6, agility=3)
    assert fight.order() == ["lucky", "quick", "slow"]


def test_points_move_either_way_between_initiative_and_the_check():
    fight = Skirmish()
    fight.person("ana", rolled=3)
    fight.person("ben", rolled=4)
    trade(fight, "ana", 2)
    assert (fight.order(), modifiers(fight, "ana")) == (["ana", "ben"], [("Traded initiative", -2)])
    trade(fight, "ana", -2)
    assert (fight.order(), modifiers(fight, "ana")) == (["ben", "ana"], [("Traded initiative", 2)])
    fight.pass_turn("ben")
    fight.pass_turn("ana")
    assert (fight.fight.round, modifiers(fight, "ana")) == (2, [])


@pytest.mark.parametrize(("rolled", "points"), [(3, 4), (6, -4), (3, -3), (1, -1)])
def test_at_most_three_points_move_and_initiative_stays_at_one(rolled, points):
    fight = Skirmish()
    fight.person("ana", rolled=rolled)
    with pytest.raises(RulesError, match="At most 3 points"):
        trade(fight, "ana", points)


def test_a_turn_is_taken_once_and_nothing_is_traded_after_it():
    fight = Skirmish()
    fight.person("ana")
    fight.person("ben")
    ticket = fight.ticket("ana")
    fight.pass_turn("ana")
    with pytest.raises(RulesError, match="already acted"):
        trade(fight, "ana", 1)
    fight.pass_turn("ben")
    with pytest.raises(RulesError, match="already taken that turn"):
        initiative.use_action(fight.rules, fight.fight, [fight["ana"]], ticket)


@pytest.mark.parametrize(
    ("speed", "phases"),
    [
        (0, [10]),
        (2, [10]),
        (5, [4, 7, 10]),
        (8, [3, 5, 8, 10]),
        (9, [2, 4, 6, 8, 10]),
        (30, range(1, 11)),
    ],
)
def test_speed_gives_the_phases(speed, phases):
    assert initiative.phases_of(speed) == tuple(phases)


def test_a_round_runs_phase_by_phase_and_within_one_by_speed_and_skill():
    fight, acted = Skirmish("warped"), []
    fight.person("slow", strength=4, dexterity=4)
    fight.person("quick", strength=8, dexterity=8)
    fight.person("skilled", strength=4, dexterity=4, sheet={"skills": {"brawling": 14}})
    while fight.fight.round == 1:
        turn = initiative.turns(fight.rules, fight.fight)[0]
        acted.append(f"{turn.phase} {turn.unit.key}")
        fight.pass_turn(turn.unit.key)
    assert ", ".join(acted) == (
        "3 quick, 5 skilled, 5 quick, 5 slow, 8 quick, 10 skilled, 10 quick, 10 slow"
    )


def test_acting_out_of_phase_costs_four_and_the_next_action_and_is_not_done_twice():
    fight = Skirmish("warped")
    fight.person("quick", strength=10, dexterity=10)
    fight.person("slow", strength=4, dexterity=4)
    assert initiative.may_act(fight.rules, fight.fight, fight["slow"])
    assert (modifiers(fight, "quick"), modifiers(fight, "slow")) == ([], [("Out of phase", -4)])
    fight.pass_turn("slow")
    assert initiative.slots_left(fight.rules, fight.fight, fight["slow"]) == [10]
    assert initiative.slots_left(fight.rules, fight.fight, fight["quick"]) == [2, 4, 6, 8, 10]
    assert not initiative.may_act(fight.rules, fight.fight, fight["slow"])


def test_mental_acts_go_at_the_speed_of_intelligence():
    fight = Skirmish("warped")
    fight.person("mage", strength=4, dexterity=4, intelligence=8)
    thinking = initiative.set_mental(fight.rules, fight.fight, fight.unit("mage"), True)
    assert (fight.unit("mage").phases, thinking.units["mage"].phases) == ((5, 10), (3, 5, 8, 10))


def test_ranked_by_an_attribute_a_skill_or_by_hand():
    fight = Skirmish(kind="ranked")
    fight.person("ana", agility=5, luck=12)
    fight.person("ben", agility=9, luck=3)
    fight.person("cy", agility=7, luck=7, sheet={"skills": {"pilot": 3}})
    assert fight.order() == ["ben", "cy", "ana"]
    assert fight.order(initiative.rank_by(fight.rules, fight.fight, "luck")) == ["ana", "cy", "ben"]
    assert fight.order(initiative.rank_by(fight.rules, fight.fight, "level.pilot"))[0] == "cy"
    dragged = initiative.drag(fight.fight, fight.unit("ben"), fight.unit("ana"))
    assert fight.order(dragged) == ["cy", "ana", "ben"]


@pytest.mark.parametrize("ruleset", shipped_ruleset_ids())
@pytest.mark.parametrize("kind", ["traded", "phases", "ranked"])
def test_every_ruleset_can_use_every_kind(ruleset, kind):
    fight = Skirmish(ruleset, kind)
    fight.person("ana")
    fight.person("ben")
    for _ in range(20):
        fight.pass_turn(fight.order()[0])
    assert fight.fight.round > 1
    stored = fight.fight.to_json()
    assert FightState.model_validate(stored) == fight.fight


def test_a_formula_that_names_nothing_is_refused():
    with pytest.raises(RulesError, match=r"fights\.ranked\.by: “agilty”"):
        with_section(shipped_ruleset("freeform"), "fights", "fights: {ranked: {by: agilty}}")


@pytest.mark.parametrize("kind", ["traded", "phases", "ranked"])
def test_the_hidden_change_nothing_in_the_open_whenever_they_act(kind):
    chance = random.Random(7)
    plain, haunted = Skirmish(kind=kind), Skirmish(kind=kind)
    for number in range(4):
        haunted.foes(f"ghost{number}", count=2, rolled=chance.randint(1, 6), is_hidden=True)
        rolled, agility = chance.randint(1, 6), chance.randint(3, 12)
        for fight in (plain, haunted):
            fight.person(f"hero{number}", rolled=rolled, agility=agility)
            fight.foes(f"gang{number}", count=2, rolled=rolled)
    for _ in range(45):
        ghosts = [key for key in haunted.order() if key.startswith("ghost")]
        if ghosts and chance.random() < 0.3:
            haunted.pass_turn(chance.choice(ghosts))
        up = plain.order()[0]
        plain.pass_turn(up)
        haunted.pass_turn(up)
        assert haunted.fight.in_the_open() == plain.fight
    assert plain.fight.round > 1


def test_a_hidden_turn_that_the_round_passed_by_is_owed():
    fight = Skirmish()
    fight.person("ana", rolled=6)
    fight.foes("ghost", rolled=1, is_hidden=True)
    fight.pass_turn("ana")
    assert (fight.fight.round, fight.order()) == (2, ["ghost", "ana"])
    fight.pass_turn("ghost")
    assert fight.order() == ["ana", "ghost"]


def test_the_revealed_are_numbered_after_those_in_the_open():
    fight = Skirmish()
    fight.foes("first", count=3, is_hidden=True)
    fight.foes("second", count=2, is_hidden=True)
    fight.foes("open", count=2)
    fight.take(ranks.set_hidden(fight.fight, fight.unit("second"), False))
    assert sorted(each.number for each in fight.fight.in_the_open().everyone()) == [1, 2, 3, 4]


@pytest.mark.parametrize(("has_acted", "last_round"), [(False, 2), (True, 3)])
def test_a_condition_lasts_for_that_many_of_its_bearers_turns(has_acted, last_round):
    fight = Skirmish()
    fight.person("ana", rolled=6)
    fight.person("ben", rolled=1)
    if has_acted:
        fight.pass_turn("ana")
    fight.take(rounds.add_condition(fight.rules, fight.fight, fight["ana"], "stunned", 2))
    fight.take(rounds.add_condition(fight.rules, fight.fight, fight["ana"], "On fire", 0))
    while fight["ana"].sheet.conditions:
        fight.pass_turn(fight.order()[0])
    assert fight.fight.round == last_round + 1
    assert rounds.conditions_of(fight.rules, fight.fight, fight["ana"]) == [
        ("On fire", "On fire", 0)
    ]
    assert "ana: Stunned ends." in fight.told
