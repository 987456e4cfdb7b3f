from datetime import UTC, datetime, timedelta

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.utils import timezone

from characters.actions.sheets import edit_sheet
from play.actions import orders
from play.actions.scenes import end_scene
from play.models.scenes import SceneTurn
from play.scenes.forms import parse_deadline
from play.scenes.turns import awaited, turn_cues
from tests.campaigns.test_races import at_once
from tests.play.parties import named, running, texts_read_by


@pytest.fixture
def cast(table):
    return named(table, "Ada", table.ana), named(table, "Bo", table.ben), named(table, "Guard")


@pytest.fixture
def bridge(table, cast):
    return running(table, "The bridge", *cast)


def give(member, turn, text):
    orders.give_orders(actor=member, uid=turn.uid, value=text)


@pytest.mark.parametrize(("secrecy", "read"), [("together", ["Charge", "Hide"]), ("gm", ["Hide"])])
def test_orders_are_sealed_until_the_turn_closes(table, bridge, secrecy, read):
    turn = orders.open_turn(actor=table.gm, uid=bridge, secrecy=secrecy)
    give(table.ana, turn, "Dither")
    give(table.ana, turn, "Charge")
    assert awaited(turn) == [table.ben]
    assert (len(turn_cues(table.ana)), len(turn_cues(table.ben))) == (0, 1)
    give(table.ben, turn, "Hide")
    assert "Charge" in table.page(table.gm, "scene", bridge)
    assert "Charge" not in table.page(table.ben, "scene", bridge)

    orders.close_turn(actor=table.gm, uid=turn.uid)

    assert texts_read_by(table, table.ben) == read
    assert texts_read_by(table, table.spectator) == []
    with pytest.raises(ValidationError, match="Turn 1 has closed"):
        give(table.ana, turn, "No, wait")
    orders.send_result(actor=table.gm, uid=turn.uid, member_uid=table.ana.uid, text="You trip.")
    assert texts_read_by(table, table.ana)[-1] == "You trip."
    assert texts_read_by(table, table.ben) == read


def test_turns_are_numbered_come_one_at_a_time_and_do_not_wait_for_the_dead(table, cast, bridge):
    turn = orders.open_turn(actor=table.gm, uid=bridge, closes_when_ready=True)
    for too_soon in (orders.open_turn, end_scene):
        with pytest.raises(ValidationError, match="Turn 1 is still open"):
            too_soon(actor=table.gm, uid=bridge)
    with pytest.raises(PermissionDenied):
        give(table.gm, turn, "Rocks fall")
    edit_sheet(actor=table.gm, uid=cast[1], field="dead", value=1)

    give(table.ana, turn, "Mourn")

    assert orders.open_turn(actor=table.gm, uid=bridge).number == 2


def test_a_turn_closes_at_its_deadline_and_names_who_was_missing(table, bridge):
    soon = timezone.now() + timedelta(hours=1)
    turn = orders.open_turn(actor=table.gm, uid=bridge, deadline=soon)
    give(table.ana, turn, "Charge")
    orders.close_overdue_turns()
    assert SceneTurn.objects.open().exists()

    SceneTurn.objects.update(deadline=timezone.now())
    with pytest.raises(ValidationError, match="deadline for turn 1 has passed"):
        give(table.ben, turn, "Too late")
    orders.close_overdue_turns()

    assert texts_read_by(table, table.ben) == ["Charge"]
    assert "No orders came from Ben." in table.page(table.ana, "scene", bridge)
    with pytest.raises(ValidationError, match="passed already"):
        orders.open_turn(actor=table.gm, uid=bridge, deadline=timezone.now())


@pytest.mark.parametrize(
    ("typed", "zone", "hour"),
    [
        ("2031-01-10T18:00", "America/New_York", 23),
        ("2031-07-10T18:00", "America/New_York", 22),
        ("2031-07-10T18:00", "Asia/Katmandu", 12),
        ("2031-07-10T18:00", "Nowhere/Known", 18),
    ],
)
def test_a_deadline_is_typed_in_the_gms_own_time(typed, zone, hour):
    deadline = parse_deadline(typed, zone)
    assert deadline.astimezone(UTC).hour == hour
    assert deadline.date() == datetime.fromisoformat(typed).date()


@pytest.mark.django_db(transaction=True)
def test_people_acting_at_one_instant_cannot_close_or_open_a_turn_twice(table, bridge):
    opening = (table.gm, table.url("open_scene_turn", bridge), {"secrecy": "together"})
    assert at_once(opening, opening) == [204, 422]
    turn = SceneTurn.objects.get()
    give(table.ana, turn, "Charge")
    closing = (table.gm, table.url("close_scene_turn", turn.uid), {})
    assert at_once(closing, closing, closing) == [204, 422, 422]
    assert texts_read_by(table, table.ben) == ["Charge"]

    turn = orders.open_turn(actor=table.gm, uid=bridge, closes_when_ready=True)
    url = table.url("give_orders", turn.uid)
    assert at_once(*[(who, url, {"value": "Go"}) for who in (table.ana, table.ben)]) == [200, 200]
    assert table.kinds_seen_by(table.ben).count("orders.closed") == 2
