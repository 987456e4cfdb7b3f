from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from accounts.text import clean_lines, reason_for
from accounts.web import show, wants_fragment
from campaigns.models import Event, Member, Visibility
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, go_to, page_of, sent
from campaigns.views.fields import save_field
from characters.models import Character
from organizations.models import Organization
from play.actions.journeys import days, planning
from play.itineraries import JourneyView
from play.marches import March
from play.models.journeys import Journey
from play.views.dialogs import leave_dialog
from worlds.courses import destinations
from worlds.places import places_for

_DAYS_LISTED = 60


@campaign_view
def journeys(request: HttpRequest, viewer: Member) -> HttpResponse:
    context: dict[str, Any] = {"typed": request.POST or request.GET}
    if request.method == "POST":
        try:
            return go_to(viewer, "journey", _begin(request, viewer).entry.uid)
        except ValidationError as error:
            context |= {"problem": reason_for(error), "going": request.POST.getlist("who")}
    context["page"] = page_of(
        request, Journey.objects.visible_to(viewer).order_by("is_over", "-pk")
    )
    if viewer.is_gm:
        party = Character.objects.visible_to(viewer).finished().party().by_title()
        context |= {
            "party": [each.entry for each in party if not each.sheet.dead],
            "places": [*destinations(viewer), *places_for(viewer).filter(kind="town")],
        }
    response = show(request, "journeys/journeys.html", context)
    response.status_code = 422 if "problem" in context else 200
    return response


@campaign_view
def journey(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    if request.method == "POST":
        chosen = {name: sent(request, name) for name in ("day", "pace", "lodging", "payer")}
        days.travel_day(actor=viewer, uid=uid, previewed=sent(request, "previewed"), **chosen)
        return leave_dialog(request, viewer, "journey", uid)
    row = Journey.objects.find(viewer, uid)
    view = JourneyView(viewer, row)
    diary = Event.objects.visible_to(viewer).filter(subject=row.entry, kind__startswith="journey.")
    context: dict[str, Any] = {
        "journey": view,
        "about": EntryView(row.entry, viewer),
        "diary": diary.feed().order_by("-number")[:_DAYS_LISTED],
    }
    if viewer.is_gm and view.mode and not row.is_over:
        others = Character.objects.visible_to(viewer).finished().by_title()
        context |= {
            "march": March(
                viewer, row, request.GET.get("pace", ""), request.GET.get("lodging", "")
            ),
            "payer": request.GET.get("payer", ""),
            "organization": Organization.objects.of_the_party(viewer),
            "others": others.exclude(pk__in=[each.pk for each in view.characters]),
        }
        if wants_fragment(request) and "day" in request.GET:
            return show(request, "journeys/day.html", context, partial="dialog")
    return show(request, "journeys/journey.html", context)


@campaign_view
@require_POST
def change_journey(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    match sent(request, "do"):
        case "buy":
            bought = {"days": sent(request, "days"), "payer": sent(request, "payer")}
            planning.buy_supplies(actor=viewer, uid=uid, **bought)
        case "join" | "leave" as move:
            who = sent(request, "who")
            planning.set_traveller(actor=viewer, uid=uid, character_uid=who, travels=move == "join")
        case "encounter":
            days.roll_encounter(actor=viewer, uid=uid)
        case "fight":
            response = go_to(viewer, "fight", days.fight_encounter(actor=viewer, uid=uid).uid)
            if wants_fragment(request):
                return HttpResponse(status=204, headers={"HX-Redirect": response["Location"]})
            return response
        case "end":
            planning.end_journey(actor=viewer, uid=uid)
        case _:
            days.find_under_way(viewer, uid)
            raise ValidationError("A journey cannot do that.")
    return done(request, viewer)


@campaign_view
@require_POST
def journey_supplies(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return save_field(request, viewer, planning.set_supplies, uid=uid)


def _begin(request: HttpRequest, viewer: Member) -> Journey:
    places = [sent(request, name) for name in ("start", "via", "goal")]
    return planning.begin_journey(
        actor=viewer,
        mode=sent(request, "mode"),
        route=planning.Route([uid for uid in places if uid], sent(request, "legs")),
        traveller_uids=[clean_lines(uid) for uid in request.POST.getlist("who")],
        title=sent(request, "title"),
        with_followers="followers" in request.POST,
        supplies=sent(request, "supplies"),
        visibility=Visibility.GM if "hidden" in request.POST else Visibility.PLAYERS,
    )
