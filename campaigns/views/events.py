from dataclasses import dataclass
from urllib.parse import urlencode

from django.db.models import Func, OuterRef, Q, Subquery, TextField
from django.db.models.lookups import Exact, IContains
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from accounts.text import clean_lines
from accounts.web import show
from campaigns.models import Event, Member, Visibility
from campaigns.models.events import EventQuerySet
from campaigns.views.base import campaign_view

_LINES = 30
_STARS = Event.objects.filter(refers_to=OuterRef("pk"), kind="roll.starred").order_by("-number")
HIGHLIGHTS = Q(kind="moment.noted") | Q(
    Exact(Subquery(_STARS.values("payload__is_starred")[:1]), True)
)

_ROLLS = Q(kind__startswith="roll.") | Q(kind__startswith="call.")
_TALK = Q(kind__startswith="post.") | Q(kind__startswith="orders.")
SORTS = {
    "rolls": ("Rolls", _ROLLS),
    "talk": ("Talk", _TALK),
    "happenings": ("Other events", ~_ROLLS & ~_TALK),
    "highlights": ("Stars and moments", HIGHLIGHTS),
    "private": ("Private", ~Q(audience=Visibility.PLAYERS)),
}
_MOST_WORDS = 8


class _Texts(Func):
    """Every string inside a JSON value, without the keys."""

    template = (
        """jsonb_path_query_array(%(expressions)s, 'strict $.** ? (@.type() == "string")')::text"""
    )
    output_field = TextField()


@dataclass(frozen=True)
class LogFilter:
    """`sort` is a key of `SORTS`. Each of the `words` must be in a line's text or its names."""

    sort: str = ""
    words: str = ""

    def __bool__(self) -> bool:
        return bool(self.sort or self.words)

    @property
    def query(self) -> str:
        return urlencode({"sort": self.sort, "q": self.words})

    def narrow(self, events: EventQuerySet) -> EventQuerySet:
        if self.sort in SORTS:
            events = events.filter(SORTS[self.sort][1])
        for word in self.words.split()[:_MOST_WORDS]:
            events = events.filter(
                Q(IContains(_Texts("details"), word))
                | Q(subject__title__icontains=word)
                | Q(scene__title__icontains=word)
                | Q(author__name__icontains=word)
            )
        return events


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
