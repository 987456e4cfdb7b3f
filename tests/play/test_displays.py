import re
from datetime import timedelta

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.pictures import prepare_picture
from play.actions.displays import MOST_CODES, MOST_MISSES
from play.actions.recaps import publish_recap
from play.actions.sessions import end_session, start_session
from play.actions.showings import show_entry, show_new_picture
from play.models.displays import Display, Pairing
from tests.cast import picture_file
from tests.guards.crawling import assert_absent
from tests.guards.hidden_things import InTheOpen
from tests.guards.test_marked_words import plant_everything
from worlds.actions.maps import add_map, pin_entry
from worlds.maps import prepare_map


def switch_on():
    tv = Client()
    return tv, re.search(r'class="code">([^<]+)', tv.post(reverse("tv"), follow=True).text)[1]


def paired(table):
    tv, code = switch_on()
    assert "is now showing" in table.post(table.gm, "displays", code=code.lower()).text
    return tv


def all_on(tv):
    return {name: tv.get(reverse(name)).content for name in ("tv", "tv_version", "tv_picture")}


def test_a_paired_tv_follows_the_game_reaches_nothing_else_and_can_be_revoked(table):
    tv, picture = paired(table), prepare_picture(picture_file())
    before = all_on(tv)
    table.post(table.ana, "dice", expression="1d6 # for the door")
    show_new_picture(actor=table.gm, title="The culprit", picture=picture)

    after = all_on(tv)
    assert after["tv_version"] != before["tv_version"]
    assert after["tv_picture"] == picture
    assert (b"for the door" in after["tv"], b"culprit" in after["tv"]) == (True, False)
    assert not re.search(rb"<a |<form|/c/", after["tv"])
    assert tv.get(table.url("table")).url.startswith(reverse("sign_in"))

    table.post(table.gm, "unpair_display", Display.objects.get().uid)
    assert b"Far Reach" not in all_on(tv)["tv"]
    assert tv.get(reverse("tv_picture")).status_code == 404


def test_a_code_works_once_and_not_after_it_expires(table):
    _, used = switch_on()
    table.post(table.gm, "displays", code=used)
    tv, expired = switch_on()
    Pairing.objects.update(expires_at=timezone.now() - timedelta(seconds=1))

    for code in (used, expired):
        assert "No TV is showing" in table.post(table.gm, "displays", code=code).text
    assert Display.objects.count() == 1
    assert "Get a code" in tv.get(reverse("tv")).text


def test_guessing_codes_and_asking_for_them_are_both_limited(table):
    _, code = switch_on()
    for _ in range(MOST_MISSES):
        table.post(table.gm, "displays", code="WRONG")
    refused = table.post(table.gm, "displays", code=code)
    assert (refused.status_code, Display.objects.count()) == (422, 0)

    statuses = [Client().post(reverse("tv")).status_code for _ in range(MOST_CODES)]
    assert statuses == [302] * (MOST_CODES - 1) + [429]


def test_no_hidden_thing_changes_a_byte_on_the_tv_or_reaches_a_recap(table):
    public, tv = InTheOpen.at(table), paired(table)
    start_session(actor=table.gm)
    table.post(table.gm, "check", table.blank(table.ben).entry.uid, skill="pilot")
    before = all_on(tv)
    assert b"Pilot" in before["tv"]

    words, traces = plant_everything(table, public)

    assert all_on(tv) == before
    session = end_session(actor=table.gm)
    publish_recap(actor=table.gm, uid=session.uid)
    page = table.page(table.ben, "game_session", session.uid)
    assert "of 1 open checks" in page
    assert_absent([*words, *traces], {"the draft": session.recap.body, "its page": page})


def test_a_shown_map_has_only_the_pins_that_everyone_may_see(table):
    tv, picture = paired(table), prepare_map(picture_file())
    uid = add_map(actor=table.gm, title="The coast", picture=picture, visibility="gm").entry.uid
    for title, visibility, is_secret in [
        ("Harbour", "players", False),
        ("Hideout", "players", True),
        ("Wreck", "gm", False),
    ]:
        place = {"entry_uid": table.note(title, visibility).uid, "x": "0.25", "y": "0.5"}
        pin_entry(actor=table.gm, uid=uid, is_secret=is_secret, **place)

    show_entry(actor=table.gm, uid=uid)

    for page in (tv.get(reverse("tv")).text, table.page(table.ana, "table")):
        pins = re.findall(r"translate\((.+?)\).*?>(\w+)</text>", page, re.S)
        assert pins == [("250 375", "Harbour")]
    assert tv.get(reverse("tv_picture")).content.startswith(b"RIFF")
