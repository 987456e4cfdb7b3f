import pytest

from rules import RulesError
from rules.families import Plan, Subject, check_plan, hours_to_next_rank, pass_years, yearly_hours
from rules.rulesets import shipped_ruleset, with_section
from rules.sheets import Sheet
from tests.rules.examples import MARCHES

DYNASTY = shipped_ruleset("dynasty")
ADULT = Sheet(age=30)  # 200 hours a year


def plan(**kinds):
    return Plan(subjects=tuple(Subject(skill=skill, kind=kind) for skill, kind in kinds.items()))


@pytest.mark.parametrize(
    ("kind", "hours"), [("taught", 200), ("self_study", 400), ("intensive", 100), ("job", 800)]
)
def test_the_given_rates(kind, hours):
    farming, climbing = plan(farming=kind), plan(climb=kind)
    assert yearly_hours(DYNASTY, ADULT) == 200
    assert pass_years(DYNASTY, ADULT, farming, 4).gains == {"farming": (0, 800 // hours)}
    assert hours_to_next_rank(DYNASTY, ADULT, farming, farming.subjects[0]) == hours
    assert hours_to_next_rank(MARCHES, ADULT, climbing, climbing.subjects[0]) == hours


def test_spare_hours_carry_over_so_single_years_add_up_to_many():
    start = plan(farming="job", music="self_study", accounts="taught")
    sheet, studied = Sheet(age=3), start
    for _ in range(30):
        passage = pass_years(DYNASTY, sheet, studied, 1)
        sheet, studied = passage.sheet, passage.plan
    at_once = pass_years(DYNASTY, Sheet(age=3), start, 30)
    assert (sheet, studied) == (at_once.sheet, at_once.plan)
    # Of 7,050 hours, 2,000 master Accounts, and the other two skills share the rest.
    assert sheet.skills == {"farming": 3, "music": 6, "accounts": 10}


def test_hours_left_from_creation_count_once():
    sheet = ADULT.changed(trackers={"spare_hours": 150})
    passage = pass_years(DYNASTY, sheet, plan(farming="job"), 1)
    assert passage.gains == {"farming": (0, 1)}
    assert (passage.sheet.trackers, passage.plan.spare) == ({"spare_hours": 0}, {"farming": 0})


def test_age_and_personality_set_the_hours():
    assert [yearly_hours(DYNASTY, Sheet(age=age)) for age in (5, 6, 12, 70)] == [0, 150, 350, 100]
    driven = ADULT.changed(characteristics={"personality": ("driven",)}, advantages={"memory": 1})
    assert yearly_hours(DYNASTY, driven) == 340


def test_a_mastered_or_removed_skill_leaves_its_hours_to_the_others():
    sheet = ADULT.changed(skills={"farming": 10})
    passage = pass_years(DYNASTY, sheet, plan(farming="job", gone="job", music="taught"), 2)
    assert passage.gains == {"music": (0, 2)}


def test_by_default_each_rank_costs_more():
    assert pass_years(MARCHES, ADULT, plan(climb="taught"), 2).gains == {"climb": (0, 3)}


def test_the_dead_neither_age_nor_learn():
    dead = ADULT.changed(dead=True)
    assert pass_years(DYNASTY, dead, plan(farming="taught"), 9).sheet == dead


@pytest.mark.parametrize(("age", "expected"), [(15, False), (16, True), (17, True), (18, False)])
def test_coming_of_age(age, expected):
    assert pass_years(DYNASTY, Sheet(age=age), Plan(), 2).comes_of_age == expected


@pytest.mark.parametrize(
    ("subjects", "message"),
    [
        (plan(farming="osmosis").subjects, "kind of study for Farming"),
        (plan(flying="job").subjects, "no “flying”"),
        (plan(farming="job").subjects * 2, "twice"),
    ],
)
def test_a_bad_plan_is_refused(subjects, message):
    with pytest.raises(RulesError, match=message):
        check_plan(DYNASTY, ADULT, Plan(subjects=subjects))


@pytest.mark.parametrize(
    ("section", "text", "message"),
    [
        ("study", "personality: {faith.muslin: 5}", "Did you mean “faith.muslim”"),
        ("study", "ages: [{age: 9, hours: 1}, {age: 6, hours: 1}]", "youngest to oldest"),
        ("inheritance", "inherited: [peeple]", "Did you mean “people”"),
        ("inheritance", "attribute: mother", "“mother” is not among"),
    ],
)
def test_mistakes_in_the_rules_are_named(section, text, message):
    with pytest.raises(RulesError, match=message):
        with_section(MARCHES, section, f"{section}:\n  {text}")
