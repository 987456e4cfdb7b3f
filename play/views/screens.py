"""The pages that bring the apps together: home, the GM's screen and the players' table."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from accounts.web import show
from campaigns.actions.base import require_gm
from campaigns.models import Entry, Event, Member
from campaigns.views.base import campaign_view
from campaigns.views.events import latest_feed
from characters.models import Character, Proposal
from characters.projections import view_sheets
from characters.troupes import Troupe
from organizations.models import Retainer
from play.checklist import first_evening
from play.dice_box import DiceBox
from play.models import Challenge
from rules.sheets import roll_questions

_NEWS_LINES = 12
_RECENT_NOTES = 5


@campaign_view
@require_safe
def home(request: HttpRequest, viewer: Member) -> HttpResponse:
    feed, since = Event.objects.visible_to(viewer).feed(), viewer.last_visit_ended_at
    news = list(feed.filter(created_at__gt=since)[:_NEWS_LINES]) if since else []
    tasks = first_evening(viewer)
    context = {
        "tasks": [] if all(task.is_done for task in tasks if task.is_needed) else tasks,
        "is_news": bool(news),
        "events": news or feed[:_NEWS_LINES],
        "party": view_sheets(viewer, _party(viewer)),
    }
    return show(request, "play/home.html", context)


@campaign_view
@require_safe
def screen(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    notes = Entry.objects.visible_to(viewer).filter(kind="note").without_bodies()
    context = {
        "party": view_sheets(viewer, _party(viewer)),
        "feed": latest_feed(viewer),
        "box": DiceBox(viewer),
        "proposals": Proposal.objects.visible_to(viewer).select_related("character__entry"),
        "challenge": Challenge.in_force(viewer.campaign),
        "difficulties": roll_questions(viewer.campaign.ruleset).difficulties,
        "notes": notes.order_by("-updated_at")[:_RECENT_NOTES],
    }
    return show(request, "play/screen.html", context)


@campaign_view
@require_safe
def table(request: HttpRequest, viewer: Member) -> HttpResponse:
    mine = Character.objects.played_by(viewer).with_owners().current_first(viewer)
    context = {
        "mine": view_sheets(viewer, mine),
        "troupe": Troupe(viewer),
        "spare": Retainer.objects.free_for(viewer),
        "feed": latest_feed(viewer),
        "box": DiceBox(viewer),
    }
    return show(request, "play/table.html", context)


def _party(viewer: Member) -> list[Character]:
    return list(Character.objects.visible_to(viewer).party().with_owners().by_title())
