import pytest
from django.core.exceptions import ValidationError

from campaigns.models import Campaign
from characters.actions.sheets import edit_sheet
from play.actions.clock import move_clock
from play.actions.sessions import end_session, start_session


def test_sessions_are_numbered_and_run_one_at_a_time(table):
    start_session(actor=table.gm)
    with pytest.raises(ValidationError, match="Session 1 is still running"):
        start_session(actor=table.gm)
    end_session(actor=table.gm)
    with pytest.raises(ValidationError, match="No session is running"):
        end_session(actor=table.gm)
    assert start_session(actor=table.gm).number == 2


def test_starting_a_session_renews_spent_points(table):
    edit_sheet(actor=table.ana, uid=table.pilot.entry.uid, field="left.bold", value=0)
    start_session(actor=table.gm)
    table.pilot.refresh_from_db()
    assert table.pilot.sheet.points_left("bold") == 2


def test_the_clock_moves_both_ways_and_events_keep_their_game_time(table):
    start = table.campaign.clock
    assert move_clock(actor=table.gm, amount=1, unit="day") == start + 86_400
    assert move_clock(actor=table.gm, amount=-3, unit="day") == start - 2 * 86_400
    assert [event.clock for event in table.log_of(table.ana)[-3:]] == [
        start,
        start + 86_400,
        start - 2 * 86_400,
    ]
    assert "411 AL" in table.page(table.ana, "table")


def test_the_clock_stops_at_the_end_of_its_range(table):
    Campaign.objects.update(clock=2**63 - 10)
    with pytest.raises(ValidationError, match="cannot go that far"):
        move_clock(actor=table.gm, amount=1, unit="minute")
    assert "AL" in table.page(table.ana, "home")
