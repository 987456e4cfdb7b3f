import pytest
from django.core.exceptions import ValidationError

from campaigns.models import Entry
from characters.actions.families import plan_study
from characters.actions.sheets import edit_sheet
from characters.models import Character, StudyPlan
from play.actions.advancement import years
from play.actions.advancement.awards import award_years
from play.actions.passing_years import let_years_pass, undo_passing
from play.forecasts import last_passing
from play.models import Progress
from rules.families import Subject


@pytest.fixture
def uid(table):
    uid = table.pilot.entry.uid
    edit_sheet(actor=table.gm, uid=uid, field="age", value=30)
    plan_study(actor=table.ana, uid=uid, subjects=[Subject(skill="pilot", kind="self_study")])
    return uid


def state(table):
    pilot = Character.objects.get(pk=table.pilot.pk)
    people = Entry.objects.visible_to(table.gm).filter(kind="person")
    return {
        "sheet": pilot.sheet,
        "progress": Progress.of(pilot).of_years,
        "plan": StudyPlan.objects.plan_of(pilot),
        "people": sorted(person.title for person in people),
        "clock": table.campaign.clock,
    }


def test_later_steps_are_undone_one_by_one_and_then_roll_the_same(table, uid):
    award_years(actor=table.gm, uids=[uid], years=16)
    before = state(table)
    years.roll_the_years(actor=table.ana, uid=uid)
    after, last = state(table), table.pilot.later_steps.last().step["text"]
    assert len(after["people"]) > len(before["people"])
    assert last in table.page(table.ben, "character", uid).replace("&#x27;", "'")

    for _ in table.pilot.later_steps.all():
        years.undo_step(actor=table.ana, uid=uid)

    assert state(table) == before
    with pytest.raises(ValidationError, match="no step of their own"):
        years.undo_step(actor=table.ana, uid=uid)
    years.roll_the_years(actor=table.ana, uid=uid)
    assert state(table) == after


def test_years_that_passed_join_the_life_and_can_be_undone(table, uid):
    before = state(table)
    let_years_pass(actor=table.gm, years=3)
    assert "3 years went by, and study took Pilot to 2." in table.page(table.ben, "character", uid)
    with pytest.raises(ValidationError, match="no step of their own"):
        years.undo_step(actor=table.ana, uid=uid)

    passing = last_passing(table.gm).uid
    undo_passing(actor=table.gm, uid=passing)

    assert state(table) == before
    assert "went by" not in table.page(table.ben, "character", uid)
    with pytest.raises(ValidationError, match="no longer the latest"):
        undo_passing(actor=table.gm, uid=passing)


def test_years_that_were_given_do_not_age_anyone_twice(table, uid):
    award_years(actor=table.gm, uids=[uid], years=2)
    years.rest(actor=table.ana, uid=uid)
    assert "Already given 2 of these years" in table.page(table.gm, "pass_years", years=5)
    ages = []
    for count in (5, 1):
        let_years_pass(actor=table.gm, years=count)
        ages.append(state(table)["sheet"].age)
    assert ages == [35, 36]


def test_the_party_can_live_the_years_that_pass_for_everyone_else(table, uid):
    npc = table.blank(table.gm, age=50)
    Entry.objects.filter(pk=npc.pk).update(owner=None)
    let_years_pass(actor=table.gm, years=4, lived=True)
    npc.refresh_from_db()
    assert (state(table)["sheet"].age, npc.sheet.age) == (30, 54)
    years.rest(actor=table.ana, uid=uid)
    assert state(table)["sheet"].age == 34

    with pytest.raises(ValidationError, match="has lived on since"):
        undo_passing(actor=table.gm, uid=last_passing(table.gm).uid)
    years.undo_step(actor=table.ana, uid=uid)
    undo_passing(actor=table.gm, uid=last_passing(table.gm).uid)
    assert not Progress.of(table.pilot).has_years_to_live
