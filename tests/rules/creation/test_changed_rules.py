import json

import pytest

from rules.creation import ROLL_FOR_ME, replay, roll_life
from rules.errors import RulesError
from rules.rulesets import Ruleset


def edited(ruleset, *, old, new):
    document = ruleset.to_document()
    assert old in document
    return Ruleset.from_document(document.replace(old, new))


def with_steps(ruleset, **steps):
    data = json.loads(ruleset.to_document())
    data["lifepath"]["steps"] |= steps
    return Ruleset.from_document(json.dumps(data))


def test_a_house_rule_leaves_past_steps_alone_and_governs_the_next(adult):
    before = adult.sheet
    adult.ruleset = edited(adult.ruleset, old='"years":6', new='"years":9')
    adult.ruleset = edited(adult.ruleset, old='"years":4', new='"years":5')
    assert adult.sheet == before
    adult.answer("college", "engineering", "civic", ROLL_FOR_ME)
    assert adult.sheet.age == 23


def test_replay_refuses_a_skill_that_is_gone(adult):
    adult.ruleset = edited(adult.ruleset, old="blades", new="swords")
    with pytest.raises(RulesError, match=r"Step 6 \(Background\).*no “blades” among its skills"):
        replay(adult.ruleset, adult.steps)


def test_a_choice_that_is_gone_is_reported_not_swapped(adult):
    adult.answer("work", "trader")
    adult.ruleset = edited(adult.ruleset, old='"trader":', new='"merchant":')
    with pytest.raises(RulesError, match="no longer have “Trader”"):
        adult.answer(ROLL_FOR_ME)


def test_replay_refuses_a_repeated_step(adult):
    with pytest.raises(RulesError, match="does not follow"):
        replay(adult.ruleset, [*adult.steps, adult.steps[-1]])


def test_rules_that_loop_are_refused(newborn):
    ruleset = with_steps(newborn.ruleset, born={"kind": "require", "test": "1", "then": ["born"]})
    with pytest.raises(RulesError, match="loop at “born”"):
        roll_life(ruleset, 1)


def test_a_life_that_never_ends_is_refused(newborn):
    ruleset = with_steps(newborn.ruleset, born={"kind": "repeat", "steps": ["name"]})
    with pytest.raises(RulesError, match="at most 500 steps"):
        roll_life(ruleset, 1)


def test_a_grant_stops_at_the_limits(newborn):
    windfall = {"kind": "grant", "skills": {"pilot": 20}, "attributes": {"luck": 20}, "money": -5}
    newborn.ruleset = with_steps(newborn.ruleset, born=windfall)
    newborn.answer("Ines", "pale")
    sheet = newborn.sheet
    assert (sheet.skills, sheet.attributes, sheet.money) == ({"pilot": 8}, {"luck": 15}, 0)


def test_a_throw_tells_the_sides_of_its_dice(newborn):
    ruleset = with_steps(newborn.ruleset, born={"kind": "grant", "money": "2d4 + 1d20"})
    throws = [throw for step in roll_life(ruleset, 1).steps for throw in step.dice]
    assert {throw.expression: throw.sides for throw in throws}["2d4 + 1d20"] == 20
    assert all(1 <= face <= throw.sides for throw in throws for face in throw.faces)
