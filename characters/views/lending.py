from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.models import Member
from campaigns.views.base import campaign_view, done, go_to, sent
from characters.actions import lending as actions


@campaign_view
@require_POST
def switch_character(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.switch_character(actor=viewer, uid=uid)
    if sent(request, "then") == "sheet":
        return go_to(viewer, "character", uid)
    return done(request, viewer)


@campaign_view
@require_POST
def lend_character(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.lend_character(actor=viewer, uid=uid, borrower_uid=sent(request, "borrower"))
    return done(request, viewer)


@campaign_view
@require_POST
def hand_back(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.hand_back(actor=viewer, uid=uid)
    return done(request, viewer)
