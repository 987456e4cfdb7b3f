import pytest

from rules import RulesError, harm
from rules.fights import aiming, arms, attacks, initiative, ranks
from rules.fights.foes import Foes, Sketch, pattern
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids
from tests.rules.fights.skirmish import Always, Skirmish


def confirm_all(fight, **change):
    for exchange in fight.fight.waiting():
        fight.take(attacks.confirm(fight.rules, fight.fight, exchange, fight.dice, **change))


@pytest.fixture
def fight():
    fight = Skirmish()
    kit = {"gear": {"rifle": 1, "grenade": 1, "knife": 1}, "skills": {"firearms": 2}}
    fight.person("ana", rolled=6, sheet=kit)
    fight.foes("gang", "dock_tough", count=3)
    return fight


def test_a_hit_waits_for_the_gm_who_may_change_it(fight):
    fight.fire(*fight.plan("ana", fight["gang"]), quality=15)
    [waiting] = fight.fight.waiting()
    assert (waiting.blow.damage, fight.words("gang")[0]) == (35, "Unhurt")
    confirm_all(fight, damage=60)
    assert fight.words("gang") == ["Dead", "Unhurt", "Unhurt"]


def test_a_miss_needs_nothing_from_the_gm(fight):
    fight.fire(*fight.plan("ana", fight["gang"]), outcome="failure")
    assert (fight.fight.waiting(), fight.told[-1]) == ([], "ana misses Dock tough 1 with Rifle.")


def test_a_blast_is_one_roll_against_several_and_a_rifle_is_not(fight):
    gang = fight.fight.members(fight.unit("gang"))
    [shot] = fight.plan("ana", *gang, weapon="gear.grenade")
    fight.fire(shot)
    confirm_all(fight)
    assert fight.words("gang") == ["Down"] * 3
    with pytest.raises(RulesError, match="Rifle can strike one target at most"):
        fight.plan("ana", *gang, weapon="gear.rifle")


def test_a_group_shares_its_targets_out(fight):
    fight.person("ben")
    shots = fight.plan("gang", fight["ana"], fight["ben"], as_group=True)
    assert [(s.attacker.number, s.targets[0].name) for s in shots] == [
        (1, "ana"),
        (2, "ben"),
        (3, "ana"),
    ]


def test_range_hinders_a_shot_and_puts_a_knife_out_of_reach(fight):
    fight.take(ranks.move(fight.rules, fight.fight, fight.unit("gang"), 3))
    assert fight.plan("ana", fight["gang"])[0].modifiers == [("Range", -2)]
    assert arms.enemies(fight.rules, fight.fight, fight["gang"]) == []
    with pytest.raises(RulesError, match="out of ana’s reach"):
        fight.plan("ana", fight["gang"], weapon="gear.knife")


def test_a_player_moves_one_zone_a_turn(fight):
    with pytest.raises(RulesError, match="one zone in a turn"):
        ranks.use_move(fight.rules, fight.fight, fight["ana"], 2)
    moved = ranks.use_move(fight.rules, fight.fight, fight["ana"], 1)
    with pytest.raises(RulesError, match="one zone in a turn"):
        ranks.use_move(fight.rules, moved, fight["ana"], 1)


@pytest.mark.parametrize(("ruleset", "strikers"), [("grit", ["near"]), ("starfarer", [])])
def test_leaving_gives_free_attacks_where_the_rules_say(ruleset, strikers):
    fight = Skirmish(ruleset)
    fight.person("ana")
    fight.person("friend")
    fight.person("near", side="foes")
    fight.person("far", side="foes", unit={"zone": 1})
    fight.person("unseen", side="foes", unit={"is_hidden": True})
    openings = ranks.provoke(fight.rules, fight.fight, fight.unit("ana"), "free").fight.waiting()
    assert [fight.fight.combatants[each.attacker].name for each in openings] == strikers


def test_under_wounds_a_player_is_asked_to_defend_unless_they_have_said_how():
    fight = Skirmish("grit")
    fight.person("ana")
    fight.person("thug", side="foes")
    [shot], played = fight.plan("thug", fight["ana"]), {fight["ana"].key}
    fight.fire(shot, outcome="failure", played=played)
    [asked] = fight.fight.waiting()
    assert (asked.waits_for, fight.told[-1][:16]) == ("defence", "thug attacks ana")

    fight.fight = fight.fight.without_exchange(asked).with_combatant(fight["ana"], defence="dodge")
    fight.fire(shot, outcome="failure", played=played)
    assert (fight.fight.waiting(), fight.told[-2]) == ([], "ana defends: Dodge.")


def test_a_counterstrike_takes_the_action_and_lands_on_the_attacker():
    fight = Skirmish("grit")
    fight.person("ana")
    fight.person("thug", side="foes")
    fight.fire(*fight.plan("thug", fight["ana"]), outcome="botch", played={fight["ana"].key})
    [asked] = fight.fight.waiting()
    counter = next(d for d in attacks.defences(fight.rules, fight.fight, asked) if d.takes_action)
    best = asked.result.model_copy(update={"outcome": "critical", "success": True})
    check = best.as_check(fight.rules.system)
    fight.take(attacks.defend(fight.rules, fight.fight, asked, counter, check, Always(4)))
    assert [each.target for each in fight.fight.waiting()] == [fight["thug"].key]
    assert initiative.slots_left(fight.rules, fight.fight, fight["ana"]) == []


def test_the_dying_lose_their_turns_and_sink_each_round_until_first_aid():
    fight = Skirmish()
    fight.person("ana")
    fight.person("ben", sheet={"damage": 85})
    assert fight.order() == ["ana"]
    fight.pass_turn("ana")
    assert fight["ben"].sheet.damage == 86
    assert attacks.patients(fight.rules, fight.fight, fight["ana"]) == [fight["ben"]]
    fight.take(attacks.give_aid(fight.rules, fight.fight, fight["ben"], None))
    fight.pass_turn("ana")
    assert (fight["ben"].sheet.damage, fight.words("ben")) == (86, ["Down"])


def test_a_crew_acts_for_its_vehicle_moves_with_it_and_is_safe_inside(fight):
    fight.foes("car", "carrier", side="party")
    assert "car" in fight.order()
    fight.take(ranks.board(fight.fight, fight["ana"], fight["car"], "gunner"))
    assert "car" not in fight.order()
    assert fight.plan("ana", fight["gang"])[0].arm.name == "Autocannon"
    assert arms.enemies(fight.rules, fight.fight, fight["gang"]) == [fight["car"]]
    fight.take(ranks.move(fight.rules, fight.fight, fight.unit("ana"), 1))
    assert (fight.unit("ana").zone, fight.unit("car").zone) == (1, 1)
    fight.fight = fight.fight.with_combatant(
        fight["car"], sheet=fight["car"].sheet.changed(damage=25)
    )
    [dented] = attacks.patients(fight.rules, fight.fight, fight["ana"])
    fight.take(attacks.give_aid(fight.rules, fight.fight, dented, None))
    assert fight["car"].sheet.damage == 15
    fight.person("ben")
    with pytest.raises(RulesError, match="ana is at that station"):
        ranks.board(fight.fight, fight["ben"], fight["car"], "gunner")


def test_an_improvised_vehicle_has_its_hull_gun_and_stations():
    rules = shipped_ruleset("starfarer")
    sketch = Sketch(kind="vehicle", grade="veteran", weapon="rifle", armour=4, health=77)
    truck = pattern(rules, Foes(name="Gun truck", sketch=sketch))
    assert {key: each.skill for key, each in truck.stations.items()} == {
        "driver": "drive",
        "gunner": "firearms",
    }
    assert [arm.name for arm in harm.weapons(rules, truck.sheet)] == ["Rifle"]
    assert (truck.sheet.fixed, truck.sheet.skills["firearms"]) == ({"constitution": 77}, 3)


@pytest.mark.parametrize("ruleset", shipped_ruleset_ids())
def test_an_improvised_foe_can_strike_and_be_struck_under_every_ruleset(ruleset):
    fight = Skirmish(ruleset)
    fight.foes("Red", sketch=Sketch(kind="foe"))
    fight.foes("Blue", sketch=Sketch(kind="foe"), side="party")
    fight.fight = fight.fight.with_combatant(
        fight["Blue"], sheet=fight["Blue"].sheet.changed(out="stunned")
    )
    fight.fire(*fight.plan("Red", fight["Blue"]), outcome="critical", quality=20)
    confirm_all(fight, damage=8)
    assert fight["Blue"].sheet.injury > 0


def test_an_attack_with_no_roll_to_hit_cannot_be_approved_beforehand():
    game = Skirmish("freeform")
    game.person("Ada")
    game.person("Orc", side="foes")
    [shot] = game.plan("Orc", game["Ada"])
    fired = aiming.fire(
        game.rules, game.fight, shot, None, game.dice, key="a", played=(), is_approved=True
    )
    after = attacks.land_approved(game.rules, fired.fight, game.dice, played=()).fight
    assert [each.waits_for for each in after.waiting()] == ["confirmation"]
