"""What the tests of money share. Starfarer's first month has 30 days."""

from campaigns.actions.entries import add_entry
from organizations.actions.charters import approve_charter, found_organization, rate_area
from organizations.actions.treasury import add_income
from organizations.models import LedgerRow, Organization
from organizations.treasury import Books
from play.actions.clock import move_clock


def company(table, funds=0, *, approved=True):
    """The party's, with 6 points spent: 1,800 of upkeep, of which the patron pays 1,206."""
    uid = found_organization(actor=table.ana).entry.uid
    rate_area(actor=table.ana, uid=uid, area="arms", value=3)
    approve_charter(actor=table.gm, uid=uid, approved=approved)
    if funds:
        add_income(actor=table.gm, uid=uid, amount=funds)
    return uid


def house(table, owner, name="House Vane", visibility="players"):
    entry = add_entry(owner, "organization", name, visibility=visibility)
    entry.owner = None if owner.is_gm else owner
    entry.save()
    return Organization.objects.create(entry=entry, is_party=False).entry.uid


def books(table, uid):
    table.refresh()
    return Books.find(table.gm, uid)


def last_row():
    return LedgerRow.objects.latest("pk").uid


def purse(character):
    character.refresh_from_db()
    return character.sheet.money


def wait(table, days):
    move_clock(actor=table.gm, amount=days, unit="day")
