"""A TV is no user and has no session. Its cookie opens these pages under `/tv/`, and no other."""

import hashlib
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.text import reason_for
from accounts.web import refusal, show
from campaigns.actions.base import require_gm
from campaigns.models import Campaign, Member
from campaigns.views.base import campaign_view, gated_image, sent, stored_picture
from campaigns.views.invitations import shareable
from play.actions import displays as actions
from play.displays import Stage
from play.models.displays import Display

COOKIE = "muster_tv"


def tv(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "displays/tv.html", _state(request))
    try:
        token = actions.begin_pairing(address=request.META.get("REMOTE_ADDR", ""))
    except ValidationError as error:
        return refusal(request, reason_for(error), status=429)
    response = redirect("tv")
    response.set_cookie(
        COOKIE,
        token,
        max_age=settings.SESSION_COOKIE_AGE,
        path=reverse("tv"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


@require_safe
def tv_version(request: HttpRequest) -> HttpResponse:
    """The TV asks each second, and redraws when the answer changes."""
    return HttpResponse(_state(request)["version"], content_type="text/plain")


@require_safe
def tv_picture(request: HttpRequest) -> HttpResponse:
    display = actions.display_of(request.COOKIES.get(COOKIE, ""))
    if display is None:
        raise Http404
    stage = Stage(display.campaign)
    if stage.bare_picture:
        return stored_picture(request, stage.bare_picture)
    if not stage.likeness:
        raise Http404
    if world := stage.likeness.world:
        return gated_image(request, "image/webp", world.globe_version, world.globe)
    return stored_picture(request, stage.likeness.picture)


def _state(request: HttpRequest) -> dict[str, Any]:
    token = request.COOKIES.get(COOKIE, "")
    if display := actions.display_of(token):
        campaign = display.campaign
        stage = _drawn(campaign, campaign.uid, campaign.last_event_number)
        # Of what is shown, since the log's own count would betray hidden events.
        version = hashlib.sha256(stage.encode()).hexdigest()[:16]
        return {"stage": stage, "version": version, "theme": campaign.ruleset.theme}
    pairing = actions.pairing_of(token)
    return {
        "pairing": pairing,
        "version": "waiting" if pairing else "unpaired",
        "minutes": actions.CODE_MINUTES,
    }


@lru_cache(maxsize=64)
def _drawn(campaign: Campaign, *unless_changed: object) -> str:
    """Every change is logged, so between events a TV's asking costs one query."""
    stage = Stage(campaign)
    context = {
        "stage": stage,
        "viewer": stage.viewer,
        "campaign": campaign,
        "ruleset": campaign.ruleset,
    }
    return render_to_string("displays/stage.html", context)


@campaign_view
def displays(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    context: dict[str, Any] = {}
    if request.method == "POST":
        code, name = sent(request, "code"), sent(request, "name")
        paired = actions.pair_display(actor=viewer, code=code, name=name)
        # A miss answers 200, or the transaction that counted it would be rolled back.
        context = {"paired": paired} if paired else {"is_miss": True, "code": code, "name": name}
    return _show_displays(request, viewer, context)


@campaign_view
@require_POST
def unpair_display(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.unpair_display(actor=viewer, uid=uid)
    return _show_displays(request, viewer, {})


def _show_displays(request: HttpRequest, viewer: Member, context: dict[str, Any]) -> HttpResponse:
    context |= shareable(request, reverse("tv")) | {"displays": Display.objects.visible_to(viewer)}
    return show(request, "displays/displays.html", context, partial="dialog")
