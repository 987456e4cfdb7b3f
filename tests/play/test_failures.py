import pytest
from django.core.exceptions import ValidationError

from campaigns.live.subscription import Subscription
from campaigns.views.base import log_cursor
from play.actions.failures import reward_story, roll_failure, tell_story
from play.actions.sessions import start_session
from tests.cast import browser_of


@pytest.fixture
def uid(table):
    return table.check(faces=(2, 3)).uid


@pytest.mark.parametrize(
    ("face", "band"),
    [
        (1, "near_miss"),
        (20, "near_miss"),
        (21, "plain"),
        (80, "plain"),
        (81, "bad"),
        (100, "disaster"),
    ],
)
def test_the_bands_of_failure(table, uid, face, band):
    assert roll_failure(actor=table.ana, uid=uid, faces=(face,)).payload["band"] == band


def test_only_a_failure_is_rolled_for_and_only_once(table, uid):
    roll_failure(actor=table.ana, uid=uid)
    with pytest.raises(ValidationError, match="rolled already"):
        roll_failure(actor=table.ana, uid=uid)
    with pytest.raises(ValidationError, match="did not fail"):
        roll_failure(actor=table.ana, uid=table.check(faces=(5, 5)).uid)


def test_the_story_is_pushed_onto_the_roll_itself(table, uid):
    session_key = browser_of(table.ben).session.session_key
    socket = Subscription(session_key, table.campaign.uid, log_cursor(table.ben))
    tell_story(actor=table.ana, uid=uid, text="First try")
    tell_story(actor=table.ana, uid=uid, text="I land on the <b>wrong</b> moon.")
    update = socket.next_update()
    [line] = update["revised"]
    assert (update["lines"], f'id="event-{uid}"' in line) == ([], True)
    assert "&lt;b&gt;wrong" in line
    assert "First try" not in line


def test_a_story_earns_one_hero_point_which_is_spent_for_good(table, uid):
    with pytest.raises(ValidationError, match="no story"):
        reward_story(actor=table.gm, uid=uid)
    tell_story(actor=table.ana, uid=uid, text="Oops")
    reward_story(actor=table.gm, uid=uid)
    with pytest.raises(ValidationError, match="has had its reward"):
        reward_story(actor=table.gm, uid=uid)
    assert table.check(faces=(4, 5), points={"hero_points": 1}).payload["success"]
    start_session(actor=table.gm)
    table.pilot.refresh_from_db()
    assert table.pilot.sheet.hero_points == 0
