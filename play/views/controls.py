"""The buttons that move play along."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.models import Member
from campaigns.views.base import campaign_view, done, go_to, sent
from play.actions import characters, clock, sessions


@campaign_view
@require_POST
def renew_points(request: HttpRequest, viewer: Member) -> HttpResponse:
    sessions.renew_between_sessions(actor=viewer)
    return done(request, viewer)


@campaign_view
@require_POST
def move_clock(request: HttpRequest, viewer: Member) -> HttpResponse:
    clock.move_clock(actor=viewer, amount=sent(request, "amount"), unit=sent(request, "unit"))
    return done(request, viewer)


@campaign_view
@require_POST
def finish_character(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    characters.bring_into_play(actor=viewer, uid=uid, position=request.POST.get("position"))
    return go_to(viewer, "character", uid)


@campaign_view
@require_POST
def promote_character(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    characters.promote_character(actor=viewer, uid=uid, player_uid=sent(request, "player"))
    return done(request, viewer)
