from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.actions import create_account
from accounts.models import User
from accounts.text import clean_number
from campaigns.actions.base import action, lock_campaign, record, require_gm
from campaigns.actions.members import clean_role, find_member
from campaigns.models import Invitation, Member, Role

LONGEST_DAYS = 90
INVITATION_CLOSED = "This invitation has expired, or has been used or revoked. Ask for a new one."


@action
def invite(
    *, actor: Member, role: str = Role.PLAYER, days: int = 7, seat_uid: str = ""
) -> Invitation:
    require_gm(actor)
    seat = find_member(actor, seat_uid) if seat_uid else None
    if seat and not seat.is_seat:
        raise ValidationError(f"{seat} has joined already.")
    invitation = Invitation.objects.create(
        campaign=actor.campaign,
        author=actor,
        seat=seat,
        role=seat.role if seat else clean_role(role),
        expires_at=timezone.now() + timedelta(days=clean_number(days, "Days", 1, LONGEST_DAYS)),
    )
    record(actor, "member.invited", only_for=[], in_feed=False)
    return invitation


@action
def revoke_invitation(*, actor: Member, uid: str) -> None:
    require_gm(actor)
    invitation = get_object_or_404(Invitation.objects.visible_to(actor), uid=uid)
    invitation.closed_at = timezone.now()
    invitation.save(update_fields=["closed_at"])
    record(actor, "member.revoked", only_for=[], in_feed=False)


@transaction.atomic
def join_as_newcomer(*, token: str, name: str, password: str) -> User:
    user = create_account(name=name, password=password)
    join(token=token, user=user)
    return user


@transaction.atomic
def join(*, token: str, user: User) -> Member:
    campaign = lock_campaign(_open_invitation(token).campaign_id)
    invitation = _open_invitation(token)
    known = Member.objects.filter(campaign=campaign, user=user).first()
    if known and known.is_active:
        return known
    if known and known.removed_at and known.removed_at > invitation.created_at:
        raise ValidationError("You were removed from this campaign. Ask for a new invitation.")
    if known and invitation.seat:
        known.user = None
        known.save(update_fields=["user"])

    member = invitation.seat or known or Member(name=user.username)
    member.campaign, member.user = campaign, user
    member.role, member.is_active = invitation.role, True
    member.save()
    if invitation.seat:
        Invitation.objects.filter(seat=member).update(closed_at=timezone.now())
    elif invitation.is_for_one:
        Invitation.objects.filter(pk=invitation.pk).update(closed_at=timezone.now())
    record(member, "member.joined", {"role": member.get_role_display()})
    return member


def _open_invitation(token: str) -> Invitation:
    invitation = Invitation.objects.open().filter(token=token).first()
    if invitation is None:
        raise ValidationError(INVITATION_CLOSED)
    return invitation
