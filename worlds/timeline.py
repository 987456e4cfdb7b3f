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
from worlds.models.relations import Relation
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
    relation: Relation | None = None

    @property
    def is_now(self) -> bool:
        return not (self.event or self.relation)


def moments_of(
    viewer: Member, about: Entry | None = None, *, with_relations: bool = True
) -> list[Moment]:
    """In order. What is dated only "this year" comes before now."""
    calendar, now = viewer.campaign.ruleset.calendar, today(viewer.campaign)
    moments = _events(viewer, about, calendar)
    moments += _relations(viewer, about, calendar) if with_relations else []
    moments.sort(key=lambda moment: (moment.date, not moment.event, moment.title, moment.anchor))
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
            _when(event, calendar),
            event.span,
            is_hidden=not _are_open(event.entry),
            event=event.entry,
            ties=ties[event.pk],
            opening=openings.get(event.pk, ""),
        )
        for event in events
    ]


def _relations(viewer: Member, about: Entry | None, calendar: Calendar) -> list[Moment]:
    """Each stands where it begins, or where it ends if only that is known."""
    relations = Relation.objects.visible_to(viewer).exclude(start="", end="").with_ends()
    return [
        Moment(
            date,
            f"at-{relation.uid}",
            str(relation),
            relation.span.words(calendar),
            relation.span,
            is_hidden=relation.is_secret or not _are_open(relation.source, relation.target),
            relation=relation,
        )
        for relation in (relations.of(about) if about else relations)
        if (date := relation.span.start or relation.span.end)
    ]


def _are_open(*entries: Entry) -> bool:
    return all(entry.visibility == Visibility.PLAYERS for entry in entries)


def _ties(viewer: Member) -> dict[int, list[Entry]]:
    ties = defaultdict(list)
    rows = TimelineEvent.ties.through.objects.filter(entry_gate(viewer, "entry")).order_by("pk")
    for row in rows.select_related("entry").defer("entry__body", "entry__search_vector"):
        ties[row.timelineevent_id].append(row.entry)
    return ties


def _when(event: TimelineEvent, calendar: Calendar) -> str:
    """What is left to say under the heading of its year."""
    start, end = event.date, event.span.end
    if not (end or start.is_rough):
        return start.day_and_month(calendar)
    years = end.year - start.year if end else 0
    return event.words(calendar) + (f", {years:,} years" if years > 1 else "")


def years_from(now: Date, year: int) -> str:
    """Such as "135 years ago"."""
    gap = abs(year - now.year)
    years = f"{gap:,} year{pluralize(gap)}"
    return "This year" if not gap else f"{years} ago" if year < now.year else f"In {years}"
