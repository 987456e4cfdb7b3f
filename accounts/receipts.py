"""Makes a double click or a retry act once, and holds each user to the rate limit."""

import hashlib
import secrets
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.models import Receipt, User
from accounts.web import refusal, signed_in_user

KEY_FIELD = "_key"
_KEPT_FOR = timedelta(days=1)


class TooFast(Exception):
    pass


def respond_once(request: HttpRequest, respond: Callable[[], HttpResponse]) -> HttpResponse:
    if request.method != "POST":
        return respond()
    values = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
    files = [(file.name, file.size) for _, sent in request.FILES.lists() for file in sent]
    key, content = request.POST.get(KEY_FIELD, ""), (request.path, values, files)
    try:
        return write_once(signed_in_user(request), key, content, respond)
    except TooFast as error:
        return refusal(request, str(error), status=429)


def write_once(
    user: User, key: str, content: object, respond: Callable[[], HttpResponse]
) -> HttpResponse:
    """The same key with other `content` is another write, and so is each one with no key."""
    receipts, now, limit = user.receipts, timezone.now(), settings.MAX_WRITES_PER_SECOND
    if receipts.filter(created_at__gt=now - timedelta(seconds=1)).count() >= limit:
        raise TooFast(
            f"That is more than {limit} changes in a second. Wait a moment, then try again."
        )
    digest = hashlib.sha256(ascii((key or secrets.token_hex(), content)).encode()).hexdigest()

    try:
        return _respond_with_receipt(user, digest, respond)
    except IntegrityError:
        twin = receipts.filter(key=digest).first()
        if twin is None:
            raise
        return HttpResponse(bytes(twin.content), status=twin.status, headers=twin.headers)


@transaction.atomic
def _respond_with_receipt(
    user: User, key: str, respond: Callable[[], HttpResponse]
) -> HttpResponse:
    # A twin of this request waits here, on the unique index, until the first has its answer.
    receipt = user.receipts.create(key=key)
    response = respond()
    if response.status_code >= 400:
        transaction.set_rollback(True)
        return response
    receipt.status = response.status_code
    receipt.headers = dict(response.headers)
    receipt.content = response.content
    receipt.save(update_fields=["status", "headers", "content"])
    return response


def forget_old_receipts() -> None:
    Receipt.objects.filter(created_at__lt=timezone.now() - _KEPT_FOR).delete()
