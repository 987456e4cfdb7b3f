from datetime import datetime

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.models import Member
from campaigns.views.base import campaign_view, done, sent
from campaigns.views.fields import save_field
from play.actions import orders as actions
from play.scenes.forms import parse_deadline


@campaign_view
@require_POST
def open_turn(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.open_turn(
        actor=viewer,
        uid=uid,
        prompt=sent(request, "prompt"),
        secrecy=sent(request, "secrecy"),
        deadline=_deadline_in(request),
        closes_when_ready="closes_when_ready" in request.POST,
    )
    return done(request, viewer)


@campaign_view
@require_POST
def move_deadline(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.move_deadline(actor=viewer, uid=uid, deadline=_deadline_in(request))
    return done(request, viewer)


@campaign_view
@require_POST
def give_orders(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return save_field(request, viewer, actions.give_orders, uid=uid)


@campaign_view
@require_POST
def close_turn(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.close_turn(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def send_result(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.send_result(
        actor=viewer, uid=uid, member_uid=sent(request, "member"), text=sent(request, "text")
    )
    return done(request, viewer)


def _deadline_in(request: HttpRequest) -> datetime | None:
    return parse_deadline(sent(request, "deadline"), sent(request, "zone"))
