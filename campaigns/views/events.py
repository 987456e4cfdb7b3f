from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from accounts.text import clean_lines
from accounts.web import show
from campaigns.models import Event, Member
from campaigns.models.events import EventQuerySet
from campaigns.models.log_filters import SORTS, LogFilter
from campaigns.views.base import campaign_view

_LINES = 30


@dataclass(frozen=True)
class Stretch:
    """Some lines of the log, newest first."""

    events: list[Event]
    has_earlier: bool

    @classmethod
    def of(cls, events: EventQuerySet) -> "Stretch":
        found = list(events[: _LINES + 1])
        return cls(found[:_LINES], len(found) > _LINES)


def latest_feed(viewer: Member) -> Stretch:
    return Stretch.of(Event.objects.visible_to(viewer).feed())


@campaign_view
@require_safe
def log(request: HttpRequest, viewer: Member) -> HttpResponse:
    visible = Event.objects.visible_to(viewer)
    shows_changes = "changes" in request.GET
    events = visible.exclude(kind="access.changed").as_lines() if shows_changes else visible.feed()
    sort, words = (clean_lines(request.GET.get(name, "")).strip() for name in ("sort", "q"))
    log_filter = LogFilter(sort, words)
    events = log_filter.narrow(events)
    if before := clean_lines(request.GET.get("before", "")):
        events = events.filter(number__lt=get_object_or_404(visible, uid=before).number)
    context = {
        "feed": Stretch.of(events),
        "shows_changes": shows_changes,
        "before": before,
        "log_filter": log_filter,
        "sorts": SORTS,
    }
    return show(request, "campaigns/log.html", context, partial="earlier")
