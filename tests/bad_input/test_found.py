"""The right answer to each kind of bad input that the sweep or a fuzzer has tripped over."""

from tests.api.calling import Caller, error_of

PASTED_PAGE = "x" * 40_000


def test_a_refusal_quotes_only_the_start_of_a_pasted_page(table):
    uid, message = table.pilot.entry.uid, f"A sheet has no “{'x' * 120}…”."
    page = table.post(table.ana, "set_on_sheet", uid, field=PASTED_PAGE, value=1)
    call = Caller(table.ana).send(
        "PUT", f"characters/{uid}/fields/{PASTED_PAGE}", {"value": 1, "previous": None}
    )
    assert page.text == error_of(call, 422)["message"] == message
