"""Beginning and ending a fight, and bringing people into one."""

from collections.abc import Sequence
from typing import get_args

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from accounts.text import clean_line
from campaigns.actions.base import action, require_gm
from campaigns.actions.sharing import who_sees
from campaigns.models import Entry, Member
from campaigns.models.base import new_uid
from campaigns.models.entries import TITLE_LENGTH
from characters.models import Character
from organizations.assets import crew_of, full_hull, stations_of
from organizations.models import Asset
from play.actions.advancement.awards import award_experience
from play.actions.fights.steps import Move, begin_as_gm
from play.actions.scenes import add_to_cast
from play.fights.engagements import Engagement, find_engagement, hull_sheet
from play.fights.parties import usual_party
from play.fights.spoils import spoils_of
from play.models.fights import Encounter, Fight
from rules.fights import ranks, rounds
from rules.fights.foes import Foes, pattern
from rules.fights.state import Combatant, FightState, Side, Unit
from rules.rulesets.fights import Initiative


@action
def start_fight(
    *,
    actor: Member,
    name: str = "",
    foes: Sequence[Foes] = (),
    scene_uid: str = "",
    party: Sequence[str] | None = None,
    initiative: str = "",
) -> Fight:
    """`party` lists characters' uids. Without it, the scene's cast or the players' own join."""
    require_gm(actor)
    scenes = Entry.objects.visible_to(actor).filter(kind="scene")
    scene = get_object_or_404(scenes, uid=scene_uid) if scene_uid else None
    if initiative and initiative not in get_args(Initiative):
        raise ValidationError("Initiative is traded, in phases, or ranked.")
    kind = initiative or actor.campaign.ruleset.fights.initiative
    title = clean_line(name, "name", TITLE_LENGTH, required=False) or "The fight"
    row = Fight(campaign=actor.campaign, name=title, scene=scene, state={})
    move = Move(
        actor, Engagement(actor, row, FightState.model_validate({"initiative": kind}), {}, {})
    )
    if party is None:
        party = [each.entry.uid for each in usual_party(actor, scene)]
    for group in (*(Foes(character=uid, side="party") for uid in party), *foes):
        _bring(move, group)
    move.save(kind="fight.started")
    return row


@action
def start_encounter(*, actor: Member, uid: str, scene_uid: str = "") -> Fight:
    """Players see the encounter's title as the name of the fight."""
    encounter = Encounter.objects.find(actor, uid)
    foes = list(encounter.groups.values())
    return start_fight(actor=actor, name=encounter.entry.title, foes=foes, scene_uid=scene_uid)


@action
def reinforce(*, actor: Member, uid: str, foes: Sequence[Foes]) -> None:
    move = begin_as_gm(actor, uid)
    for group in foes:
        _bring(move, group)
    move.save()


@action
def bring_vehicle(*, actor: Member, uid: str, asset_uid: str, is_hidden: bool = False) -> None:
    """An organization's ship or vehicle, with its crew at their stations."""
    move = begin_as_gm(actor, uid)
    asset, ruleset = Asset.objects.find(actor, asset_uid), move.ruleset
    if asset.is_lost or not full_hull(ruleset, asset):
        raise ValidationError(f"{asset} cannot fight: it is lost, or has no vehicle’s stock sheet.")
    stations = stations_of(ruleset, asset)
    hull = Combatant(
        name=str(asset), asset=asset_uid, sheet=hull_sheet(ruleset, asset), stations=stations
    )
    owner = asset.organization
    side: Side = "party" if owner.is_party or owner.entry.owner_id else "foes"
    crew = Foes(side=side, is_hidden=is_hidden)
    vehicle = _join(move, crew, hull)
    places = crew_of(asset, actor).filter(station__in=stations).select_related("character__entry")
    for place in places.order_by("pk"):
        link = place.character.entry.uid
        present = (each for each in move.fight.combatants.values() if each.character == link)
        hand = next(present, None) or _bring(move, crew.model_copy(update={"character": link}))
        move.add(ranks.board(move.fight, hand, vehicle, place.station))
    move.save()


@action
def end_fight(*, actor: Member, uid: str) -> None:
    move = begin_as_gm(actor, uid)
    move.add(rounds.finish(move.ruleset, move.fight))
    move.save()


@action
def award_spoils(*, actor: Member, uid: str) -> None:
    engagement = find_engagement(actor, uid)
    require_gm(actor)
    spoils = spoils_of(engagement)
    if spoils is None:
        raise ValidationError("This fight has no experience left to give.")
    # The award is told to all, and the fight's name may be known only in its scene.
    award_experience(actor=actor, uids=spoils.earners, amount=spoils.each, reason="a fight")
    engagement.row.is_rewarded = True
    engagement.row.save(update_fields=["is_rewarded"])


def _bring(move: Move, foes: Foes) -> Combatant:
    if not foes.character:
        return _join(move, foes, pattern(move.ruleset, foes))
    character = Character.objects.finished().filter(entry__uid=foes.character)
    found = character.visible_to(move.actor).first()
    if found is None:
        raise ValidationError(f"{foes.name or 'That character'} is unfinished, or in the trash.")
    if foes.is_hidden and found.entry.player_id:
        raise ValidationError(f"{found} has a player, and cannot be hidden from them.")
    scene = move.engagement.row.scene
    if scene and found.entry.player_id and found.entry.player_id not in who_sees(move.actor, scene):
        add_to_cast(actor=move.actor, uid=scene.uid, character_uid=foes.character)
    person = Combatant(name=foes.name or str(found), character=foes.character, sheet=found.sheet)
    return _join(move, foes, person)


def _join(move: Move, foes: Foes, one: Combatant) -> Combatant:
    unit = Unit(
        key=new_uid(), name=one.name, side=foes.side, is_hidden=foes.is_hidden, zone=foes.zone
    )
    count = 1 if one.link else foes.count
    move.add(ranks.join(move.ruleset, move.fight, unit, one, count, move.dice))
    return move.fight.members(unit)[0]
