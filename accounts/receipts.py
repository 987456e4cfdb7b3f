"""Makes a double click or a retry act once, and holds each user to the rate limit."""

import hashlib
import secrets
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.web import refusal, signed_in_user

KEY_FIELD = "_key"
_KEPT_FOR = timedelta(days=1)


def respond_once(request: HttpRequest, respond: Callable[[], HttpResponse]) -> HttpResponse:
    if request.method != "POST":
        return respond()
    receipts = signed_in_user(request).receipts
    now = timezone.now()
    limit = settings.MAX_WRITES_PER_SECOND
    if receipts.filter(created_at__gt=now - timedelta(seconds=1)).count() >= limit:
        message = f"That is more than {limit} changes in a second. Wait a moment, then try again."
        return refusal(request, message, status=429)
    receipts.filter(created_at__lt=now - _KEPT_FOR).delete()

    with transaction.atomic():
        # A twin of this request waits here, on the unique index, until the first has its answer.
        receipt, is_first = receipts.get_or_create(key=_key_of(request))
        if not is_first:
            return HttpResponse(
                bytes(receipt.content), status=receipt.status, headers=receipt.headers
            )
        response = respond()
        if response.status_code >= 400:
            transaction.set_rollback(True)
            return response
        receipt.status = response.status_code
        receipt.headers = dict(response.headers)
        receipt.content = response.content
        receipt.save()
        return response


def _key_of(request: HttpRequest) -> str:
    """One form sent with other values is another write, so the values are part of the key."""
    form_key = request.POST.get(KEY_FIELD) or secrets.token_hex()
    values = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
    files = [(file.name, file.size) for _, sent in request.FILES.lists() for file in sent]
    return hashlib.sha256(ascii((form_key, request.path, values, files)).encode()).hexdigest()
