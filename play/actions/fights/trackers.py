"""Races and countdowns."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action, record, require_gm
from campaigns.actions.entries import add_entry
from campaigns.models import Member, Visibility
from play.models.fights import ProgressTracker

LONGEST_TRACK = 40
_MOST_RUNNERS = 12
_NAME_LENGTH = 60


@action
def add_tracker(
    *,
    actor: Member,
    title: str,
    length: int | str,
    runners: Sequence[str] = (),
    visibility: str = Visibility.PLAYERS,
    body: str = "",
) -> ProgressTracker:
    """A race between the runners, or with none a countdown."""
    require_gm(actor)
    lines = (clean_line(each, "runners", _NAME_LENGTH, required=False) for each in runners)
    names = list(filter(None, lines)) or [""]
    if len(names) > _MOST_RUNNERS:
        raise ValidationError({"runners": f"A race can have {_MOST_RUNNERS} runners at most."})
    steps = clean_number(length, "The length", 1, LONGEST_TRACK)
    entry = add_entry(actor, "tracker", title, body=body, visibility=visibility)
    record(actor, "tracker.added", subject=entry)
    return ProgressTracker.objects.create(
        entry=entry, length=steps, runners=names, progress=[0] * len(names)
    )


@action
def move_tracker(*, actor: Member, uid: str, lane: int | str = 0, by: int | str = 1) -> None:
    """Forward, or below 0 back. It stops at either end."""
    tracker = ProgressTracker.objects.find(actor, uid)
    require_gm(actor)
    index = clean_number(lane, "The lane", 0, len(tracker.runners) - 1)
    before = tracker.progress[index]
    after = before + clean_number(by, "The move", -LONGEST_TRACK, LONGEST_TRACK)
    tracker.progress[index] = min(max(after, 0), tracker.length)
    if tracker.progress[index] != before:
        tracker.save(update_fields=["progress"])
        now = tracker.lanes[index]
        payload = {"runner": now.runner, "left": now.left}
        record(actor, "tracker.moved", payload, subject=tracker.entry, in_feed=now.left == 0)
