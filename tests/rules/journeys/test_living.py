from itertools import pairwise

import pytest

from rules.families import Plan, Subject, pass_years
from rules.journeys import Lived, live_through
from rules.rulesets import shipped_ruleset
from rules.sheets import Sheet, Wound

GRIT, DYNASTY = shipped_ruleset("grit"), shipped_ruleset("dynasty")
PLAN = Plan(subjects=(Subject(skill="law", kind=next(iter(DYNASTY.study.kinds))),))
CLERK = Sheet(age=20, attributes=dict.fromkeys(DYNASTY.attributes, 10))


@pytest.mark.parametrize("seed", "abcd")
def test_small_steps_come_to_the_same_as_one_large_one(seed):
    gash = Wound(name="Gash", location="arms", points=14, severity="serious", open=True)
    sheet = Sheet(
        age=20,
        attributes=dict.fromkeys(GRIT.attributes, 10),
        wounds={"1": gash, "2": gash},
        conditions={"weary": 3},
        damage=20,
    )
    stepped = start = Lived(sheet, PLAN)
    for first, last in pairwise([1, 2, 3, 10, 31, 59, 60, 61, 359, 400]):
        stepped = live_through(GRIT, stepped, seed, range(first, last))
    assert stepped == live_through(GRIT, start, seed, range(1, 400))
    assert stepped.sheet.dead or (stepped.sheet.age, stepped.sheet.injury) == (21, 0)


def test_a_year_of_days_teaches_and_ages_as_a_year_does():
    year = pass_years(DYNASTY, CLERK, PLAN, 1)
    lived = live_through(DYNASTY, Lived(CLERK, PLAN), "", range(1, 366))
    assert year.gains
    assert (lived.sheet, lived.plan) == (year.sheet, year.plan)
    assert live_through(DYNASTY, Lived(CLERK, PLAN), "", range(1, 365)).sheet.age == 20


def test_years_lived_ahead_neither_age_nor_teach_again():
    lived = live_through(DYNASTY, Lived(CLERK, PLAN, years_ahead=1), "", range(1, 366))
    assert lived == Lived(CLERK, PLAN)
