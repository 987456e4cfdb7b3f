"""Fields that save in place, one at a time, each with the value that it replaces."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.text import reason_for
from accounts.web import wants_fragment
from campaigns.actions.base import Stale
from campaigns.models import Member
from campaigns.views.base import done, sent


def save_field(
    request: HttpRequest, viewer: Member, save: Callable[..., object], **target: str
) -> HttpResponse:
    """Call an action that takes `value` and `previous`, and answer with the field's new state."""
    value = sent(request, "value")
    # Only the "Keep mine" button sends `overwrite`, so a mere retry never wins a conflict.
    previous = sent(request, "overwrite" if "overwrite" in request.POST else "previous")
    state: dict[str, Any] = {"typed": value, "previous": previous}
    status = 200
    try:
        saved = save(actor=viewer, value=value, previous=previous, **target)
        state = {"previous": saved, "is_saved": True}
    except Stale as stale:
        state |= {"theirs": stale.current, "is_stale": True}
        status = 409
    except ValidationError as error:
        state["error"] = reason_for(error)
        status = 422

    if wants_fragment(request):
        return render(request, "components/field_state.html", state, status=status)
    if status == 200:
        return done(request, viewer)
    return render(request, "campaigns/field_refused.html", state, status=status)
