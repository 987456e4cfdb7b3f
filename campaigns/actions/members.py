from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import NAME_LENGTH, name_key
from accounts.text import clean_line
from campaigns.actions.base import action, is_change, record, record_access_change, require_gm
from campaigns.models import Invitation, Member, Role

_VISIT_GAP = timedelta(hours=1)
_SEEN_PRECISION = timedelta(minutes=1)


def find_member(viewer: Member, uid: str) -> Member:
    return get_object_or_404(Member.objects.visible_to(viewer), uid=uid)


def clean_role(role: str) -> Role:
    if role not in Role.values:
        raise ValidationError({"role": "A role is GM, player or spectator."})
    return Role(role)


@action
def add_seat(*, actor: Member, name: str) -> Member:
    """A place for a player who has not joined yet, which can already own things."""
    require_gm(actor)
    name = _unused_name(actor, name)
    seat = Member.objects.create(campaign=actor.campaign, name=name, role=Role.PLAYER)
    record(actor, "member.seated", {"name": name})
    return seat


@action
def rename_member(*, actor: Member, uid: str, value: str, previous: str | None = None) -> str:
    """Their name at this table, which need not be their account's."""
    member = find_member(actor, uid)
    if member != actor:
        require_gm(actor)
    name = _unused_name(actor, value, besides=member)
    if is_change(member.name, previous, name):
        record(actor, "member.renamed", {"before": member.name, "after": name})
        member.name = name
        member.save(update_fields=["name"])
    return name


@action
def change_role(*, actor: Member, uid: str, value: str, previous: str | None = None) -> str:
    require_gm(actor)
    member, role = find_member(actor, uid), clean_role(value)
    if is_change(member.role, previous, role):
        _step_down(member)
        member.role = role
        member.save(update_fields=["role"])
        record(actor, "member.role", {"name": member.name, "role": role.label})
        record_access_change(actor, [member.pk])
    return role


@action
def remove_member(*, actor: Member, uid: str) -> None:
    require_gm(actor)
    member = find_member(actor, uid)
    member.removed_at = timezone.now()
    _deactivate(member)
    record(actor, "member.removed", {"name": member.name})


@action
def leave_campaign(*, actor: Member) -> None:
    _deactivate(actor)
    record(actor, "member.left")


def note_presence(member: Member) -> None:
    """Keep track of visits, for "since you were last here". It is no part of the log."""
    now = timezone.now()
    if member.last_seen_at and now - member.last_seen_at < _SEEN_PRECISION:
        return
    if member.last_seen_at and now - member.last_seen_at > _VISIT_GAP:
        member.last_visit_ended_at = member.last_seen_at
    member.last_seen_at = now
    member.save(update_fields=["last_seen_at", "last_visit_ended_at"])


def _unused_name(actor: Member, typed: str, besides: Member | None = None) -> str:
    name = clean_line(typed, "name", NAME_LENGTH)
    others = (member for member in Member.objects.visible_to(actor) if member != besides)
    if any(name_key(member.name) == name_key(name) for member in others):
        raise ValidationError({"name": f"{name} already has a place at this table."})
    return name


def _deactivate(member: Member) -> None:
    _step_down(member)
    member.is_active = False
    member.save(update_fields=["is_active", "removed_at"])


def _step_down(member: Member) -> None:
    """Before a member loses their role: keep a GM, and close the ways back into that role."""
    other_gms = Member.objects.visible_to(member).filter(role=Role.GM).exclude(pk=member.pk)
    if member.is_gm and not other_gms.exclude(user=None).exists():
        raise ValidationError("A campaign needs a GM. Make someone else one first.")
    ways_back = Invitation.objects.open().filter(Q(seat=member) | Q(author=member))
    if member.is_gm:
        # A GM could read every invitation, those that make new GMs included.
        ways_back |= Invitation.objects.open().filter(campaign=member.campaign_id, role=Role.GM)
    ways_back.update(closed_at=timezone.now())
