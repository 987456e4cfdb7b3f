"""The pages that bring the apps together: home, the GM's screen and the players' table."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.web import show
from campaigns.actions.base import require_gm
from campaigns.models import Event, Member
from campaigns.models.log_filters import SORTS
from campaigns.views.base import campaign_view
from campaigns.views.events import latest_feed
from characters.models import Character
from characters.projections import view_sheets
from characters.troupes import Troupe
from organizations.models import Retainer
from play.calls import call_boards
from play.checklist import first_evening
from play.dice_box import DiceBox
from play.fights.panels import FightPanel
from play.itineraries import JourneyPanel
from play.models import Challenge, GameSession
from play.scenes.panels import ScenePanel
from play.screen import Screen
from play.showings import Shown, latest_showing
from rules.sheets import roll_questions

_NEWS_LINES = 12
# The browser sets these, so that each of a GM's devices keeps its own layout.
_FOLD_COOKIES = ("muster_folded", "muster_unfolded")


@campaign_view
@require_safe
def home(request: HttpRequest, viewer: Member) -> HttpResponse:
    feed, since = Event.objects.visible_to(viewer).feed(), viewer.last_visit_ended_at
    news = list(feed.filter(created_at__gt=since)[:_NEWS_LINES]) if since else []
    party = Character.objects.visible_to(viewer).party().with_owners().by_title()
    tasks = first_evening(viewer)
    context = {
        "tasks": [] if all(task.is_done for task in tasks if task.is_needed) else tasks,
        "is_news": bool(news),
        "events": news or feed[:_NEWS_LINES],
        "party": view_sheets(viewer, party),
        "next_session": GameSession.objects.visible_to(viewer).planned().first(),
    }
    return show(request, "play/home.html", context)


@campaign_view
@require_safe
def screen(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    folded, unfolded = (request.COOKIES.get(name, "").split(".") for name in _FOLD_COOKIES)
    screen = Screen(viewer, folded, unfolded)
    context = {
        "screen": screen,
        "running_session": screen.running_session,
        "box": screen.box,
        "sorts": SORTS,
        "challenge": Challenge.in_force(viewer.campaign),
        "difficulties": roll_questions(viewer.campaign.ruleset).difficulties,
    }
    return show(request, "play/screen.html", context | _panels(request, viewer))


@campaign_view
@require_safe
def table(request: HttpRequest, viewer: Member) -> HttpResponse:
    mine = Character.objects.played_by(viewer).with_owners().current_first(viewer)
    showing = latest_showing(viewer)
    context = {
        "mine": view_sheets(viewer, mine),
        "troupe": Troupe(viewer),
        "spare": Retainer.objects.free_for(viewer),
        "box": DiceBox(viewer),
        "shown": showing and Shown.of(viewer, showing),
        "calls": call_boards(viewer)[:1],
    }
    return show(request, "play/table.html", context | _panels(request, viewer))


def _panels(request: HttpRequest, viewer: Member) -> dict[str, Any]:
    """What the screen and the table share. A redraw that keeps its log is not sent another."""
    return {
        "fight_panel": FightPanel(viewer),
        "journey_panel": JourneyPanel(viewer),
        "scene_panel": ScenePanel(viewer),
        "feed": None if "Muster-Keeps-Log" in request.headers else latest_feed(viewer),
    }


@campaign_view
@require_safe
def cues(request: HttpRequest, viewer: Member) -> HttpResponse:
    return render(request, "play/frame.html#cues")
