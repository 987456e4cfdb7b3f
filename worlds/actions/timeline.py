from collections.abc import Iterable

from django.core.exceptions import ValidationError

from campaigns.actions.base import action, record, require_player
from campaigns.actions.entries import add_entry, find_entry, require_editor, writers_owner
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


@action
def date_event(
    *, actor: Member, uid: str, start: str, end: str = "", previous: str | None = None
) -> TimelineEvent:
    event = _find_editable(actor, uid)
    calendar = actor.campaign.ruleset.calendar
    version, before = event.dates_version, event.words(calendar)
    dates = _clean_dates(actor, start, end)
    event.start, event.end = dates["start"], dates["end"]
    if event.dates_version == version:
        return event
    if previous not in (None, version):
        raise ValidationError(f"Someone else has just dated it {before}. Reload to change that.")
    event.save()
    change = {"before": before, "after": event.words(calendar)}
    record(actor, "timeline.dated", change, subject=event.entry, in_feed=False)
    return event


@action
def tie_event(*, actor: Member, uid: str, entry_uid: str) -> None:
    event = _find_editable(actor, uid)
    if entry_uid in ("", uid):
        raise ValidationError("Search for another entry that it concerns, and choose it.")
    entry = find_entry(actor, entry_uid)
    event.ties.add(entry)
    record(actor, "timeline.tied", subject=event.entry, counterpart=entry, in_feed=False)


@action
def untie_event(*, actor: Member, uid: str, entry_uid: str) -> None:
    event, entry = _find_editable(actor, uid), find_entry(actor, entry_uid)
    event.ties.remove(entry)
    record(actor, "timeline.untied", subject=event.entry, counterpart=entry, in_feed=False)


def _find_editable(actor: Member, uid: str) -> TimelineEvent:
    event = TimelineEvent.objects.find(actor, uid)
    require_editor(actor, event.entry)
    return event


def _clean_dates(actor: Member, start: str, end: str) -> dict[str, str]:
    dates = clean_span(actor.campaign, start, end)
    if not dates["start"]:
        raise ValidationError({"start": "Say when it happened. A year is enough."})
    return dates
