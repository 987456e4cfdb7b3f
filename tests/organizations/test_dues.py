import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.sharing import restore_entry, trash_entry
from characters.actions.people import add_person
from organizations.actions.assets import add_asset
from organizations.actions.charters import approve_charter
from organizations.actions.dues import resume_dues, set_term
from organizations.actions.treasury import spend
from organizations.models import LedgerRow, Membership
from play.actions.passing_years import let_years_pass
from rules.rulesets import MOST_MONEY, shipped_ruleset
from tests.organizations.money import books, company, house, purse, wait

SHORTFALL = 1800 - 1206


def test_a_month_starts_where_the_calendar_says():
    calendar = shipped_ruleset("outremer").calendar
    for number in (-13, -1, 0, 1, 2, 11, 12, 10**7):
        start = calendar.month_start(number)
        assert calendar.format_date(start).startswith(f"1 {calendar.months[number % 12].name}")
        assert [calendar.month_number(start + step) for step in (-1, 0)] == [number - 1, number]


def test_dues_fall_at_each_months_start_from_approval_on(table):
    hero = table.blank(table.ana)
    uid = company(table, approved=False)
    wait(table, 30)
    approve_charter(actor=table.gm, uid=uid)
    set_term(actor=table.gm, uid=uid, field="income", value=50)
    wait(table, 29)
    assert not LedgerRow.objects.exists()
    page = table.page(table.ben, "treasury", uid)
    assert "Due on 1 Kindling 412 AL" in page
    assert "In 1 day," in page

    wait(table, 1)
    charged = dict(LedgerRow.objects.values_list("kind", "amount"))
    assert charged == {"standing": 50, "upkeep": -1800, "patron": 1206, "wage": -200}
    assert purse(hero) == 200
    assert "744 credits in debt" in table.page(table.ben, "treasury", uid)
    assert "744 credits in debt" in table.page(table.ben, "log")
    with pytest.raises(ValidationError, match="owes 744 credits"):
        spend(actor=table.ana, uid=uid, amount=1, note="Tea")


def test_a_month_is_charged_once_however_the_clock_swings(table):
    uid = company(table)
    for days in (-45, 45, 30, -30, 30, -400, 400):
        wait(table, days)
    assert books(table, uid).balance == -SHORTFALL
    wait(table, -30)
    assert "Due on 1 Kindling" in table.page(table.ana, "treasury", uid)
    resume_dues(actor=table.gm, uid=uid)
    wait(table, 30)
    assert books(table, uid).balance == -2 * SHORTFALL


def test_a_million_years_take_one_row_an_item_and_overflow_nothing(table):
    hero, calendar = table.blank(table.ana), table.campaign.ruleset.calendar
    uid, months = company(table), 10**6 * len(calendar.months)
    for term in ("income", "wage"):
        set_term(actor=table.gm, uid=uid, field=term, value=MOST_MONEY)
    wait(table, 10**6 * sum(month.days for month in calendar.months))
    assert LedgerRow.objects.count() == 4
    assert purse(hero) == MOST_MONEY
    balance = months * (MOST_MONEY - SHORTFALL) - MOST_MONEY
    assert f"{balance:,} credits" in table.page(table.ana, "treasury", uid)


def test_hidden_secret_and_dead_members_leave_no_trace_in_the_sums(table):
    uid = company(table)
    spy, corpse = table.blank(table.ana), table.blank(table.ana, dead=True)
    lurker = add_person(table.gm, spy.sheet, visibility="gm")
    organization = books(table, uid).organization
    for character in (spy, corpse, lurker):
        Membership.objects.update_or_create(
            organization=organization, character=character, defaults={"is_secret": character == spy}
        )
    wait(table, 30)
    assert books(table, uid).balance == -SHORTFALL
    assert [purse(each) for each in (spy, corpse, lurker)] == [0, 0, 0]


def test_specialists_draw_wages_unless_they_are_hidden(table):
    for uid in (company(table), house(table, table.ben)):
        for is_hidden in (False, True):
            add_asset(actor=table.gm, uid=uid, title="Doc", kind="specialist", is_hidden=is_hidden)
        for reader in (table.gm, table.ben):
            assert "1 × 400" in table.page(reader, "treasury", uid)
    wait(table, 30)
    assert LedgerRow.objects.filter(kind="specialists").balance() == -400


def test_years_that_pass_bring_their_dues_and_leave_the_wages_in_the_purse(table):
    hero = table.blank(table.ana, age=30)
    uid, months = company(table), 2 * len(table.campaign.ruleset.calendar.months)
    let_years_pass(actor=table.gm, years=2)
    assert books(table, uid).balance == -months * (SHORTFALL + 200)
    assert (purse(hero), hero.sheet.age) == (months * 200, 32)


def test_years_that_would_bring_debt_can_break_even_and_the_next_month_is_due(table):
    uid = company(table)
    assert 'name="breaks_even" checked' in table.page(table.gm, "pass_years", years=17)
    let_years_pass(actor=table.gm, years=17, breaks_even=True)
    assert books(table, uid).balance == 0
    wait(table, table.campaign.ruleset.calendar.months[0].days)
    assert books(table, uid).balance == -SHORTFALL


def test_time_in_the_trash_is_free(table):
    uid = company(table)
    wait(table, 1)
    trash_entry(actor=table.gm, uid=uid)
    wait(table, 100)
    restore_entry(actor=table.gm, uid=uid)
    wait(table, 1)
    assert books(table, uid).balance == 0
