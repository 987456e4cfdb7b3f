from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.web import show, wants_fragment
from campaigns.actions.base import require_gm
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, sent
from characters.models import Character
from play.actions import calls as actions
from play.actions.dice import button_on
from play.calls import called_attempt, rollables
from play.dice_box import Reading
from play.models import Challenge
from play.models.calls import CallKind
from play.models.scenes import CastMember
from play.scenes.whereabouts import current_scene
from play.views.checks import attempt_in, show_check
from play.views.dialogs import leave_dialog
from play.views.rolling import as_seen, manner_in
from rules.sheets import field_odds, roll_questions


@campaign_view
def call_for_rolls(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    if request.method == "POST":
        asked = actions.Request(
            check=sent(request, "check"),
            character_uids=request.POST.getlist("character"),
            kind=CallKind.SECRET if "secretly" in request.POST else sent(request, "kind"),
            difficulty=sent(request, "difficulty"),
            is_difficulty_hidden="hidden" in request.POST,
            modifier=sent(request, "modifier") or 0,
            reason=sent(request, "reason"),
        )
        actions.call_for_rolls(actor=viewer, request=asked)
        return leave_dialog(request, viewer, "screen")
    ruleset = viewer.campaign.ruleset
    played = Character.objects.visible_to(viewer).finished().by_title()
    living = [
        each
        for each in played.exclude(entry__owner=None, entry__borrower=None)
        if not each.sheet.dead
    ]
    context = {
        "characters": living,
        "ticked": _likeliest(viewer, living, request.GET.get("character")),
        "rollables": rollables(ruleset),
        "questions": roll_questions(ruleset),
        "challenge": Challenge.in_force(viewer.campaign),
        "kinds": [pair for pair in CallKind.choices if pair[0] != CallKind.SECRET],
    }
    return show(request, "calls/new.html", context, partial="dialog")


def _likeliest(gm: Member, characters: list[Character], uid: str | None) -> list[Character]:
    """The one that is named, or those in the GM's scene, or all but the followers."""
    cast = CastMember.objects.visible_to(gm).filter(scene=current_scene(gm))
    present = set(cast.values_list("character", flat=True))
    return (
        [each for each in characters if each.entry.uid == uid]
        or [each for each in characters if each.pk in present]
        or [each for each in characters if each.leader_id is None]
    )


@campaign_view
def answer_call(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    if request.method == "POST":
        attempt, manner = attempt_in(request.POST), manner_in(request.POST)
        event = actions.answer_call(actor=viewer, uid=uid, attempt=attempt, manner=manner)
        if viewer.is_gm or not wants_fragment(request):
            return leave_dialog(request, viewer, "screen" if viewer.is_gm else "table")
        response = render(request, "calls/parts.html#rolled", {"event": as_seen(viewer, event)})
        response["HX-Trigger"] = "muster:changed"
        return response
    row = actions.find_called_roll(viewer, uid)
    kind = actions.roll_kind(row.call, viewer)
    kinds = [(kind.value, kind.label)]
    if key := row.call.button:
        ruleset, sheet = viewer.campaign.ruleset, row.character.sheet
        context = {
            "entry": row.character.entry,
            "button": button_on(ruleset, sheet, key),
            "reading": Reading.of(field_odds(ruleset, sheet, key), viewer),
            "kinds": kinds,
        }
        return show(request, "play/button.html", context, partial="dialog")
    attempt = called_attempt(row.call, attempt_in(request.GET))
    return show_check(request, viewer, row.character, attempt, kinds=kinds)


@campaign_view
@require_POST
def roll_the_rest(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.roll_the_rest(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def close_call(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.close_call(actor=viewer, uid=uid)
    return done(request, viewer)
