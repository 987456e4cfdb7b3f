"""The GM screen, calls, showings, sessions and the TV."""

from campaigns.actions.entries import edit_entry, set_picture
from campaigns.pictures import prepare_picture
from play.actions.calls import Request, call_for_rolls
from play.actions.displays import begin_pairing, pair_display, pairing_of
from play.actions.highlights import note_moment, star_roll
from play.actions.pins import pin_to_screen
from play.actions.sessions import Plan, end_session, plan_session, start_session
from play.actions.showings import show_entry, show_new_picture
from play.actions.walk_ons import roll_walk_on
from play.models import GameSession
from tests.cast import picture_file
from tests.guards.registry import (
    ANYONE,
    GM,
    MEMBERS,
    NOBODY,
    OWNERS,
    PLAYERS,
    RULES,
    Rule,
    in_the_open,
    planter,
    prop,
)

_CALL = {"check": "skills.pilot", "character": "$character", "kind": "open"}
_PLAN = {"title": "The drop", "day": "2030-01-05", "hour": "19:30"}

RULES |= {
    "cues": Rule(read=MEMBERS),
    "look_up": Rule(read=GM, query={"q": "dark"}),
    "read_entry": Rule(read=GM, at=("$character",)),
    "pin_to_screen": Rule(write=GM, at=("$note",), data={"pinned": "yes"}),
    "roll_walk_on": Rule(write=GM),
    "keep_walk_on": Rule(write=GM, at=("$walk_on",)),
    "call_for_rolls": Rule(GM, GM, data=_CALL | {"difficulty": "", "modifier": 1, "reason": "Ice"}),
    "answer_call": Rule(OWNERS, OWNERS, at=("$called_roll",), data={"modifier": 0}),
    "roll_for_the_rest": Rule(write=GM, at=("$roll_call",)),
    "close_call": Rule(write=GM, at=("$roll_call",)),
    "show_to_table": Rule(
        GM, GM, data={"entry": "$note", "to": "chosen", "viewer": "$ana"}, query={"entry": "x"}
    ),
    "showing": Rule(read=OWNERS, at=("$showing",)),
    "showing_picture": Rule(read=OWNERS, at=("$showing",)),
    "put_away": Rule(write=GM, at=("$showing",)),
    "note_moment": Rule(write=PLAYERS, data={"text": "The bridge fell"}),
    "star_roll": Rule(write=PLAYERS, data={"star": "$roll_to_star"}),
    "game_sessions": Rule(read=MEMBERS),
    "game_session": Rule(read=MEMBERS, at=("$played_session",)),
    "plan_session": Rule(GM, GM, data=_PLAN | {"notes": "An ambush"}),
    "change_plan": Rule(GM, GM, at=("$planned_session",), data=_PLAN),
    "call_off_session": Rule(write=GM, at=("$planned_session",)),
    "redraft_recap": Rule(write=GM, at=("$played_session",)),
    "publish_recap": Rule(write=GM, at=("$played_session",)),
    "displays": Rule(GM, GM, data={"code": "$tv_code", "name": "Wall"}),
    "unpair_display": Rule(write=GM, at=("$display",)),
    "tv": Rule(ANYONE, ANYONE),
    "tv_version": Rule(read=ANYONE),
    "tv_picture": Rule(read=NOBODY),
}


def _call(table, character, **more):
    request = Request("skills.pilot", [character.entry.uid], **more)
    return call_for_rolls(actor=table.gm, request=request)


def _code():
    return pairing_of(begin_pairing(address="a TV")).code


def _played(table):
    if not GameSession.objects.running(table.gm):
        start_session(actor=table.gm)
    return end_session(actor=table.gm)


@prop
def walk_on(props, table):
    return roll_walk_on(actor=table.gm).uid


@prop
def roll_call(props, table):
    return _call(table, table.pilot).uid


@prop
def called_roll(props, table):
    return _call(table, table.pilot).rolls.get().uid


@prop
def showing(props, table):
    uid, readers = props.fill("$note"), [table.ana.uid]
    return show_entry(actor=table.gm, uid=uid, viewer_uids=readers, picture_only=True).uid


@prop
def roll_to_star(props, table):
    return table.check().uid


@prop
def planned_session(props, table):
    return plan_session(actor=table.gm, plan=Plan()).uid


@prop
def played_session(props, table):
    return _played(table).uid


@prop
def tv_code(props, table):
    return _code()


@prop
def display(props, table):
    return pair_display(actor=table.gm, code=_code()).uid


@in_the_open
def past_session(table, public):
    plan_session(actor=table.gm, plan=Plan("The first drop"))
    return _played(table)


@in_the_open
def answered_call(table, public):
    call = _call(table, table.pilot)
    table.post(table.ana, "answer_call", call.rolls.get().uid)
    return call


@planter
def a_secret_roll_for_bens_own_character(table, public, word):
    return [_call(table, public.bens_character, kind="secret", reason=word).uid]


@planter
def a_private_call_to_another_player(table, public, word):
    return [_call(table, table.pilot, kind="private", reason=word).rolls.get().uid]


@planter
def an_entry_and_a_picture_shown_to_another_player(table, public, word):
    picture, readers = prepare_picture(picture_file()), [table.ana.uid]
    note = table.note(word, "gm")
    set_picture(actor=table.gm, uid=note.uid, picture=picture)
    return [
        show_entry(actor=table.gm, uid=note.uid, viewer_uids=readers).uid,
        show_new_picture(actor=table.gm, title=word, picture=picture, viewer_uids=readers).uid,
    ]


@planter
def a_sessions_notes_and_its_unpublished_recap(table, public, word):
    entries = [public.past_session.notes, public.past_session.recap]
    for entry in filter(None, entries):
        edit_entry(actor=table.gm, uid=entry.uid, field="body", value=word)
    return [entry.uid for entry in entries if entry]


@planter
def a_private_moment_a_star_a_pin_and_a_tv(table, public, word):
    note_moment(actor=table.gm, text=word, private=True)
    star_roll(actor=table.gm, uid=table.check(kind="private").uid)
    pin_to_screen(actor=table.gm, uid=public.note.uid)
    return [pair_display(actor=table.gm, code=_code(), name=word).uid]
