"""Pairing a TV. It gets a long secret token and shows a short code, which a GM types.

So the code opens nothing: guessing one only puts the guesser's own campaign on that TV.
"""

import hashlib
import re
import secrets
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.text import clean_line
from campaigns.actions.base import action, record, require_gm
from campaigns.models import Event, Member
from play.models.displays import Display, Pairing

CODE_MINUTES = 10
MOST_CODES = 10
MOST_MISSES = 10
# Nothing that reads as something else from across a room.
_ALPHABET = "ACDEFGHJKMNPQRTUVWXY34679"
_CODE_LENGTH = 8
_NAME_LENGTH = 60


def display_of(token: str) -> Display | None:
    return Display.objects.select_related("campaign").filter(token_digest=_digest(token)).first()


def pairing_of(token: str) -> Pairing | None:
    return Pairing.objects.filter(
        token_digest=_digest(token), expires_at__gt=timezone.now()
    ).first()


def begin_pairing(*, address: str) -> str:
    """Returns the token for the TV to keep."""
    now = timezone.now()
    Pairing.objects.filter(expires_at__lte=now).delete()
    if Pairing.objects.filter(address=address).count() >= MOST_CODES:
        raise ValidationError(
            f"That is more than {MOST_CODES} codes in {CODE_MINUTES} minutes. Wait, then try again."
        )
    token = secrets.token_urlsafe(32)
    Pairing.objects.create(
        code="".join(secrets.choice(_ALPHABET) for _ in range(_CODE_LENGTH)),
        token_digest=_digest(token),
        address=address,
        expires_at=now + timedelta(minutes=CODE_MINUTES),
    )
    return token


@action
def pair_display(*, actor: Member, code: str, name: str = "") -> Display | None:
    """None if no TV shows that code. Raising would undo the count of misses."""
    require_gm(actor)
    now, name = timezone.now(), clean_line(name, "name", _NAME_LENGTH, required=False)
    lately = Event.objects.visible_to(actor).filter(
        kind="display.missed", created_at__gt=now - timedelta(minutes=CODE_MINUTES)
    )
    if lately.count() >= MOST_MISSES:
        raise ValidationError(
            f"That is {MOST_MISSES} wrong codes in {CODE_MINUTES} minutes. Wait, then try again."
        )
    waiting = Pairing.objects.select_for_update().filter(expires_at__gt=now)
    pairing = waiting.filter(code=re.sub("[^A-Z0-9]", "", code.upper())).first()
    if pairing is None:
        record(actor, "display.missed", only_for=[], in_feed=False)
        return None
    display = Display.objects.create(
        campaign=actor.campaign, name=name or "TV", token_digest=pairing.token_digest
    )
    pairing.delete()
    record(actor, "display.paired", {"name": display.name}, only_for=[])
    return display


@action
def unpair_display(*, actor: Member, uid: str) -> None:
    display = get_object_or_404(Display.objects.visible_to(actor), uid=uid)
    record(actor, "display.unpaired", {"name": display.name}, only_for=[])
    display.delete()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
