from characters.actions.people import add_person
from play.actions.dice import roll_dice
from play.actions.orders import give_orders, open_turn, send_result
from play.actions.posts import THE_GM, post
from play.actions.scenes import add_to_cast, prepare_scene, start_scene
from play.models.digests import Digest
from rules.sheets import Sheet
from tests.guards.registry import (
    ANYONE,
    GM,
    MEMBERS,
    OWNERS,
    RULES,
    Rule,
    entry_prop,
    in_the_open,
    planter,
    prop,
)

_ONE_CHARACTER = {"character": "$character"}
_ADDRESS = {"address": "ana@example.org", "hours_apart": 24, "zone": "Asia/Tokyo"}
_DEADLINE = {"deadline": "2999-01-01T18:00", "zone": "Asia/Tokyo"}

RULES |= {
    "scenes": Rule(read=MEMBERS),
    "new_scene": Rule(read=GM, write=GM, data={"title": "The docks", "readers": "everyone"}),
    "scene": Rule(read=OWNERS, at=("$scene",), query={"before": ""}),
    "start_scene": Rule(write=GM, at=("$prepared_scene",), data={"readers": "everyone"}),
    "end_scene": Rule(write=GM, at=("$scene",)),
    "add_to_cast": Rule(write=GM, at=("$prepared_scene",), data=_ONE_CHARACTER),
    "drop_from_cast": Rule(write=GM, at=("$scene",), data=_ONE_CHARACTER),
    "turn_to_scene": Rule(write=OWNERS, data={"scene": "$scene"}),
    "mark_read": Rule(write=OWNERS, at=("$scene",), data={"event": "$scene_post"}, is_logged=False),
    "open_scene_turn": Rule(
        write=GM, at=("$scene",), data={"prompt": "Well?", "secrecy": "gm", **_DEADLINE}
    ),
    "move_deadline": Rule(write=GM, at=("$scene_turn",), data=_DEADLINE),
    "give_orders": Rule(write=OWNERS, at=("$scene_turn",), data={"value": "Hold"}),
    "close_scene_turn": Rule(write=GM, at=("$scene_turn",)),
    "send_result": Rule(write=GM, at=("$scene_turn",), data={"member": "$ana", "text": "Ouch"}),
    "digest": Rule(read=MEMBERS, write=MEMBERS, data=_ADDRESS, is_logged=False),
    "stop_own_digest": Rule(write=MEMBERS, is_logged=False),
    "confirm_digest": Rule(read=ANYONE, write=ANYONE, at=("$digest_token",)),
    "stop_digest": Rule(read=ANYONE, write=ANYONE, at=("$digest_token",)),
}


def _running(table, title, *characters, **options):
    uids = [character.entry.uid for character in characters]
    uid = prepare_scene(actor=table.gm, title=title, cast_uids=uids, **options).entry.uid
    return start_scene(actor=table.gm, uid=uid).entry.uid


@entry_prop
def prepared_scene(props, table):
    return prepare_scene(actor=table.gm, title="Ambush").entry.uid


@entry_prop
def scene(props, table):
    return _running(table, "The docks", table.pilot, table.blank(table.gm))


@prop
def scene_post(props, table):
    return post(actor=table.gm, text="Fog.", scene_uid=props.fill("$scene")).uid


@prop
def scene_turn(props, table):
    return open_turn(actor=table.gm, uid=props.fill("$scene")).uid


@prop
def digest_token(props, table):
    return Digest.objects.create(member=table.ana, address="ana@example.org").token


@in_the_open
def shared_turn(table, public):
    uid = _running(table, "The bridge", table.pilot, public.bens_character)
    turn = open_turn(actor=table.gm, uid=uid)
    give_orders(actor=table.ana, uid=turn.uid, value="Wait")
    return turn


@planter
def scene_kept_for_later(table, public, word):
    cast = [public.bens_character.entry.uid]
    scene = prepare_scene(actor=table.gm, title=word, place_uid=public.note.uid, cast_uids=cast)
    return [scene.entry.uid]


@planter
def scene_of_the_other_half(table, public, word):
    uid = _running(table, "Elsewhere", table.pilot, body=word)
    post(actor=table.ana, text=f"{word} [[1d6]]", scene_uid=uid, voice=table.pilot.entry.uid)
    roll_dice(actor=table.ana, expression=f"1d6 # {word}")
    return [uid, open_turn(actor=table.gm, uid=uid, prompt=word).uid]


@planter
def whispers(table, public, word):
    post(actor=table.ana, text=word, scene_uid=public.shared_turn.scene.entry.uid, to=THE_GM)
    return [post(actor=table.gm, text=word, alias=word, to=table.ana.uid).uid]


@planter
def sealed_orders(table, public, word):
    give_orders(actor=table.ana, uid=public.shared_turn.uid, value=word)
    return []


@planter
def private_result(table, public, word):
    turn = public.shared_turn
    return [send_result(actor=table.gm, uid=turn.uid, member_uid=table.ana.uid, text=word).uid]


@planter
def lurker_in_a_scene(table, public, word):
    lurker = add_person(table.gm, Sheet(name=word), visibility="gm").entry.uid
    add_to_cast(actor=table.gm, uid=public.shared_turn.scene.entry.uid, character_uid=lurker)
    return [lurker]
