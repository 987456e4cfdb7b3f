"""Asking for news by email. It concerns one member alone, so it is no part of the log."""

from datetime import timedelta

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.text import clean_line
from campaigns.actions.base import action
from campaigns.models import Member
from campaigns.models.members import new_token
from play import tasks
from play.models.digests import Digest, Pace

_ADDRESS_LENGTH = 254
_BETWEEN_ASKINGS = timedelta(minutes=2)


@action
def ask_for_digest(
    *, actor: Member, address: str, hours_apart: int, time_zone: str, site: str
) -> Digest:
    """A new address gets nothing of the campaign until it is confirmed, in case of a slip."""
    if not settings.SENDS_MAIL:
        raise ValidationError("This server is not set up to send mail.")
    address = clean_line(address, "address", _ADDRESS_LENGTH)
    try:
        validate_email(address)
    except ValidationError:
        raise ValidationError({"address": f"“{address}” is not an email address."}) from None
    if hours_apart not in Pace.values:
        raise ValidationError({"hours_apart": "Choose how often it may come."})
    digest, _ = Digest.objects.select_for_update().get_or_create(member=actor)
    if address != digest.address or not digest.is_confirmed:
        now = timezone.now()
        if digest.asked_at and now - digest.asked_at < _BETWEEN_ASKINGS:
            raise ValidationError("A message has only just gone out. Try again in two minutes.")
        digest.address, digest.token, digest.asked_at = address, new_token(), now
        digest.is_confirmed = digest.has_failed = False
        digest.event_number = actor.campaign.last_event_number
        tasks.ask_to_confirm_address.defer(member_id=actor.pk)
    digest.hours_apart, digest.time_zone, digest.site = hours_apart, time_zone, site
    digest.save()
    return digest


@action
def stop_own_digest(*, actor: Member) -> None:
    _stop(actor.pk)


def find_digest(token: str) -> Digest:
    """The token shows that its bearer reads that address, so they need not sign in."""
    return get_object_or_404(Digest.objects.select_related("member__campaign"), token=token)


def confirm_digest(*, token: str) -> None:
    Digest.objects.filter(token=find_digest(token).token).update(is_confirmed=True)


def stop_digest(*, token: str) -> None:
    _stop(find_digest(token).pk)


def _stop(member_id: int) -> None:
    Digest.objects.filter(member=member_id).update(
        address="", is_confirmed=False, has_failed=False, token=new_token()
    )
