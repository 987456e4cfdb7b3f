"""Making, checking and revoking the personal tokens that open the API."""

import secrets
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts.models import NAME_LENGTH, ApiToken, User, hash_token
from accounts.text import clean_line

# So that a person, or a scanner for leaked secrets, can tell what one is.
_PREFIX = "muster_"
_MOST_TOKENS = 50
_SEEN_PRECISION = timedelta(minutes=1)


@transaction.atomic
def issue_token(*, user: User, name: str, can_write: bool) -> str:
    """Returns the token itself, which cannot be had again."""
    name = clean_line(name, "name", NAME_LENGTH)
    tokens = User.objects.select_for_update(no_key=True).get(pk=user.pk).api_tokens
    if tokens.filter(name=name).exists():
        problem = "You have a token of that name. If you have lost it, revoke it and make another."
        raise ValidationError({"name": problem})
    if tokens.count() >= _MOST_TOKENS:
        raise ValidationError(f"You can have {_MOST_TOKENS} tokens at most. Revoke one first.")
    token = _PREFIX + secrets.token_hex(20)
    tokens.create(name=name, token_hash=hash_token(token), can_write=can_write)
    return token


def revoke_token(*, user: User, token_hash: str) -> None:
    user.api_tokens.filter(token_hash=token_hash).delete()


def use_token(token: str) -> ApiToken | None:
    found = ApiToken.objects.select_related("user").filter(token_hash=hash_token(token)).first()
    now = timezone.now()
    if found and (found.last_seen_at is None or now - found.last_seen_at > _SEEN_PRECISION):
        ApiToken.objects.filter(pk=found.pk).update(last_seen_at=now)
    return found
