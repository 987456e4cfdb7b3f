from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

import rules
from accounts.text import clean_lines, clean_number
from accounts.web import show, wants_fragment
from campaigns.actions.base import require_player
from campaigns.models import Member
from campaigns.views.base import campaign_view, go_to, sent
from characters.actions.sheets import find_playable
from characters.fields import HIGHEST_RATING
from characters.projections import SheetView
from play.actions import rolls as actions
from play.charts import Histogram, outcome_bands
from play.checks import Attempt
from rules.rulesets import Ruleset
from rules.sheets import Sheet

_LARGEST_MODIFIER = 100
_POINTS = "points."


@campaign_view
def check(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    character = find_playable(viewer, uid)
    context: dict[str, Any] = {}
    if request.method == "POST":
        attempt, private = _attempt(request.POST), "private" in request.POST
        rolled = actions.roll_check(actor=viewer, uid=uid, attempt=attempt, private=private)
        if not wants_fragment(request):
            return go_to(viewer, "table")
        character.refresh_from_db()
        context = {"rolled": rolled, "private": private}
    attempt, ruleset = _attempt(request.POST or request.GET), viewer.campaign.ruleset
    if request.method == "POST":
        attempt = Attempt(attempt.skill, attempt.attribute, attempt.situations, attempt.modifier)
    context |= _odds(ruleset, character.sheet, attempt)
    context |= {"sheet": SheetView(viewer, character), "name": attempt.name(ruleset)}
    return show(request, "play/check.html", context, partial="dialog")


@campaign_view
@require_safe
def check_odds(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    sheet = find_playable(viewer, uid).sheet
    context = _odds(viewer.campaign.ruleset, sheet, _attempt(request.GET))
    return render(request, "play/check.html#odds", context)


def _odds(ruleset: Ruleset, sheet: Sheet, attempt: Attempt) -> dict[str, Any]:
    chances = attempt.chances(ruleset, sheet)
    usual = ruleset.skills[attempt.skill].attribute if attempt.skill else None
    return {
        "attempt": attempt,
        "attribute": attempt.attribute or usual,
        "inputs": attempt.inputs(ruleset, sheet),
        "chances": chances,
        "bands": outcome_bands(ruleset.system_in_use, chances),
    }


def _attempt(data: QueryDict) -> Attempt:
    limit = _LARGEST_MODIFIER
    return Attempt(
        skill=data.get("skill") or None,
        attribute=data.get("attribute") or None,
        situations=data.getlist("situation"),
        modifier=clean_number(data.get("modifier") or 0, "The modifier", -limit, limit),
        points={
            name.removeprefix(_POINTS): clean_number(
                data.get(name) or 0, "Points", 0, HIGHEST_RATING
            )
            for name in data
            if name.startswith(_POINTS)
        },
    )


@campaign_view
def dice(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_player(viewer)
    if request.method != "POST":
        return show(request, "play/dice.html", {}, partial="dialog")
    expression = sent(request, "expression")
    try:
        rolled = actions.roll_dice(
            actor=viewer, expression=expression, private="private" in request.POST
        )
    except rules.RulesError as error:
        template = "play/dice.html#preview" if wants_fragment(request) else "play/dice.html"
        return render(request, template, {"error": error, "expression": expression}, status=422)
    if wants_fragment(request):
        return render(request, "play/dice.html#result", {"event": rolled})
    return go_to(viewer, "table")


@campaign_view
@require_safe
def dice_preview(request: HttpRequest, viewer: Member) -> HttpResponse:
    context: dict[str, Any] = {}
    if expression := clean_lines(request.GET.get("expression", "")).strip():
        try:
            odds = rules.odds(expression)
            context = {"odds": odds, "histogram": Histogram.of(odds), "chance": odds.at_least(1)}
        except rules.RulesError as error:
            context = {"error": error}
    return render(request, "play/dice.html#preview", context)
