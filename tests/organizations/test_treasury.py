import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import DatabaseError, transaction

from organizations.actions.growth import buy_points, raise_area
from organizations.actions.treasury import (
    add_income,
    pay_in,
    pay_out,
    reverse_row,
    spend,
    transfer,
)
from organizations.ledger import ledger_of
from organizations.models import Asset, LedgerRow
from tests.cast import browser_of
from tests.organizations.money import books, company, house, last_row, purse


def test_money_moves_between_purse_and_treasury_and_is_never_overdrawn(table):
    uid, hero = company(table), table.blank(table.ana, money=100)
    hers = {"actor": table.ana, "uid": uid, "character_uid": hero.entry.uid}
    pay_in(**hers, amount=70)
    pay_out(**hers, amount=20)
    with pytest.raises(ValidationError, match="takes 51 credits, and Blank has 50"):
        pay_in(**hers, amount=51)
    with pytest.raises(ValidationError, match="Our organization has 50 credits"):
        pay_out(**hers, amount=51)
    with pytest.raises(ValidationError, match="whole number from 1"):
        pay_in(**hers, amount=-5)
    assert (purse(hero), books(table, uid).balance) == (50, 50)
    assert "Blank paid 70 credits" in table.page(table.ben, "log")


def test_a_mistake_is_reversed_once_by_a_further_row(table):
    uid, hero = company(table, 100), table.blank(table.ana)
    pay_out(actor=table.ana, uid=uid, character_uid=hero.entry.uid, amount=30)
    mistake = last_row()
    with pytest.raises(PermissionDenied):
        reverse_row(actor=table.ben, uid=mistake)
    reverse_row(actor=table.ana, uid=mistake)
    for row, why in [(mistake, "reversed already"), (last_row(), "itself a reversal")]:
        with pytest.raises(ValidationError, match=why):
            reverse_row(actor=table.gm, uid=row)
    rows = ledger_of(table.ana, books(table, uid).organization)
    assert [(row.amount, row.balance) for row in rows] == [(30, 100), (-30, 70), (100, 100)]
    assert purse(hero) == 0
    with pytest.raises(DatabaseError, match="never change"), transaction.atomic():
        LedgerRow.objects.update(amount=1)


def test_a_transfer_is_reversed_on_both_sides_if_the_money_is_still_there(table):
    ours, bens = company(table, 100), house(table, table.ben)
    transfer(actor=table.ana, uid=ours, to_uid=bens, amount=60)
    arrival = last_row()
    spend(actor=table.ben, uid=bens, amount=1, note="Tea")
    with pytest.raises(ValidationError, match="House Vane has 59"):
        reverse_row(actor=table.gm, uid=arrival)
    assert (books(table, ours).balance, books(table, bens).balance) == (40, 59)
    add_income(actor=table.gm, uid=bens, amount=1)
    reverse_row(actor=table.gm, uid=arrival)
    assert (books(table, ours).balance, books(table, bens).balance) == (100, 0)


def test_a_houses_money_is_for_those_who_run_it(table):
    bens = house(table, table.ben)
    add_income(actor=table.gm, uid=bens, amount=4321)
    assert "4,321" in table.page(table.ben, "treasury", bens)
    assert "4,321" in table.page(table.ben, "log")
    for other in (table.ana, table.spectator):
        assert "treasury.earned" not in table.kinds_seen_by(other)
        assert not LedgerRow.objects.visible_to(other)
        for page in ("treasury", "contracts"):
            assert browser_of(other).get(table.url(page, bens)).status_code == 404
    assert table.post(table.ana, "spend", bens, amount=1, note="Tea").status_code == 404


def test_a_hidden_sender_stays_nameless_and_cannot_be_paid(table):
    ours, cabal = company(table), house(table, table.gm, "The Cabal", "gm")
    add_income(actor=table.gm, uid=cabal, amount=50)
    transfer(actor=table.gm, uid=cabal, to_uid=ours, amount=50)
    seen = table.page(table.ana, "treasury", ours) + table.page(table.ana, "log")
    assert "received 50 credits from another organization" in seen
    assert "Cabal" not in seen
    assert "Transfer: The Cabal" in table.page(table.gm, "treasury", ours)
    assert table.post(table.ana, "transfer", ours, to=cabal, amount=1).status_code == 404


def test_money_buys_points_that_raise_an_approved_charter_and_its_upkeep(table):
    uid = company(table, 10_000)
    raise_area(actor=table.ana, uid=uid, area="arms", to=4)
    raise_area(actor=table.ana, uid=uid, area="arms", to=5)
    raise_area(actor=table.ana, uid=uid, area="transport", to=1)
    with pytest.raises(ValidationError, match="is at 1 now"):
        raise_area(actor=table.ben, uid=uid, area="transport", to=1)
    with pytest.raises(ValidationError, match="Buy points first"):
        raise_area(actor=table.ana, uid=uid, area="transport", to=2)
    with pytest.raises(ValidationError, match="takes 15,000 credits"):
        buy_points(actor=table.ana, uid=uid, points=3)
    buy_points(actor=table.ana, uid=uid, points=2)
    reverse_row(actor=table.gm, uid=last_row())
    assert books(table, uid).charter.left == 0

    buy_points(actor=table.ana, uid=uid, points=2)
    raise_area(actor=table.ana, uid=uid, area="transport", to=2)
    with pytest.raises(ValidationError, match="put into an area"):
        reverse_row(actor=table.gm, uid=last_row())
    grown = books(table, uid)
    assert Asset.objects.filter(unlock__startswith="transport.2").exists()
    assert (grown.balance, grown.charter.spent, grown.dues[1].amount) == (0, 18, -5400)
    assert "raised Transport to 2" in table.page(table.ben, "log")
