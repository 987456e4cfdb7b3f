"""Plants marked words in hidden things, and looks for them in all that a player receives."""

import re
from types import SimpleNamespace

import pytest
from django.db import transaction

import rules
from campaigns.actions.campaigns import show_odds
from campaigns.actions.entries import edit_entry
from campaigns.actions.secrets import add_secret, reveal_secret, withdraw_secret
from campaigns.actions.sharing import share_entry, trash_entry
from campaigns.models import Entry
from play.actions.checks import set_difficulty
from tests.cast import HTMX, browser_of
from tests.guards.crawling import (
    MARK,
    RANDOM_FIELDS,
    all_received,
    assert_absent,
    crawl,
    subscribe,
    visit_everything,
)
from tests.guards.hidden_things import InTheOpen, seeds
from tests.guards.registry import ENTRY_PROPS, PLANTERS
from tests.guards.url_rules import RULES
from worlds.actions.worlds import conceal_fact, keep_world


def plant_everything(table, public):
    words = [f"{MARK}{number}marked" for number in range(len(PLANTERS))]
    traces = [plant(table, public, word) for plant, word in zip(PLANTERS, words, strict=True)]
    return words, [trace for planted in traces for trace in planted]


@pytest.fixture
def public(table):
    return InTheOpen.at(table)


def test_the_gm_finds_every_marked_word_and_a_spectator_finds_none(table, public):
    words, traces = plant_everything(table, public)

    unfound = set(words)
    for _, page in visit_everything(table, browser_of(table.gm)):
        unfound = {word for word in unfound if word not in page}
        if not unfound:
            break
    assert unfound == set()
    assert_absent([*words, *traces, *seeds()], all_received(table, table.spectator))


def test_hidden_things_change_not_one_byte_of_what_a_player_receives(table, public):
    before, socket = all_received(table, table.ben), subscribe(table, table.ben)
    assert len(before) > 25

    words, traces = plant_everything(table, public)

    assert socket.next_update() == {}
    after = all_received(table, table.ben)
    assert_absent([*words, *traces, *seeds()], after)
    assert after == before


def test_a_gm_viewing_as_a_player_finds_no_marked_word(table, public):
    words, _ = plant_everything(table, public)
    client = browser_of(table.gm)
    client.post(table.url("view_as"), {"member": table.ben.uid})

    received = all_received(table, table.ben, client)

    assert "you are seeing what <strong>Ben" in received[table.url("home")]
    assert_absent(words, received)


def test_hidden_answers_exactly_as_missing_does(table, public):
    plant_everything(table, public)
    hidden = Entry.objects.exclude(pk__in=Entry.objects.visible_to(table.ben))
    hidden = hidden.order_by().distinct("kind", "visibility", "owner", "trashed_at")
    client = browser_of(table.ben)

    for name, rule in RULES.items():
        if rule.at and rule.at[0] in ENTRY_PROPS:
            send = client.get if rule.read else client.post
            rest = [part.removeprefix("$") for part in rule.at[1:]]
            answers = {
                (answer.status_code, answer.text)
                for uid in ["nosuchthing", *hidden.values_list("uid", flat=True)]
                for answer in [send(table.url(name, uid, *rest), headers=HTMX)]
            }
            assert answers == {(404, "There is nothing here, or nothing that you can see.")}, name


def test_what_was_open_and_is_hidden_again_leaves_no_trace(table, public):
    withdrawn, trashed = table.note(f"{MARK}withdrawn"), table.note(f"{MARK}trashed")
    secret = add_secret(actor=table.gm, entry_uid=public.note.uid, text=f"{MARK}untold")
    reveal_secret(actor=table.gm, uid=secret.uid, member_uid=table.ben.uid)
    edit_entry(actor=table.gm, uid=public.bens_note.uid, field="parent", value=withdrawn.uid)
    words = [f"{MARK}withdrawn", f"{MARK}trashed", f"{MARK}untold", withdrawn.uid]
    seen = "".join(crawl(table, table.ben).values())
    assert all(word in seen for word in words)
    socket = subscribe(table, table.ben)

    share_entry(actor=table.gm, uid=withdrawn.uid, visibility="gm")
    trash_entry(actor=table.gm, uid=trashed.uid)
    withdraw_secret(actor=table.gm, uid=secret.uid, member_uid=table.ben.uid)

    assert socket.next_update()["topics"] == ["access"]
    assert_absent(words, all_received(table, table.ben))


def test_sharing_an_entry_does_not_share_its_drafts(table, public):
    note = table.note(f"{MARK}workingtitle", "gm", body=f"{MARK}spoiler")
    edit_entry(actor=table.gm, uid=note.uid, field="title", value="Handout")
    edit_entry(actor=table.gm, uid=note.uid, field="body", value="Safe to read")
    share_entry(actor=table.gm, uid=note.uid, visibility="players")

    received = all_received(table, table.ben)

    assert "Safe to read" in received[table.url("note", note.uid)]
    assert_absent([f"{MARK}workingtitle", f"{MARK}spoiler"], received)


def test_which_difficulty_is_hidden_changes_nothing_that_a_player_receives(table, public):
    set_difficulty(actor=table.gm, difficulty="routine", hidden=True)
    before, socket = crawl(table, table.ben), subscribe(table, table.ben)
    assert any("keeping the difficulty hidden" in page for page in before.values())

    set_difficulty(actor=table.gm, difficulty="daunting", hidden=True)

    assert socket.next_update() == {}
    assert crawl(table, table.ben) == before
    table.check()
    assert_absent(
        ["Daunting", "modifier -5", "<dt>modifier"],
        {url: page for url, page in all_received(table, table.ana).items() if "/rules/" not in url},
    )
    assert "Daunting</span>" in table.page(table.gm, "log")


def test_a_player_sees_no_chance_anywhere_while_the_odds_are_hidden(table, public):
    def chances(member):
        preview = table.page(member, "dice_preview", expression="2d6 >= 7")
        pages = [page for url, page in all_received(table, member).items() if "/worlds/" not in url]
        return re.findall(r"\d%", "".join([preview, *pages]))

    assert chances(table.ana)
    show_odds(actor=table.gm, shown=False)
    table.check()
    table.post(table.ana, "dice", expression="2d6 >= 7")
    assert chances(table.ana) == []
    assert "30.6%" in table.page(table.gm, "log")


def test_the_roller_of_a_blind_roll_receives_the_same_whatever_the_dice(table, public, monkeypatch):
    def received_when_every_die_shows(face):
        monkeypatch.setattr(
            rules, "SystemDice", lambda rng: SimpleNamespace(roll=lambda sides: face)
        )
        with transaction.atomic():
            answer = table.post(
                table.ana, "check", table.pilot.entry.uid, skill="pilot", kind="blind"
            )
            outcome = table.log_of(table.gm)[-1].details["outcome"]
            notice = table.log_of(table.ana)[-1]
            pages = RANDOM_FIELDS.sub(
                "", answer.text + "".join(all_received(table, table.ana).values())
            )
            transaction.set_rollback(True)
        return outcome, re.sub(rf"{notice.uid}|<time.*?/time>", "", pages)

    (low, if_low), (high, if_high) = map(received_when_every_die_shows, (1, 5))
    assert (low, high) == ("botch", "success")
    assert "rolled <strong>Pilot</strong> blind" in if_low
    assert if_low == if_high


def test_a_secret_fact_shapes_nothing_that_a_player_receives(table, public):
    world = keep_world(actor=table.gm, seed="3")
    secret_facts = {"population": 987_000_000_000, "water_percent": 99, "temperature_c": -200}
    for fact in secret_facts:
        conceal_fact(actor=table.gm, uid=world.entry.uid, fact=fact)
    table.post(table.ben, "creation", public.bens_draft.entry.uid, roll="", position="0 name")
    before, gm_before = crawl(table, table.ben), table.page(table.gm, "world", world.entry.uid)
    assert "Where" in before[table.url("character", public.bens_draft.entry.uid)]

    world.facts |= secret_facts
    world.save()

    assert "987 billion" not in gm_before
    assert "987 billion" in table.page(table.gm, "world", world.entry.uid)
    assert crawl(table, table.ben) == before
