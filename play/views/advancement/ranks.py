"""One character's page: what they have earned, and what it buys."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, sent
from characters.actions.sheets import find_playable
from play.actions.advancement import ranks as actions
from play.advancement.modes import view_modes
from play.advancement.prospects import Prospects
from rules.rulesets.advancement import MARK_MODES


@campaign_view
@require_safe
def advance(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    modes = [mode for mode in view_modes(viewer.campaign) if mode.is_on]
    context = {
        "prospects": Prospects(viewer, find_playable(viewer, uid)),
        "modes": modes,
        "marking": next((mode for mode in modes if mode.key in MARK_MODES), None),
    }
    return show(request, "advancement/ranks.html", context)


@campaign_view
@require_POST
def gain_rank(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    key, rank, free = (sent(request, name) for name in ("key", "rank", "free"))
    actions.gain_rank(actor=viewer, uid=uid, key=key, rank=rank, free=free == "yes")
    return done(request, viewer)


@campaign_view
@require_POST
def refund_rank(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.refund_rank(actor=viewer, uid=uid, event_uid=sent(request, "event"))
    return done(request, viewer)
