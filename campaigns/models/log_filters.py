"""Narrowing the log. Each filter reads only what the gate has let through."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.db.models import Func, OuterRef, Q, Subquery, TextField
from django.db.models.lookups import Exact, IContains

from campaigns.models import Event, Visibility
from campaigns.models.events import EventQuerySet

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
