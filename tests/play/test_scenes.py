import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.sharing import share_entry
from characters.actions.lending import lend_character
from play.actions import scenes
from play.actions.checks import roll_check
from play.actions.dice import roll_dice
from play.actions.posts import NARRATOR, THE_GM, post
from play.checks import Attempt
from play.models.scenes import Scene
from play.scenes.forms import SceneForm
from play.scenes.panels import unread_events
from play.scenes.post_text import roll_inline, with_results
from tests.cast import browser_of
from tests.play.parties import Split, named, running, texts_read_by


@pytest.fixture
def split(table):
    return Split(table)


def titles_seen_by(member):
    return [str(scene) for scene in Scene.objects.visible_to(member).by_title()]


def test_a_player_sees_only_the_scenes_that_they_are_in(table, split):
    later = scenes.prepare_scene(actor=table.gm, title="Ambush", cast_uids=[split.ada]).entry.uid
    running(table, "Market", split.bo, is_public=True)
    assert titles_seen_by(table.ana) == ["Market", "The docks"]
    assert titles_seen_by(table.spectator) == ["Market"]

    scenes.start_scene(actor=table.gm, uid=later)
    post(actor=table.gm, text="Shots!", scene_uid=later)
    scenes.end_scene(actor=table.gm, uid=later)

    assert "Shots!" in table.page(table.ana, "scene", later)
    assert texts_read_by(table, table.ben) == []
    with pytest.raises(ValidationError, match="Ambush has ended"):
        post(actor=table.ana, text="Wait", scene_uid=later)


def test_a_newcomer_reads_from_their_entrance_and_no_longer_once_they_leave(table, split):
    post(actor=table.gm, text="Before", scene_uid=split.docks)
    scenes.add_to_cast(actor=table.gm, uid=split.docks, character_uid=split.bo)
    post(actor=table.gm, text="During", scene_uid=split.docks)
    assert texts_read_by(table, table.ben) == ["During"]

    scenes.drop_from_cast(actor=table.gm, uid=split.docks, character_uid=split.bo)

    assert texts_read_by(table, table.ben) == []
    assert table.kinds_seen_by(table.ben)[-1] == "access.changed"


def test_a_scene_follows_a_loan_and_keeps_its_onlookers(table, split):
    readers = [table.ana.uid, table.spectator.uid]
    share_entry(actor=table.gm, uid=split.docks, visibility="chosen", reader_uids=readers)

    lend_character(actor=table.ana, uid=split.ada, borrower_uid=table.ben.uid)

    assert titles_seen_by(table.ben) == ["The docks", "The vault"]
    assert titles_seen_by(table.ana) == []
    assert titles_seen_by(table.spectator) == ["The docks"]


def test_rolls_land_in_the_scene_of_whoever_they_are_for(table, split):
    def lands(actor, character=""):
        scene = roll_dice(actor=actor, expression="1d6", character_uid=character).scene
        return scene and scene.uid

    check = roll_check(actor=table.ana, uid=split.ada, attempt=Attempt(skill="pilot"))
    assert check.scene.uid == split.docks
    assert check in table.log_of(table.ana)
    assert check not in table.log_of(table.ben)
    assert not check.is_confidential

    assert lands(table.ben) == split.vault
    assert lands(table.gm, split.ada) == split.docks
    assert lands(table.gm) == lands(table.gm, named(table, "Guard")) == split.vault
    assert lands(table.gm, named(table, "Idler", table.ana)) is None
    scenes.turn_to_scene(actor=table.gm, uid=split.docks)
    assert lands(table.gm) == split.docks
    scenes.turn_to_scene(actor=table.gm, uid="")
    assert lands(table.gm) is None
    scenes.end_scene(actor=table.gm, uid=split.vault)
    assert lands(table.ben) is None


def test_posts_have_voices_and_a_hidden_speaker_gives_away_only_its_name(table, split):
    spy, here = named(table, "The spy", visibility="gm"), {"scene_uid": split.docks}
    post(actor=table.ana, text="*Who* is <b>there</b>?", voice=split.ada, **here)
    post(actor=table.gm, text="Psst.", voice=spy, **here)
    post(actor=table.gm, text="Move along.", alias="A guard", **here)
    post(actor=table.gm, text="Fog rolls in.", voice=NARRATOR, **here)

    page = table.page(table.ana, "scene", split.docks)

    words = ["<em>Who</em> is &lt;b&gt;", "The spy", "A guard", "Fog rolls in."]
    assert sorted(words, key=page.index) == words
    assert spy not in page
    for trick in ({"voice": NARRATOR}, {"alias": "The king"}, {"voice": split.bo}):
        with pytest.raises(PermissionDenied):
            post(actor=table.ana, text="Obey", **here, **trick)
    with pytest.raises(ValidationError, match="Idler is not in The docks"):
        post(actor=table.ana, text="Hi", voice=named(table, "Idler", table.ana), **here)


def test_a_whisper_reaches_its_two_ends_and_the_gm(table, split):
    both = running(table, "Market", split.ada, split.bo, is_public=True)
    post(actor=table.ana, text="To Ben", scene_uid=both, to=table.ben.uid)
    post(actor=table.ana, text="To the GM", scene_uid=both, to=THE_GM)

    assert texts_read_by(table, table.ana) == ["To Ben", "To the GM"]
    assert texts_read_by(table, table.gm) == ["To Ben", "To the GM"]
    assert texts_read_by(table, table.ben) == ["To Ben"]
    assert texts_read_by(table, table.spectator) == []
    with pytest.raises(ValidationError, match="Ben is not in The docks"):
        post(actor=table.ana, text="Hello?", scene_uid=split.docks, to=table.ben.uid)


def test_a_post_rolls_its_dice_with_the_speakers_sheet(table, split):
    event = post(actor=table.ana, text="I leap [[2d1+@Luck]] feet.", voice=split.ada)
    assert event.payload["rolls"][0]["total"] == 12
    assert "I leap <code>12</code> feet." in table.page(table.ben, "log")


def test_a_link_in_a_post_leads_only_where_its_reader_may_go(table):
    open_note, hidden = table.note("Manifest"), table.note("Plot", "gm")
    post(actor=table.gm, text="See [[Manifest]] and [[Plot]].")
    [line] = [line for line in table.page(table.ana, "log").splitlines() if "See " in line]
    assert (open_note.uid in line, hidden.uid in line) == (True, False)


def test_only_brackets_that_name_dice_are_rolled():
    text = "[[Old Vasko]] and [[Droid7]] hit for [[3d1]], [[ d1 >= 2 # parry ]]"
    shown = with_results(text, roll_inline(text, {}))
    assert shown == "[[Old Vasko]] and [[Droid7]] hit for `3`, `Failure`"


@pytest.mark.parametrize(
    ("text", "problem"),
    [("[[2d6+]]", "cannot be rolled"), ("[[d6]]" * 11, "10 rolls"), ("[[201d6]]", "200 dice")],
)
def test_bad_dice_in_a_post_are_refused_by_name(text, problem):
    with pytest.raises(ValidationError, match=problem):
        roll_inline(text, {})


def test_unread_marks_count_what_others_added_and_only_move_forward(table, split):
    first, second, _ = (post(actor=table.gm, text=n, scene_uid=split.docks) for n in "123")
    post(actor=table.ana, text="Mine", scene_uid=split.docks)
    post(actor=table.gm, text="Aside", scene_uid=split.docks, to=THE_GM)

    for event in (second, first):
        scenes.mark_read(actor=table.ana, uid=split.docks, event_uid=event.uid)

    assert [event.details["text"] for event in unread_events(table.ana)] == ["3"]
    assert "1 unread" in table.page(table.ana, "scenes")
    read, unread = table.page(table.ana, "scene", split.docks).split("new-from-here")
    assert (second.uid in read, second.uid in unread) == (True, False)


def test_queries_do_not_grow_with_scenes_casts_or_posts(table, split):
    def queries():
        with CaptureQueriesContext(connection) as made:
            table.page(table.gm, "scenes")
            table.page(table.gm, "scene", split.docks)
        return len(made)

    queries()
    few = queries()
    for number in range(3):
        extra = named(table, f"Extra {number}")
        running(table, f"Scene {number}", extra)
        scenes.add_to_cast(actor=table.gm, uid=split.docks, character_uid=extra)
        post(actor=table.gm, text="[[d6]]", scene_uid=split.docks, voice=extra)
    assert queries() == few


def test_a_scene_that_is_kept_to_a_cast_of_nobody_is_refused(table):
    scene = {"title": "The docks", "readers": "cast"}
    refused = browser_of(table.gm).post(table.url("new_scene"), scene)
    assert (refused.status_code, "No player would see it" in refused.text) == (422, True)

    table.post(table.gm, "new_scene", **scene, cast_uids=table.pilot.entry.uid)
    assert "The docks" in table.page(table.ana, "scenes")


def test_the_first_scene_is_offered_to_all_and_a_second_to_its_cast(table):
    def offered():
        form = SceneForm(None, viewer=table.gm)
        return form["readers"].initial, form["cast_uids"].initial

    pilot = table.pilot.entry.uid
    assert offered() == ("everyone", [pilot])
    table.post(table.gm, "new_scene", title="The docks", readers="everyone", cast_uids=pilot)
    assert offered() == ("cast", None)
