from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.text import clean_number
from accounts.web import show, wants_fragment
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, go_to, sent
from characters.actions.sheets import find_playable
from characters.models import Character
from play.actions import checks as actions
from play.check_dialog import CheckDialog
from play.checks import Attempt
from play.rolling import RollKind, parse_faces
from play.views.rolling import as_seen, manner_in

_LARGEST = 1000


@campaign_view
def check(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    data = request.POST if request.method == "POST" else request.GET
    attempt, rolled = attempt_in(data), None
    if request.method == "POST":
        event = actions.roll_check(actor=viewer, uid=uid, attempt=attempt, manner=manner_in(data))
        if not wants_fragment(request):
            return go_to(viewer, "table")
        attempt, rolled = replace(attempt, points={}, being=None, boon=None), as_seen(viewer, event)
    character = find_playable(viewer, uid)
    odds_url = reverse("check_odds", args=[viewer.campaign.uid, uid])
    return show_check(request, viewer, character, attempt, rolled=rolled, odds_url=odds_url)


@campaign_view
@require_safe
def check_odds(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    dialog = CheckDialog(viewer, find_playable(viewer, uid), attempt_in(request.GET))
    return _show_odds(request, dialog)


def show_check(
    request: HttpRequest, viewer: Member, character: Character, attempt: Attempt, **more: object
) -> HttpResponse:
    """The roll dialog, for any view that rolls a check. It posts back to the same path.

    As choices change, it asks that path for its odds, which this answers too.
    """
    dialog = CheckDialog(viewer, character, attempt)
    if "odds" in request.GET:
        return _show_odds(request, dialog)
    data = request.POST if request.method == "POST" else request.GET
    context = {
        "dialog": dialog,
        "odds_url": f"{request.path}?odds",
        "kinds": RollKind.choices,
        "chosen": data,
        "dice_needed": dialog.dice_needed(()) if "real_dice" in data else "",
    }
    return show(request, "play/check.html", context | more, partial="dialog")


def _show_odds(request: HttpRequest, dialog: CheckDialog) -> HttpResponse:
    context: dict[str, Any] = {"dialog": dialog}
    if "real_dice" in request.GET:
        try:
            context["dice_needed"] = dialog.dice_needed(parse_faces(request.GET.get("faces", "")))
        except ValidationError as error:
            context["dice_needed"] = error.message
    return render(request, "play/check.html#update", context)


@campaign_view
@require_POST
def set_difficulty(request: HttpRequest, viewer: Member) -> HttpResponse:
    difficulty, hidden = sent(request, "difficulty"), "hidden" in request.POST
    actions.set_difficulty(actor=viewer, difficulty=difficulty, hidden=hidden)
    return done(request, viewer)


def attempt_in(data: QueryDict) -> Attempt:
    return Attempt(
        skill=data.get("skill") or None,
        attribute=data.get("attribute") or None,
        situations=data.getlist("situation"),
        modifier=clean_number(data.get("modifier") or 0, "The modifier", -_LARGEST, _LARGEST),
        points=_numbers(data, "points.", lowest=0),
        difficulty=data.get("difficulty") or None,
        assist=data.get("assist") or None,
        extras=_numbers(data, "input.", lowest=-_LARGEST),
        being=data.get("being") or None,
        asset=data.get("asset") or None,
        area=data.get("area") or None,
        boon=data.get("boon") or None,
        specialty="specialty" in data,
        against=data.get("against") or None,
    )


def _numbers(data: QueryDict, prefix: str, lowest: int) -> dict[str, int]:
    return {
        name.removeprefix(prefix): clean_number(data.get(name) or 0, "Each", lowest, _LARGEST)
        for name in data
        if name.startswith(prefix)
    }
