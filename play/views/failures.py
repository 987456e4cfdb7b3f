"""One check's own page: its working, and what follows a failure."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show, wants_fragment
from campaigns.models import Member
from campaigns.views.base import campaign_view, go_to, sent
from play.actions import failures as actions
from play.rolling import parse_faces


@campaign_view
@require_safe
def roll(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return _show_roll(request, viewer, uid)


@campaign_view
@require_POST
def roll_failure(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.roll_failure(actor=viewer, uid=uid, faces=parse_faces(sent(request, "faces")) or None)
    return _after(request, viewer, uid)


@campaign_view
@require_POST
def tell_story(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.tell_story(actor=viewer, uid=uid, text=sent(request, "text"))
    return _after(request, viewer, uid)


@campaign_view
@require_POST
def reward_story(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.reward_story(actor=viewer, uid=uid)
    return _after(request, viewer, uid)


def _after(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return (
        _show_roll(request, viewer, uid) if wants_fragment(request) else go_to(viewer, "roll", uid)
    )


def _show_roll(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    check = actions.find_check(viewer, uid)
    character = check.subject
    context = {
        "event": check,
        "can_tell": character and character.is_editable_by(viewer) and not check.details["success"],
        "sequels": check.latest_sequels,
    }
    return show(request, "play/roll.html", context, partial="dialog")
