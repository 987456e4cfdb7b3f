"""The GM's page: which modes are on, and handing out what was earned."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.text import reason_for
from campaigns.actions.base import require_gm
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, sent
from play.actions.advancement import awards as actions
from play.advancement.modes import view_modes
from play.advancement.prospects import Prospects, living_party
from rules.advancement import foe_experience, treasure_experience
from rules.rulesets import Ruleset
from rules.sheets import stock_sheet

_ANY_AMOUNT = "experience"
_AWARDS = {
    _ANY_AMOUNT: "Experience",
    "foes": "Foes",
    "treasure": "Treasure",
    "milestones": "Milestone",
    "years": "Years",
}
_FOE = "foe."
_SAMPLE_WORTH = 10_000


@campaign_view
def awards(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    error = ""
    if request.method == "POST":
        try:
            messages.success(request, _award(request, viewer))
            return redirect(request.get_full_path())
        except ValidationError as refused:
            error = reason_for(refused)
    ruleset, modes = viewer.campaign.ruleset, view_modes(viewer.campaign)
    offered = {_ANY_AMOUNT, *(mode.key for mode in modes if mode.is_on)}
    asked = request.POST.get("for") or request.GET.get("for")
    kind = asked if asked in offered & _AWARDS.keys() else _ANY_AMOUNT
    context = {
        "modes": modes,
        "pays_for_sessions": "sessions" in offered,
        "kinds": [(key, name) for key, name in _AWARDS.items() if key in offered],
        "kind": kind,
        "party": [Prospects(viewer, character) for character in living_party(viewer)],
        "foes": _foes(ruleset) if kind == "foes" else [],
        "sample": (_SAMPLE_WORTH, treasure_experience(ruleset, _SAMPLE_WORTH)),
        "error": error,
        "typed": request.POST,
        "chosen": request.POST.getlist("character"),
    }
    return render(request, "advancement/awards.html", context, status=422 if error else 200)


@campaign_view
@require_POST
def set_mode(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.set_mode(actor=viewer, mode=sent(request, "mode"), on=sent(request, "on") == "yes")
    return done(request, viewer)


def _award(request: HttpRequest, viewer: Member) -> str:
    """Returns what to tell the GM."""
    uids = [uid.replace("\0", "") for uid in request.POST.getlist("character")]
    amount, reason = sent(request, "amount"), sent(request, "reason")
    match sent(request, "for"):
        case "milestones":
            actions.award_milestone(actor=viewer, uids=uids, ranks=amount, reason=reason)
            return "The milestone is in the log."
        case "years":
            actions.award_years(actor=viewer, uids=uids, years=amount)
            return "Their players can now live those years."
        case "foes":
            fields = [name for name in request.POST if name.startswith(_FOE)]
            foes = {name.removeprefix(_FOE): sent(request, name) for name in fields}
            each = actions.award_for_foes(actor=viewer, uids=uids, foes=foes)
        case "treasure":
            each = actions.award_for_treasure(actor=viewer, uids=uids, worth=amount)
        case _:
            each = actions.award_experience(actor=viewer, uids=uids, amount=amount, reason=reason)
    return f"{'Gave' if each > 0 else 'Took back'} {abs(each):,} experience each."


def _foes(ruleset: Ruleset) -> list[tuple[str, str, int]]:
    """The field, name and worth of each stock sheet, with the vehicles last."""
    entries = sorted(ruleset.stock.items(), key=lambda e: (e[1].kind == "vehicle", e[1].name))
    return [
        (f"{_FOE}{key}", stock.name, foe_experience(ruleset, stock_sheet(ruleset, key)))
        for key, stock in entries
    ]
