import re

import pytest
from django.core.exceptions import ValidationError

from characters.models import CharacterOptions, StudyPlan
from play.actions.clock import move_clock
from play.actions.passing_years import let_years_pass, undo_passing
from play.forecasts import last_passing
from play.lapses import Lapse
from rules.families import Plan, Subject, pass_years
from tests.cast import sheet_of
from tests.organizations.money import books, company, wait


def preview(table, days):
    page = table.page(table.gm, "pass_time", days=days)
    return page, re.search(r'name="previewed" value="(\w+)"', page)[1]


def test_the_preview_is_what_then_happens(table):
    table.house_rule("tech_ceiling: {name: Ceiling, level: 4, notice: '0', drift: 1d1000}")
    uid, hurt = company(table, 10**6), table.blank(table.ana, damage=20)
    page, fingerprint = preview(table, 65)
    now = table.campaign.clock
    [bill] = Lapse(table.gm, now, now + 65 * 86_400).bills

    assert table.post(table.gm, "pass_time", days=65, previewed=fingerprint).status_code == 204
    assert "Constitution 60 → 80." in page
    assert sheet_of(hurt).damage == 0
    assert f"drifts from 4 to {CharacterOptions.of(table.campaign).ceiling}." in page
    assert (bill.months, bill.net) == (2, books(table, uid).balance - 10**6)


def test_a_stale_preview_passes_no_time(table):
    _, fingerprint = preview(table, 1)
    table.blank(table.ana, damage=20)
    before = table.campaign.clock
    answer = table.post(table.gm, "pass_time", days=1, previewed=fingerprint)
    assert (answer.status_code, table.campaign.clock) == (422, before)
    assert "Constitution 60 → 68." in answer.text


def test_turning_the_clock_back_and_forward_heals_once_unless_the_gm_says(table):
    hurt = table.blank(table.ana, damage=60)
    for days in (2, -3, 3):
        wait(table, days)
    assert sheet_of(hurt).damage == 44
    for amount in (-30, 36, 10):  # To the midnight that begins a new day.
        move_clock(actor=table.gm, amount=amount, unit="hour")
    assert sheet_of(hurt).damage == 36
    wait(table, -2)
    assert "passed 2 of these days before" in preview(table, 3)[0]
    move_clock(actor=table.gm, amount=1, unit="day", afresh=True)
    assert sheet_of(hurt).damage == 28


def test_nobody_dies_without_a_preview(table):
    dying = table.blank(table.ana, damage=81)
    move_clock(actor=table.gm, amount=15, unit="hour")
    with pytest.raises(ValidationError, match="Blank would die"):
        move_clock(actor=table.gm, amount=1, unit="hour")
    page, fingerprint = preview(table, 1)
    assert "Dies for want of first aid." in page
    table.post(table.gm, "pass_time", days=1, previewed=fingerprint)
    assert sheet_of(dying).dead


def test_study_counts_once_whether_days_or_years_pass(table):
    student, ruleset = table.blank(table.ana, age=20), table.campaign.ruleset
    plan = Plan(subjects=(Subject(skill="law", kind=next(iter(ruleset.study.kinds))),))
    StudyPlan.objects.store(student, plan)
    expected = pass_years(ruleset, student.sheet, plan, 2)
    let_years_pass(actor=table.gm, years=1)
    undo_passing(actor=table.gm, uid=last_passing(table.gm).uid)
    wait(table, 365)
    let_years_pass(actor=table.gm, years=1)
    assert expected.gains
    assert (sheet_of(student), StudyPlan.objects.plan_of(student)) == (
        expected.sheet,
        expected.plan,
    )
