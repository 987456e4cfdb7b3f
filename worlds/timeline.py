"""The timeline as one viewer sees it: events and dated relations in order, around now."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.template.defaultfilters import pluralize

from campaigns.dates import today
from campaigns.models import Entry, Member, Visibility
from campaigns.models.entries import entry_gate
from rules.dates import Date, Span
from rules.rulesets import Calendar
from worlds.models.timeline import TimelineEvent


@dataclass(frozen=True)
class Moment:
    """An event, a dated relation, or with neither the present."""

    date: Date
    anchor: str
    title: str
    when: str
    span: Span = field(default_factory=Span)
    is_hidden: bool = False
    event: Entry | None = None
    ties: Sequence[Entry] = ()
    opening: str = ""
    relation: object = None

    @property
    def is_now(self) -> bool:
        return not (self.event or self.relation)


def moments_of(viewer: Member, about: Entry | None = None) -> list[Moment]:
    """In order. What is dated only "this year" comes before now."""
    calendar, now = viewer.campaign.ruleset.calendar, today(viewer.campaign)
    moments = _events(viewer, about, calendar)
    moments.sort(key=lambda moment: (moment.date, moment.title))
    past = sum(not now.is_before(moment.date) for moment in moments)
    moments.insert(past, Moment(now, "now", "Now", now.day_and_month(calendar)))
    return moments


def _events(viewer: Member, about: Entry | None, calendar: Calendar) -> list[Moment]:
    events = TimelineEvent.objects.visible_to(viewer).by_title()
    events = events.filter(ties=about) if about else events
    entries = Entry.objects.visible_to(viewer).with_openings()
    openings = {entry.pk: entry.opening for entry in entries.filter(pk__in=events.values("pk"))}
    ties = _ties(viewer)
    return [
        Moment(
            event.date,
            f"at-{event.entry.uid}",
            event.entry.title,
            _when(event.span, calendar),
            event.span,
            is_hidden=event.entry.visibility != Visibility.PLAYERS,
            event=event.entry,
            ties=ties[event.pk],
            opening=openings.get(event.pk, ""),
        )
        for event in events
    ]


def _ties(viewer: Member) -> dict[int, list[Entry]]:
    ties = defaultdict(list)
    rows = TimelineEvent.ties.through.objects.filter(entry_gate(viewer, "entry")).order_by("pk")
    for row in rows.select_related("entry").defer("entry__body", "entry__search_vector"):
        ties[row.timelineevent_id].append(row.entry)
    return ties


def _when(span: Span, calendar: Calendar) -> str:
    """What is left to say under the heading of its year."""
    start, end = span.start, span.end
    if start and end:
        years = end.year - start.year
        return span.words(calendar) + (f", {years:,} years" if years > 1 else "")
    if start and not start.is_rough:
        return start.day_and_month(calendar)
    return start.words(calendar) if start else span.words(calendar)


def years_from(now: Date, year: int) -> str:
    """Such as "135 years ago"."""
    gap = abs(year - now.year)
    years = f"{gap:,} year{pluralize(gap)}"
    return "This year" if not gap else f"{years} ago" if year < now.year else f"In {years}"
