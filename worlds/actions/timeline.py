from collections.abc import Iterable

from django.core.exceptions import ValidationError

from campaigns.actions.base import action, record, require_player
from campaigns.actions.entries import add_entry, find_entry, writers_owner
from campaigns.dates import clean_span
from campaigns.models import Member, Visibility
from worlds.models.timeline import TimelineEvent


@action
def add_event(
    *,
    actor: Member,
    title: str,
    start: str,
    end: str = "",
    body: str = "",
    visibility: str = Visibility.GM,
    entry_uids: Iterable[str] = (),
    in_feed: bool = True,
) -> TimelineEvent:
    """The dates are as typed: "1425", "c. 1180", "12 April 1560" or "today"."""
    require_player(actor)
    dates = _clean_dates(actor, start, end)
    owner = writers_owner(actor)
    entry = add_entry(actor, "event", title, body=body, visibility=visibility, owner=owner)
    event = TimelineEvent.objects.create(entry=entry, **dates)
    event.ties.add(*(find_entry(actor, uid) for uid in entry_uids))
    record(actor, "timeline.added", subject=entry, in_feed=in_feed)
    return event


def _clean_dates(actor: Member, start: str, end: str) -> dict[str, str]:
    dates = clean_span(actor.campaign, start, end)
    if not dates["start"]:
        raise ValidationError({"start": "Say when it happened. A year is enough."})
    return dates
