import re
from pathlib import Path

import pytest

from rules import RulesError
from rules.advancement import (
    LaterLife,
    foe_experience,
    improvement_chance,
    next_rank,
    roll_improvement,
    share,
    treasure_experience,
    with_rank,
)
from rules.creation import ROLL_FOR_ME, roll_life
from rules.dice import TypedDice
from rules.rulesets import RulesetError, shipped_ruleset, shipped_ruleset_ids, with_section
from rules.sheets import Sheet, stock_sheet
from tests.rules.examples import MARCHES

MANUAL = Path(__file__).parents[3] / "docs" / "advancement.md"
SHEET = Sheet(attributes={"strength": 10, "wits": 12}, skills={"sword": 2, "lore": 3})


def marches_with(settings):
    return with_section(MARCHES, "advancement", f"advancement: {settings}")


def live(ruleset, sheet, past, years, seed):
    past, agenda, until = list(past), (), sheet.age + years
    for number in range(100):
        step, sheet = LaterLife(ruleset, sheet, past, agenda).take(
            ROLL_FOR_ME, seed=f"{seed}/{number}"
        )
        past.append(step)
        agenda = step.agenda
        if sheet.age >= until and not agenda:
            return sheet, past
    raise AssertionError("The years never passed.")


def test_the_next_rank_costs_three_times_itself_unless_the_rules_differ():
    assert [next_rank(MARCHES, SHEET, key).cost for key in ("climb", "sword", "lore")] == [3, 9, 12]
    assert next_rank(marches_with("{cost: cost * level}"), SHEET, "lore").cost == 2 * 15


def test_powers_advance_like_skills_but_a_new_one_needs_the_rules_leave():
    charmer = SHEET.changed(characteristics={"path": ("charmer",)})
    assert "Only the GM" in next_rank(MARCHES, charmer, "charm").closed
    generous = marches_with("{new_powers: true}")
    assert next_rank(generous, SHEET, "charm").closed == "It is for Snake Charmers."
    assert not next_rank(generous, charmer, "charm").closed

    adept = with_rank(MARCHES, charmer, "charm", 1)
    assert (adept.powers, adept.skills) == ({"charm": 1}, SHEET.skills)
    assert (next_rank(MARCHES, adept, "charm").cost, next_rank(MARCHES, adept, "charm").closed) == (
        6,
        "",
    )


def test_an_improvement_roll_must_reach_its_target_and_stops_at_the_maximum():
    afters = [roll_improvement(MARCHES, SHEET, "sword", TypedDice([n])).after for n in (14, 15)]
    assert afters == [2, 3]
    assert improvement_chance(MARCHES, SHEET, "sword") == pytest.approx(6 / 20)

    leaps = marches_with("{improvement: {dice: d100 + attribute, target: 5 * level, ranks: 3}}")
    assert roll_improvement(leaps, SHEET, "lore", TypedDice([63])).after == 4
    with pytest.raises(RulesError, match="Rank 4 is the highest"):
        roll_improvement(leaps, with_rank(leaps, SHEET, "lore", 4), "lore", TypedDice([63]))


def test_what_foes_and_treasure_are_worth():
    ogre = stock_sheet(MARCHES, "ogre")
    assert foe_experience(MARCHES, ogre) == 4
    assert foe_experience(marches_with("{foe: health / 10 + wits}"), ogre) == 13
    assert treasure_experience(MARCHES, 1290) == 12
    assert share(10, 4) == 3


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ("{cost: 3 * rnak}", "Did you mean “rank”"),
        ("{cost: d6}", "cannot roll dice"),
        ("{modes: [marks_on_use, marks_on_failure]}", "one of marks_on_use"),
        ("{modes: [years]}", "needs `years`"),
        ("{years: {term: [nap]}}", "nap"),
        ("{years: {term: [study], without: {event: [fued]}}}", "Did you mean “feud”"),
        ("{years: {term: [event]}}", "must begin with"),
        ("{years: {term: [study], counts: {count.naps: 1}}}", "count.naps"),
    ],
)
def test_a_mistake_in_the_section_is_named(settings, problem):
    with pytest.raises(RulesetError, match=problem):
        marches_with(settings)


def test_the_manual_states_the_defaults():
    example, *_ = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    assert with_section(MARCHES, "advancement", example).advancement == MARCHES.advancement


def test_a_later_term_remembers_the_career_and_cannot_be_stopped():
    ruleset = shipped_ruleset("starfarer")
    life = roll_life(ruleset, 1)
    keys = {option.key for option in LaterLife(ruleset, life.sheet, life.steps).prompt.options}
    assert "stay" in keys
    assert not {"stop", "work"} & keys


def test_later_years_bring_only_their_own_ageing():
    ruleset = shipped_ruleset("starfarer")
    copied = Sheet(age=50, attributes=dict.fromkeys(ruleset.attributes, 9))
    sheet, past = live(ruleset, copied, (), 6, seed=1)
    assert past[-1].age == sheet.age
    declines = sum(getattr(e, "table", "") == "decline" for step in past for e in step.effects)
    assert declines == sum(age % 3 == 1 for age in range(51, sheet.age + 1))


@pytest.mark.parametrize("name", shipped_ruleset_ids())
def test_every_shipped_ruleset_can_advance_its_characters(name):
    ruleset = shipped_ruleset(name)
    for key in ruleset.stock:
        assert foe_experience(ruleset, stock_sheet(ruleset, key)) > 0
    for seed in range(5):
        life = roll_life(ruleset, seed)
        for key in life.sheet.skills:
            assert 0 < improvement_chance(ruleset, life.sheet, key) <= 1
        if ruleset.advancement.years:
            options = LaterLife(ruleset, life.sheet.changed(age=30), life.steps).prompt.options
            assert "stop" not in {option.key for option in options}
            older, _ = live(ruleset, life.sheet.changed(age=30), life.steps, 4, seed)
            assert sum(older.skills.values()) > sum(life.sheet.skills.values())
