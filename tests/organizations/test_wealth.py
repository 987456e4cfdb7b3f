import pytest
from django.core.exceptions import ValidationError

from organizations.actions import wealth
from organizations.actions.growth import buy_points
from organizations.actions.treasury import add_income, spend, transfer
from organizations.models import LedgerRow
from rules.dice import TypedDice
from rules.rulesets import WealthRules
from tests.organizations.money import books, company, house, wait


@pytest.fixture
def uid(table):
    """Solvent, where prices from 1,250 to 4,999 take a check."""
    uid = company(table)
    wealth.choose_bookkeeping(actor=table.gm, uid=uid, is_abstract=True)
    return uid


def test_cheaper_is_free_and_dearer_lowers_it(table, uid):
    page = table.page(table.ana, "treasury", uid)
    assert "1,250 to 4,999 credits" in page
    assert "A check: 58.3%" in page
    assert spend(actor=table.ana, uid=uid, amount=1249, note="Rope")
    with pytest.raises(ValidationError, match="out of reach while its wealth is Solvent"):
        spend(actor=table.ana, uid=uid, amount=20_000, note="A ship")
    assert spend(actor=table.ana, uid=uid, amount=5000, note="A car")
    assert books(table, uid).level_name == "Scraping by"
    assert not LedgerRow.objects.exists()


def test_a_failed_check_stands_for_the_month(table, uid, monkeypatch):
    dice = TypedDice((3, 3, 3, 4))
    monkeypatch.setattr(wealth, "SystemDice", lambda: dice)
    suit = {"uid": uid, "amount": 1250, "note": "A suit"}
    assert not spend(actor=table.ana, **suit)
    with pytest.raises(ValidationError, match="next month"):
        spend(actor=table.ben, **suit)
    assert "6 on 2d6, needing 7" in table.page(table.ben, "treasury", uid)
    wait(table, 30)
    assert spend(actor=table.ben, **suit)
    assert books(table, uid).level_name == "Solvent"


def test_dues_and_income_add_up_to_levels_and_a_level_buys_points(table, uid):
    assert books(table, uid).months_covered == 2
    wait(table, 60)
    assert books(table, uid).level_name == "Solvent"
    wait(table, 31)
    assert (books(table, uid).level_name, books(table, uid).debt) == ("Broke", 232)
    add_income(actor=table.gm, uid=uid, amount=232 + 300 + 1250 + 5000)
    assert books(table, uid).level_name == "Prosperous"
    assert buy_points(actor=table.ana, uid=uid) == 1
    with pytest.raises(ValidationError, match="more than this level"):
        buy_points(actor=table.ana, uid=uid)


def test_sending_wealth_there_and_back_makes_none(table, uid):
    bens = house(table, table.ben)
    transfer(actor=table.ana, uid=uid, to_uid=bens)
    assert (books(table, uid).level, books(table, bens).balance) == (1, 1250)
    transfer(actor=table.ben, uid=bens, to_uid=uid, amount=1250)
    assert (books(table, uid).level, books(table, bens).balance) == (2, 0)


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        ({"levels": [{"name": "A", "worth": 0}, {"name": "B", "worth": 0}]}, "each more than"),
        ({"start": 9}, "highest level is 4"),
        ({"roll": "d6 + luck"}, "only dice and numbers"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(rules, why):
    with pytest.raises(ValueError, match=why):
        WealthRules(**rules)
