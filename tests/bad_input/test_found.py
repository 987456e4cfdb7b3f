"""The right answer to each kind of bad input that the sweep or a fuzzer has tripped over."""

from tests.api.calling import Caller, error_of
from tests.guards.url_rules import COIN_TOSS

PASTED_PAGE = "x" * 40_000


def test_a_refusal_quotes_only_the_start_of_a_pasted_page(table):
    uid, message = table.pilot.entry.uid, f"A sheet has no “{'x' * 120}…”."
    page = table.post(table.ana, "set_on_sheet", uid, field=PASTED_PAGE, value=1)
    call = Caller(table.ana).send(
        "PUT", f"characters/{uid}/fields/{PASTED_PAGE}", {"value": 1, "previous": None}
    )
    assert page.text == error_of(call, 422)["message"] == message


def test_a_field_saved_in_place_and_a_form_of_rules_do_the_same(table):
    field = table.post(table.ana, "sheet_field", table.pilot.entry.uid, PASTED_PAGE, value=1)
    system = table.post(table.gm, "edit_system", **COIN_TOSS | {"rolls.name": PASTED_PAGE})
    assert f"A sheet has no “{'x' * 120}…”." in field.text
    assert f"at rolls.{'x' * 100}.[key]: “{'x' * 120}…”" in system.text
