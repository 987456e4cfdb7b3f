import pytest

from rules.creation import ROLL_FOR_ME, Concept, Offer, Offers, aim_for, replay, roll_life, take
from rules.errors import RulesError
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids
from rules.sheets import rule_breaks
from tests.rules.examples import MARCHES

STARFARER = shipped_ruleset("starfarer")
PILOT = Concept({"pilot": 5, "astrogation": 3, "firearms": 2}, age=30)


def aim(concept, ruleset=STARFARER, method=None, seed=1, **more):
    return aim_for(ruleset, concept, seed=seed, start=replay(ruleset, (), method=method), **more)


@pytest.mark.parametrize("method", ["lifepath", "determined"])
def test_a_reasonable_concept_is_reached(method):
    found = aim(PILOT, method=method)
    assert found.shortfalls == ()
    assert found.life.sheet.age == 30
    assert all(found.life.sheet.skills[key] >= rank for key, rank in PILOT.skills.items())


def test_point_buy_keeps_back_the_points_that_the_skills_need():
    skills = dict.fromkeys(list(STARFARER.skills)[:7], 4)
    assert aim(Concept(skills), method="points").shortfalls == ()


def test_a_power_is_reached_through_the_faith_and_path_that_it_needs():
    found = aim(Concept({"charm": 1}), MARCHES)
    assert found.shortfalls == ()
    assert found.life.sheet.characteristics["faith"] == ("muslim",)


@pytest.mark.parametrize("id", shipped_ruleset_ids())
def test_an_aimed_life_is_one_that_the_player_could_have_made(id):
    ruleset = shipped_ruleset(id)
    for key, method in ruleset.methods.items():
        if method.kind in ("guided", "determined"):
            model = roll_life(ruleset, 2, method=key).sheet
            life = aim(Concept(dict(list(model.skills.items())[:2])), ruleset, key).life
            assert life.finished
            assert rule_breaks(ruleset, life.sheet) == ()
            for number, step in enumerate(life.steps):
                before = replay(ruleset, life.steps[:number], method=key)
                answer = ROLL_FOR_ME if step.rolled else step.choice
                assert take(ruleset, before, answer, seed=1) == step


def test_what_is_out_of_reach_is_named():
    found = aim(Concept({"sword": 5}, age=20), MARCHES)
    assert found.shortfalls == ("Sword reached 3 of 5.", "Age came to 18, not 20.")


def test_the_same_request_gives_the_same_life():
    assert aim(PILOT) == aim(PILOT) != aim(PILOT, seed=2)


def test_steps_already_taken_and_the_campaigns_worlds_are_kept():
    empty = replay(STARFARER, ())
    named = replay(STARFARER, [take(STARFARER, empty, "Ines Okoro", seed=1)])
    offers = Offers((Offer("7", "Brine", tags=("ocean",)),))
    life = aim_for(STARFARER, PILOT, seed=1, offers=offers, start=named).life
    assert (life.sheet.name, life.homeworld_ref) == ("Ines Okoro", "7")


@pytest.mark.parametrize(
    ("concept", "method", "message"),
    [
        (Concept({"knit": 1}), None, "no “knit” among its skills"),
        (Concept({"lore": 5}), None, "Lore at 0 to 4, not 5"),
        (Concept(age=-3), None, "1 or more"),
        (Concept(age=300), None, "near age 300. The nearest is 18"),
        (Concept(), "random", "no choices to aim with"),
        (Concept(), "paper", "no choices to aim with"),
    ],
)
def test_an_impossible_request_says_why(concept, method, message):
    with pytest.raises(RulesError, match=message):
        aim(concept, MARCHES, method)
