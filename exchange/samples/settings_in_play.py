"""The two settings, each a few minutes into its first session."""

from collections.abc import Sequence

from campaigns.actions.invitations import invite, join
from campaigns.actions.members import add_seat, rename_member
from campaigns.models import Entry, Member
from characters.models import Character
from characters.projections import SheetView
from exchange.actions.settings import start_from_setting
from exchange.casts import roll_character
from exchange.settings.space import deal_characters
from play.actions.calls import Request, call_for_rolls
from play.actions.checks import roll_check
from play.actions.posts import post
from play.actions.scenes import prepare_scene, start_scene
from play.actions.sessions import start_session
from play.checks import Attempt


def play_the_odd_squad(table: Sequence[Member]) -> None:
    gm, players = _seat(table, "odd_squad")
    marines = [marine for marine, _ in deal_characters(gm, players)]
    start_session(actor=gm)
    scene = _uid(gm, "Down in the dark")
    start_scene(actor=gm, uid=scene, is_public=True)
    lines = [
        "Reed beds, north shore. Nobody looks for a ship in a swamp.",
        "That is because nobody gets one out again.",
    ]
    for player, marine, text in zip(players, marines, lines, strict=False):
        post(actor=player, text=text, scene_uid=scene, voice=marine.entry.uid)
    _roll_their_best(players[0], marines[0])
    uids = [marine.entry.uid for marine in marines]
    call_for_rolls(actor=gm, request=Request("skills.stealth", uids, reason="hiding the ship"))


def play_outremer(table: Sequence[Member]) -> None:
    gm, players = _seat(table, "outremer_1560")
    party = [roll_character(player) for player in players]
    start_session(actor=gm)
    scene = prepare_scene(
        actor=gm,
        title="The khan at Safed",
        body="The caravan from [[Damascus]] is in, a day late and one camel over. Nobody will "
        "admit to owning it, and it casts no shadow.",
        place_uid=_uid(gm, "Safed"),
        cast_uids=[character.entry.uid for character in party],
    ).entry.uid
    start_scene(actor=gm, uid=scene, is_public=True)
    text = "Peace be upon you. I am looking for three witnesses of good character."
    post(actor=gm, text=text, scene_uid=scene, alias="The camel")
    _roll_their_best(players[0], party[0])


def _seat(table: Sequence[Member], setting: str) -> tuple[Member, list[Member]]:
    host, *guests = sorted(table, key=lambda member: member.pk)
    assert host.user
    gm = start_from_setting(user=host.user, setting=setting)
    rename_member(actor=gm, uid=gm.uid, value=host.name)
    players = []
    for guest in guests:
        assert guest.user
        invitation = invite(actor=gm, seat_uid=add_seat(actor=gm, name=guest.name).uid)
        players.append(join(token=invitation.token, user=guest.user))
    return gm, players


def _uid(gm: Member, title: str) -> str:
    return Entry.objects.visible_to(gm).filter(title=title).earliest("pk").uid


def _roll_their_best(player: Member, character: Character) -> None:
    best = SheetView(player, character).best_skills[0]
    roll_check(actor=player, uid=character.entry.uid, attempt=Attempt(skill=best.key))
