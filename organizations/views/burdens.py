from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.models import Member
from campaigns.views.base import campaign_view, done, sent
from organizations.actions import burdens as actions


@campaign_view
@require_POST
def take_burden(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    if key := sent(request, "suggestion"):
        actions.take_suggested_burden(actor=viewer, uid=uid, key=key)
    else:
        kind, name, points = (sent(request, field) for field in ("kind", "name", "points"))
        actions.take_burden(actor=viewer, uid=uid, kind=kind, name=name, points=points)
    return done(request, viewer)


@campaign_view
@require_POST
def drop_burden(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.drop_burden(actor=viewer, uid=uid, burden_uid=sent(request, "burden"))
    return done(request, viewer)
