import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from organizations.actions.contracts import Date, move_contract, offer_contract
from tests.organizations.money import books, company, wait

JOB = {"client": "The port", "task": "Find the barge", "pay": 900}


def test_a_contract_is_offered_accepted_and_paid_once(table):
    uid = company(table, approved=False)
    job = offer_contract(actor=table.gm, uid=uid, due=Date(3, 2, 412), **JOB).uid
    page = table.page(table.ana, "contracts", uid)
    assert "by 3 Shelter 412 AL" in page
    assert "32 days left" in page
    with pytest.raises(ValidationError, match="not been accepted"):
        move_contract(actor=table.gm, uid=job, state="done")
    move_contract(actor=table.ana, uid=job, state="accepted")
    with pytest.raises(PermissionDenied):
        move_contract(actor=table.ana, uid=job, state="done")
    move_contract(actor=table.gm, uid=job, state="done")
    for state in ("done", "failed", "accepted"):
        with pytest.raises(ValidationError, match="already marked as done"):
            move_contract(actor=table.gm, uid=job, state=state)
    assert books(table, uid).balance == 900
    assert "The port paid 900 credits" in table.page(table.ben, "log")


def test_a_deadline_lasts_its_whole_day_and_failure_pays_nothing(table):
    uid = company(table)
    taken, missed = (
        offer_contract(actor=table.gm, uid=uid, due=Date(2, 1, 412), **JOB).uid for _ in range(2)
    )
    wait(table, 1)
    move_contract(actor=table.ana, uid=taken, state="accepted")
    wait(table, 1)
    with pytest.raises(ValidationError, match="has passed"):
        move_contract(actor=table.ana, uid=missed, state="accepted")
    assert "The deadline has passed" in table.page(table.ana, "contracts", uid)
    move_contract(actor=table.gm, uid=taken, state="failed")
    assert books(table, uid).balance == 0
    for due, why in [
        (Date(31, 1, 412), "A day of Landfall must be a whole number from 1 to 30"),
        (Date(1, 1, 412), "today is 3 Landfall"),
        (Date(1, 1, 10**12), "cannot go as far"),
    ]:
        with pytest.raises(ValidationError, match=why):
            offer_contract(actor=table.gm, uid=uid, due=due, **JOB)
