from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

import rules
from accounts.text import clean_lines
from accounts.web import show, wants_fragment
from campaigns.actions.base import require_player
from campaigns.models import Member
from campaigns.views.base import campaign_view, go_to, sent
from characters.actions.sheets import find_playable
from play.actions import dice as actions
from play.dice_box import DiceBox, Reading, Slip
from play.rolling import RollKind
from play.views.rolling import as_seen, manner_in
from rules import RulesError
from rules.sheets import field_odds

_SHELF_CHANGED = "muster:shelf"


@campaign_view
def dice(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_player(viewer)
    if request.method != "POST":
        return show(request, "play/dice.html", {"box": DiceBox(viewer)}, partial="dialog")
    # A saved or recent roll is a button, which wins over whatever is typed.
    text = sent(request, "again") or sent(request, "expression")
    try:
        event = actions.roll_dice(
            actor=viewer,
            expression=text,
            times=sent(request, "times") or 1,
            character_uid=sent(request, "character"),
            manner=manner_in(request.POST),
        )
    except (RulesError, ValidationError) as error:
        slip = Slip.of(text, error)
        template = "play/dice.html#preview" if wants_fragment(request) else "play/dice.html"
        context = {"slip": slip, "box": DiceBox(viewer), "chosen": request.POST}
        return render(request, template, context, status=422)
    if not wants_fragment(request):
        return go_to(viewer, "table")
    response = render(request, "play/dice.html#result", {"event": as_seen(viewer, event)})
    return trigger_client_event(response, _SHELF_CHANGED)


@campaign_view
@require_safe
def dice_preview(request: HttpRequest, viewer: Member) -> HttpResponse:
    context: dict[str, Any] = {}
    if text := clean_lines(request.GET.get("expression", "")).strip():
        names = actions.names_for(viewer, clean_lines(request.GET.get("character", "")))
        try:
            context = {"reading": Reading.of(rules.odds(text, names=names), viewer)}
        except RulesError as error:
            context = {"slip": Slip.of(text, error)}
    return render(request, "play/dice.html#preview", context)


@campaign_view
def sheet_button(request: HttpRequest, viewer: Member, uid: str, key: str) -> HttpResponse:
    character, ruleset = find_playable(viewer, uid), viewer.campaign.ruleset
    context: dict[str, Any] = {
        "entry": character.entry,
        "button": actions.button_on(ruleset, character.sheet, key),
        "reading": Reading.of(field_odds(ruleset, character.sheet, key), viewer),
        "kinds": RollKind.choices,
        "chosen": request.POST,
    }
    if request.method == "POST":
        event = actions.roll_button(actor=viewer, uid=uid, key=key, manner=manner_in(request.POST))
        if not wants_fragment(request):
            return go_to(viewer, "table")
        context["rolled"] = as_seen(viewer, event)
    return show(request, "play/button.html", context, partial="dialog")


@campaign_view
@require_safe
def dice_shelf(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_player(viewer)
    return render(request, "play/dice.html#shelf", {"box": DiceBox(viewer)})


@campaign_view
@require_POST
def save_roll(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.save_roll(actor=viewer, expression=sent(request, "expression"))
    return _shelf_changed(request, viewer)


@campaign_view
@require_POST
def forget_roll(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.forget_roll(actor=viewer, uid=uid)
    return _shelf_changed(request, viewer)


def _shelf_changed(request: HttpRequest, viewer: Member) -> HttpResponse:
    if wants_fragment(request):
        return trigger_client_event(HttpResponse(status=204), _SHELF_CHANGED)
    return go_to(viewer, "dice")
