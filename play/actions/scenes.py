"""Setting scenes and casting them. Whoever plays one of a scene's cast can read it."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.actions.base import action, record, record_access_change, require_gm
from campaigns.actions.entries import add_entry, find_entry
from campaigns.actions.sharing import who_sees
from campaigns.models import Event, Member, Visibility
from characters.models import Character
from play.models.scenes import CastMember, CurrentScene, ReadMark, Scene, SceneTurn

_LARGEST_CAST = 60


def find_running(actor: Member, uid: str) -> Scene:
    scene = Scene.objects.find(actor, uid)
    if not scene.is_running:
        raise ValidationError(f"{scene} {'has ended' if scene.ended_at else 'has not started'}.")
    return scene


@action
def prepare_scene(
    *, actor: Member, title: str, body: str = "", place_uid: str = "", cast_uids: Iterable[str] = ()
) -> Scene:
    """Only GMs see it until it starts."""
    require_gm(actor)
    place = find_entry(actor, place_uid) if place_uid else None
    entry = add_entry(actor, "scene", title, visibility=Visibility.GM, body=body, parent=place)
    scene = Scene.objects.create(entry=entry)
    for uid in dict.fromkeys(cast_uids):
        _cast(scene, Character.objects.finished().find(actor, uid))
    record(actor, "scene.prepared", subject=entry, in_feed=False)
    return scene


@action
def start_scene(*, actor: Member, uid: str, is_public: bool = False) -> Scene:
    """Or take it up again. A public one is read by everyone, and otherwise only by its cast."""
    scene = Scene.objects.find(actor, uid)
    require_gm(actor)
    if scene.is_running:
        raise ValidationError(f"{scene} has started already.")
    entry, saw = scene.entry, who_sees(actor, scene.entry)
    kind = "scene.resumed" if scene.ended_at else "scene.started"
    scene.started_at, scene.ended_at = timezone.now(), None
    scene.save()
    entry.visibility = Visibility.PLAYERS if is_public else Visibility.CHOSEN
    entry.save(update_fields=["visibility"])
    players = CastMember.objects.filter(scene=scene).exclude(player=None)
    entry.readers.add(*players.values_list("player", flat=True))
    _settle(scene)
    _turn_to(actor.pk, scene)
    record(actor, kind, subject=entry, scene=entry)
    record_access_change(actor, saw ^ who_sees(actor, entry))
    return scene


@action
def end_scene(*, actor: Member, uid: str) -> None:
    """Its readers can still read it."""
    scene = find_running(actor, uid)
    require_gm(actor)
    if turn := SceneTurn.objects.filter(scene=scene).open().first():
        raise ValidationError(f"{turn} is still open. Close it first.")
    scene.ended_at = timezone.now()
    scene.save()
    record(actor, "scene.ended", subject=scene.entry, scene=scene.entry)


@action
def add_to_cast(*, actor: Member, uid: str, character_uid: str) -> None:
    """Their player reads the scene from here on, but not what went before."""
    scene = _find_unended(actor, uid)
    if not character_uid:
        raise ValidationError(f"Choose who joins {scene}.")
    character = Character.objects.finished().find(actor, character_uid)
    if CastMember.objects.filter(scene=scene, character=character).exists():
        raise ValidationError(f"{character} is in {scene} already.")
    _cast(scene, character)
    settle_casts(actor)
    _record_casting(actor, "scene.entered", scene, character)


@action
def drop_from_cast(*, actor: Member, uid: str, character_uid: str) -> None:
    """A player with nobody left in the scene can no longer read it, unless it is public."""
    scene = _find_unended(actor, uid)
    part = get_object_or_404(
        CastMember.objects.visible_to(actor), scene=scene, character__entry__uid=character_uid
    )
    saw = who_sees(actor, scene.entry)
    part.delete()
    _shut_out_if_uncast(scene, part.player_id)
    _record_casting(actor, "scene.left", scene, part.character)
    record_access_change(actor, saw ^ who_sees(actor, scene.entry))


@action
def turn_to_scene(*, actor: Member, uid: str) -> None:
    """Choose where one's rolls land. With no uid, a GM turns to the whole table."""
    if not uid:
        require_gm(actor)
    scene = find_running(actor, uid) if uid else None
    _turn_to(actor.pk, scene)
    # Their other open pages must not go on showing the scene that they have left.
    entry = scene.entry if scene else None
    record(actor, "scene.chosen", scene=entry, only_for=[actor.pk], in_feed=False)


def mark_read(*, actor: Member, uid: str, event_uid: str) -> None:
    """A mark only moves forward, and is no part of the log, so it needs no lock."""
    scene = Scene.objects.find(actor, uid)
    event = get_object_or_404(Event.objects.visible_to(actor), scene=scene.entry, uid=event_uid)
    mark, _ = ReadMark.objects.get_or_create(member=actor, scene=scene)
    behind = ReadMark.objects.filter(pk=mark.pk, event_number__lt=event.number)
    behind.update(event_number=event.number)


def settle_casts(actor: Member) -> None:
    """A follow-up: a running scene's readers follow its cast as they are lent or given away."""
    parts = CastMember.objects.filter(
        scene__entry__campaign=actor.campaign_id,
        scene__started_at__isnull=False,
        scene__ended_at=None,
    ).values_list("scene", "player", "character__entry__borrower", "character__entry__owner")
    unsettled = {scene for scene, player, borrower, owner in parts if player != (borrower or owner)}
    if not unsettled:
        return
    for scene in Scene.objects.filter(pk__in=unsettled).select_related("entry"):
        saw = who_sees(actor, scene.entry)
        _settle(scene)
        record_access_change(actor, saw ^ who_sees(actor, scene.entry))


def _settle(scene: Scene) -> None:
    for part in CastMember.objects.filter(scene=scene).select_related("character__entry"):
        before, player_id = part.player_id, part.character.entry.player_id
        if player_id == before:
            continue
        part.player_id = player_id
        part.save(update_fields=["player"])
        _shut_out_if_uncast(scene, before)
        if player_id:
            scene.entry.readers.add(player_id)
            _turn_to(player_id, scene)


def _shut_out_if_uncast(scene: Scene, member_id: int | None) -> None:
    if member_id and not CastMember.objects.filter(scene=scene, player=member_id).exists():
        scene.entry.readers.remove(member_id)


def _turn_to(member_id: int, scene: Scene | None) -> None:
    CurrentScene.objects.update_or_create(member_id=member_id, defaults={"scene": scene})


def _cast(scene: Scene, character: Character) -> None:
    if CastMember.objects.filter(scene=scene).count() >= _LARGEST_CAST:
        raise ValidationError(f"A scene can have a cast of {_LARGEST_CAST} at most.")
    CastMember.objects.create(scene=scene, character=character)


def _find_unended(actor: Member, uid: str) -> Scene:
    scene = Scene.objects.find(actor, uid)
    require_gm(actor)
    if scene.ended_at:
        raise ValidationError(f"{scene} has ended. Take it up again to change its cast.")
    return scene


def _record_casting(actor: Member, kind: str, scene: Scene, character: Character) -> None:
    record(actor, kind, subject=character.entry, scene=scene.entry, in_feed=scene.is_running)
