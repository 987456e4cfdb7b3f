from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from accounts.text import clean_lines
from accounts.web import show, wants_fragment
from campaigns.actions.base import require_player
from campaigns.models import Event, Member
from campaigns.views.base import campaign_view, go_to, sent
from characters.actions.sheets import find_playable
from characters.projections import SheetView
from play.actions import wounds as actions
from play.actions.checks import warm_odds
from play.tending import Tending
from play.views.checks import attempt_in, show_check
from play.views.rolling import as_seen, manner_in
from rules import harm


@campaign_view
def wounds(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    if request.method != "POST":
        return _show_wounds(request, viewer, uid)
    if "round" in request.POST:
        actions.pass_round(actor=viewer, uid=uid)
    else:
        typed = {name: sent(request, name) for name in ("amount", "cause", "location")}
        actions.give_harm(actor=viewer, uid=uid, **typed)
    return _after(request, viewer, uid)


@campaign_view
@require_POST
def heal(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.heal(actor=viewer, uid=uid, wound=sent(request, "wound"))
    return _after(request, viewer, uid)


@campaign_view
def tend(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    data = request.POST if request.method == "POST" else request.GET
    tending = Tending(viewer, actions.find_patient(viewer, uid))
    require_player(viewer)
    helper = find_playable(viewer, clean_lines(data.get("helper", "")) or uid)
    care, chosen = tending.care(data.get("care", "")), attempt_in(data)
    if request.method != "POST":
        if not care.roll:
            return go_to(viewer, "wounds", uid)
        carried = {"helper": helper.entry.uid, "care": care.key}
        return show_check(request, viewer, helper, tending.attempt(care, chosen), carried=carried)
    if care.roll:
        warm_odds(viewer, helper, tending.attempt(care, chosen))
    roll = actions.tend(
        actor=viewer,
        uid=uid,
        care=care.key,
        helper_uid=helper.entry.uid,
        attempt=chosen,
        manner=manner_in(data),
    )
    return _after(request, viewer, uid, rolled=roll and as_seen(viewer, roll))


@campaign_view
def harm_rules(request: HttpRequest, viewer: Member) -> HttpResponse:
    if request.method == "POST":
        actions.draft_harm(actor=viewer, kind=sent(request, "kind"))
        return go_to(viewer, "rules_draft")
    return show(request, "wounds/rules.html", {"harm": viewer.campaign.ruleset.harm})


def _after(request: HttpRequest, viewer: Member, uid: str, **more: object) -> HttpResponse:
    if not wants_fragment(request):
        return go_to(viewer, "wounds", uid)
    response = _show_wounds(request, viewer, uid, is_after=True, **more)
    response["HX-Trigger"] = "muster:changed"
    return response


def _show_wounds(request: HttpRequest, viewer: Member, uid: str, **more: object) -> HttpResponse:
    patient = actions.find_patient(viewer, uid)
    lately = Event.objects.visible_to(viewer).filter(
        subject=patient.entry, kind__startswith="wounds."
    )
    context = {
        "sheet": SheetView(viewer, patient),
        "offers": Tending(viewer, patient).offers,
        "locations": harm.locations(viewer.campaign.ruleset, patient.sheet),
        "lately": lately.as_lines().order_by("-number")[:5],
    }
    return show(request, "wounds/wounds.html", context | more, partial="dialog")
