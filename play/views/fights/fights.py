"""The list of fights, a fight's own page, and the GM's hand on the whole of one."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.text import clean_lines, clean_number
from accounts.web import errors_into, posted, show, wants_fragment
from campaigns.actions.base import require_gm
from campaigns.models import Member
from campaigns.views.base import campaign_view, page_of, sent
from play.actions.fights import attacks, blows, starting, steps, turns
from play.fights.boards import Board
from play.fights.engagements import find_engagement
from play.fights.forms import ReinforceForm, StartForm
from play.fights.panels import FightPanel
from play.fights.spoils import spoils_of
from play.models.fights import Encounter, Fight
from play.views.dialogs import leave_dialog
from rules.fights.foes import MOST_IN_A_GROUP, Foes

_LAST_ROUND = 1_000_000


@campaign_view
@require_safe
def fights(request: HttpRequest, viewer: Member) -> HttpResponse:
    over = Fight.objects.visible_to(viewer).fought().defer("state").order_by("-pk")
    context = {"panel": FightPanel(viewer), "page": page_of(request, over)}
    return render(request, "fights/fights.html", context)


@campaign_view
@require_safe
def fight(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    engagement = find_engagement(viewer, uid)
    board, spoils = Board(engagement), viewer.is_gm and spoils_of(engagement)
    told = board.steps() if viewer.is_gm else board.steps().filter(in_feed=True)
    return render(
        request,
        "fights/fight.html",
        {"board": board, "spoils": spoils, "page": page_of(request, told)},
    )


@campaign_view
def start_fight(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    name, scene = sent(request, "name"), sent(request, "scene")
    if encounter := sent(request, "encounter"):
        started = starting.start_encounter(actor=viewer, uid=encounter, scene_uid=scene)
        return _started(request, viewer, started)
    if foes := [_stock_foes(each) for each in request.POST.getlist("foe")]:
        started = starting.start_fight(actor=viewer, name=name, foes=foes, scene_uid=scene)
        return _started(request, viewer, started)
    form = StartForm(posted(request), viewer, request.GET.get("scene", ""))
    if form.is_valid():
        data = form.cleaned_data
        with errors_into(form):
            started = starting.start_fight(
                actor=viewer,
                name=data["name"],
                foes=[form.foes()] if data["stock"] else [],
                scene_uid=data["scene"],
                party=data["party"] if data["picks_party"] and not data["scene"] else None,
                initiative=data["initiative"],
            )
            return _started(request, viewer, started)
    context = {"form": form, "heading": "Start a fight", "button": "Start"}
    return show(request, "fights/foes.html", context, partial="dialog")


@campaign_view
def reinforce(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    row = find_engagement(viewer, uid).row
    require_gm(viewer)
    form = ReinforceForm(posted(request), viewer)
    if form.is_valid():
        with errors_into(form):
            match form.choice:
                case "asset", key:
                    is_hidden = form.cleaned_data["is_hidden"]
                    starting.bring_vehicle(
                        actor=viewer, uid=uid, asset_uid=key, is_hidden=is_hidden
                    )
                case "encounter", key:
                    groups = Encounter.objects.find(viewer, key).groups
                    starting.reinforce(actor=viewer, uid=uid, foes=list(groups.values()))
                case _:
                    starting.reinforce(actor=viewer, uid=uid, foes=[form.foes()])
            return leave_dialog(request, viewer, "fight", uid)
    context = {"form": form, "heading": f"Add to “{row}”", "button": "Add"}
    return show(request, "fights/foes.html", context, partial="dialog")


@campaign_view
@require_POST
def run_fight(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    keys = [clean_lines(key) for key in request.POST.getlist("key")]
    match sent(request, "do"):
        case "confirm":
            blows.confirm(actor=viewer, uid=uid, rulings=[_ruling(request, key) for key in keys])
        case "defend":
            attacks.defend_all(actor=viewer, uid=uid, keys=keys)
        case "dismiss":
            blows.dismiss(actor=viewer, uid=uid, key=sent(request, "key"))
        case "round":
            after = clean_number(sent(request, "after"), "The round", 1, _LAST_ROUND)
            turns.next_round(actor=viewer, uid=uid, after=after)
        case "rank":
            turns.rank_by(actor=viewer, uid=uid, name=sent(request, "by"))
        case "undo":
            steps.undo_step(actor=viewer, uid=uid, step_uid=sent(request, "step"))
        case "end":
            starting.end_fight(actor=viewer, uid=uid)
        case "award":
            starting.award_spoils(actor=viewer, uid=uid)
        case _:
            raise ValidationError("That is nothing that can be done to a fight.")
    return leave_dialog(request, viewer, "fight", uid)


def _stock_foes(text: str) -> Foes:
    """From a button's stock key and count, as in "pirate 4"."""
    stock, _, count = clean_lines(text).partition(" ")
    return Foes(stock=stock, count=clean_number(count, "The number of foes", 1, MOST_IN_A_GROUP))


def _ruling(request: HttpRequest, key: str) -> blows.Ruling:
    return blows.Ruling(key, request.POST.get(f"damage.{key}"), sent(request, f"location.{key}"))


def _started(request: HttpRequest, viewer: Member, started: Fight) -> HttpResponse:
    """The GM screen shows the fight where it stands. Any other page leads to the fight's own."""
    screen = reverse("screen", args=[viewer.campaign.uid])
    if wants_fragment(request) and screen not in request.headers.get("HX-Current-URL", ""):
        return HttpResponseClientRedirect(reverse("fight", args=[viewer.campaign.uid, started.uid]))
    return leave_dialog(request, viewer, "fight", started.uid)
