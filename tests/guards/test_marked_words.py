"""Plants marked words in hidden things, and looks for them in all that a player receives."""

import re
from copy import deepcopy
from types import SimpleNamespace

import pytest
from django.db import transaction
from django.test import override_settings

import rules
from campaigns.actions.campaigns import show_odds
from campaigns.actions.entries import edit_entry
from campaigns.actions.secrets import add_secret, reveal_secret, withdraw_secret
from campaigns.actions.sharing import share_entry, trash_entry
from campaigns.models import Entry
from play.actions.checks import set_difficulty
from tests.cast import HTMX, Table, browser_of
from tests.guards.crawling import (
    MARK,
    RANDOM_FIELDS,
    all_received,
    assert_absent,
    subscribe,
    visit_everything,
)
from tests.guards.hidden_things import InTheOpen, seeds
from tests.guards.registry import ENTRY_PROPS, PLANTERS
from tests.guards.storage import undone
from tests.guards.url_rules import RULES
from worlds.actions.worlds import conceal_fact, keep_world

CHANCE = re.compile(r'[\d.]+%(?!")')  # One that ends an attribute is a length in a drawing.
HAS_OTHER_PERCENTAGES = re.compile("/worlds/|/export/|/rules/harm/|api worlds")


def plant_everything(table, public):
    words = [f"{MARK}{number}marked" for number in range(len(PLANTERS))]
    traces = [plant(table, public, word) for plant, word in zip(PLANTERS, words, strict=True)]
    return words, [trace for planted in traces for trace in planted]


@pytest.fixture(scope="module")
def opened(django_db_setup, django_db_blocker, tmp_path_factory):
    """What is in the open is made once. Each test rolls back what it does to it."""
    media = override_settings(MEDIA_ROOT=tmp_path_factory.mktemp("uploads"))
    with django_db_blocker.unblock(), media, undone():
        table = Table()
        yield table, InTheOpen.at(table)


@pytest.fixture
def copies(opened, db):
    return deepcopy(opened)


@pytest.fixture
def table(copies):
    return copies[0]


@pytest.fixture
def public(copies):
    return copies[1]


def test_the_gm_finds_every_marked_word_and_nobody_else_finds_one(table, public):
    words, traces = plant_everything(table, public)

    unfound = set(words)
    for _, page in visit_everything(table, browser_of(table.gm)):
        unfound = {word for word in unfound if word not in page}
        if not unfound:
            break
    assert [plant.__name__ for plant, w in zip(PLANTERS, words, strict=True) if w in unfound] == []
    assert_absent([*words, *traces, *seeds()], all_received(table, table.spectator))

    as_ben = browser_of(table.gm)
    as_ben.post(table.url("view_as"), {"member": table.ben.uid})
    received = all_received(table, table.ben, as_ben, about=[public.note.uid])
    assert "you are seeing what <strong>Ben" in received[table.url("home")]
    assert_absent(words, received)


def test_hidden_things_change_not_one_byte_of_what_a_player_receives(table, public):
    """Nor does it matter which difficulty is hidden, or what a world's secret facts are."""
    set_difficulty(actor=table.gm, difficulty="routine", hidden=True)
    world = keep_world(actor=table.gm, seed="31")
    secret_facts = {"population": 987_000_000_000, "water_percent": 99, "temperature_c": -200}
    for fact in secret_facts:
        conceal_fact(actor=table.gm, uid=world.entry.uid, fact=fact)
    table.post(table.ben, "creation", public.bens_draft.entry.uid, roll="", position="0 name")
    before, socket = all_received(table, table.ben), subscribe(table, table.ben)
    assert len(before) > 25
    assert "Where" in before[table.url("character", public.bens_draft.entry.uid)]
    assert any("keeping the difficulty hidden" in page for page in before.values())
    assert "987 billion" not in table.page(table.gm, "world", world.entry.uid)

    words, traces = plant_everything(table, public)
    set_difficulty(actor=table.gm, difficulty="daunting", hidden=True)
    world.facts |= secret_facts
    world.save()

    assert "987 billion" in table.page(table.gm, "world", world.entry.uid)
    assert socket.next_update() == {}
    after = all_received(table, table.ben)
    assert_absent([*words, *traces, *seeds()], after)
    assert [url for url in before | after if before.get(url) != after.get(url)] == []
    assert_hidden_answers_as_missing(table)


def assert_hidden_answers_as_missing(table):
    """A URL for any entry is tried with each kind, and one for a single kind with that kind."""
    hidden = Entry.objects.exclude(pk__in=Entry.objects.visible_to(table.ben)).order_by()
    hidden = list(hidden.distinct("kind", "visibility", "owner", "trashed_at"))
    one_of_each_kind = {entry.kind: entry for entry in hidden}
    client = browser_of(table.ben)

    for name, rule in RULES.items():
        if rule.at and rule.at[0] in ENTRY_PROPS:
            kind = ENTRY_PROPS[rule.at[0]]
            entries = {entry for entry in hidden if entry.kind == kind}
            if kind == "note" or not entries:
                entries |= set(one_of_each_kind.values())
            send = client.get if rule.read else client.post
            rest = [part.removeprefix("$") for part in rule.at[1:]]
            answers = {
                (answer.status_code, answer.text)
                for uid in ["nosuchthing", *(entry.uid for entry in entries)]
                for answer in [send(table.url(name, uid, *rest), headers=HTMX)]
            }
            assert answers == {(404, "There is nothing here, or nothing that you can see.")}, name


def test_what_is_hidden_again_or_was_a_draft_leaves_no_trace(table, public):
    withdrawn, trashed = table.note(f"{MARK}withdrawn"), table.note(f"{MARK}trashed")
    secret = add_secret(actor=table.gm, entry_uid=public.note.uid, text=f"{MARK}untold")
    reveal_secret(actor=table.gm, uid=secret.uid, member_uid=table.ben.uid)
    edit_entry(actor=table.gm, uid=public.bens_note.uid, field="parent", value=withdrawn.uid)
    words = [f"{MARK}withdrawn", f"{MARK}trashed", f"{MARK}untold", withdrawn.uid]
    notes = (public.note, public.bens_note, trashed)
    seen = "".join(table.page(table.ben, "note", note.uid) for note in notes)
    assert all(word in seen for word in words)
    handout = table.note(f"{MARK}workingtitle", "gm", body=f"{MARK}spoiler")
    edit_entry(actor=table.gm, uid=handout.uid, field="title", value="Handout")
    edit_entry(actor=table.gm, uid=handout.uid, field="body", value="Safe to read")
    share_entry(actor=table.gm, uid=handout.uid, visibility="players")
    socket = subscribe(table, table.ben)

    share_entry(actor=table.gm, uid=withdrawn.uid, visibility="gm")
    trash_entry(actor=table.gm, uid=trashed.uid)
    withdraw_secret(actor=table.gm, uid=secret.uid, member_uid=table.ben.uid)

    assert socket.next_update()["topics"] == ["access"]
    received = all_received(table, table.ben, about=[each.uid for each in (*notes, handout)])
    assert "Safe to read" in received[table.url("note", handout.uid)]
    assert_absent([*words, f"{MARK}workingtitle", f"{MARK}spoiler"], received)


def test_a_player_sees_neither_hidden_odds_nor_a_hidden_difficulty(table, public):
    def preview():
        return table.page(table.ana, "dice_preview", expression="2d6 >= 7")

    assert CHANCE.search(preview())
    known = set(CHANCE.findall(table.page(table.ana, "log")))
    show_odds(actor=table.gm, shown=False)
    table.check(modifier=1)
    set_difficulty(actor=table.gm, difficulty="daunting", hidden=True)
    check = table.check()
    table.post(table.ana, "dice", expression="2d6 >= 7")

    rolls = [event.uid for event in table.log_of(table.ana)[-4:]]
    about = [table.pilot.entry.uid, public.duel, *rolls]
    received = all_received(table, table.ana, about=about) | {"the preview": preview()}
    chances = {url: set(CHANCE.findall(page)) - known for url, page in received.items()}
    assert [url for url in chances if chances[url] and not HAS_OTHER_PERCENTAGES.search(url)] == []
    rows = received.pop(table.url("download_export")).splitlines()
    [exported] = [row for row in rows if f'"uid": "{check.uid}"' in row]
    assert "chances" not in exported
    outside_the_rules = {url: page for url, page in received.items() if "rules/" not in url}
    outside_the_rules["the export"] = "".join(row for row in rows if '"document": ' not in row)
    assert_absent(["Daunting", "modifier -5"], outside_the_rules)
    assert "<dt>modifier" not in received[table.url("roll", check.uid)]
    log = table.page(table.gm, "log")
    assert "38%" in log
    assert "Daunting</span>" in log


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
            received = all_received(table, table.ana, about=[table.pilot.entry.uid, notice.uid])
            pages = RANDOM_FIELDS.sub("", answer.text + "".join(received.values()))
            transaction.set_rollback(True)
        return outcome, re.sub(rf'{notice.uid}|<time.*?/time>|"created_at": "\S+"', "", pages)

    (low, if_low), (high, if_high) = map(received_when_every_die_shows, (1, 5))
    assert (low, high) == ("botch", "success")
    assert "rolled <strong>Pilot</strong> blind" in if_low
    assert if_low == if_high
