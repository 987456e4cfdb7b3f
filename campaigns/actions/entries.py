"""Writing an entry's words and picture."""

from collections.abc import Callable, Iterable
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.text import clean_line, clean_lines
from campaigns.actions.base import Stale, action, is_change, record
from campaigns.actions.binding import bind_body, bind_to_old_title, points_at_anything
from campaigns.kinds import WRITTEN_KINDS
from campaigns.models import Entry, Event, Member, Visibility
from campaigns.models.entries import TITLE_LENGTH
from campaigns.pictures import store_picture

_TAG_LENGTH = 40
_MOST_TAGS = 30


def find_entry(viewer: Member, uid: str) -> Entry:
    entry = get_object_or_404(Entry.objects.visible_to(viewer), uid=uid)
    entry.campaign = viewer.campaign
    return entry


def find_of_kind(viewer: Member, uid: str, kind: str) -> Entry:
    entry = find_entry(viewer, uid)
    if entry.kind != kind:
        raise Http404
    return entry


def require_editor(member: Member, entry: Entry) -> None:
    if not entry.is_editable_by(member):
        raise PermissionDenied(f"Only its owner or a GM can change this {entry.kind}.")


def clean_body(text: str, field: str = "body") -> str:
    body = clean_lines(text)
    size, limit = len(body.encode()), settings.MAX_BODY_BYTES
    if size > limit:
        raise ValidationError(
            {field: f"The text can be {limit:,} bytes at most, and this is {size:,}. Split it up."}
        )
    return body


def clean_visibility(visibility: str) -> Visibility:
    if visibility not in Visibility.values:
        raise ValidationError({"visibility": "Choose who can see it."})
    return Visibility(visibility)


def clean_tags(typed: Iterable[str]) -> list[str]:
    lines = (clean_line(tag, "tag", _TAG_LENGTH, required=False) for tag in typed)
    tags = list(dict.fromkeys(filter(None, (tag.lstrip("# ").lower() for tag in lines))))
    if len(tags) > _MOST_TAGS:
        raise ValidationError({"tags": f"An entry can have {_MOST_TAGS} tags at most."})
    return tags


def writers_owner(writer: Member) -> Member | None:
    """What a GM writes belongs to the campaign: it must not follow a GM who becomes a player."""
    return None if writer.is_gm else writer


def add_entry(
    actor: Member, kind: str, title: str, *, visibility: str, body: str = "", **fields: Any
) -> Entry:
    """For the action that makes a kind of entry, which also logs it."""
    entry = Entry.objects.create(
        campaign=actor.campaign,
        kind=kind,
        title=clean_line(title, "title", TITLE_LENGTH),
        body=clean_body(body),
        visibility=clean_visibility(visibility),
        **fields,
    )
    if points_at_anything(entry.body):
        bind_body(actor, entry)
    return entry


@action
def edit_entry(
    *, actor: Member, uid: str, field: str, value: str, previous: str | None = None
) -> str:
    """Save the title, body, tags, parent or kind. Returns the value as it was stored."""
    return _edit(actor, find_entry(actor, uid), field, value, previous)


def _edit(
    actor: Member,
    entry: Entry,
    field: str,
    value: str,
    previous: str | None,
    undoing: Event | None = None,
) -> str:
    require_editor(actor, entry)
    if field not in _EDITS:
        raise ValidationError(f"An entry's fields are {', '.join(_EDITS)}.")
    before = shown_value(actor, entry, field)
    after = _EDITS[field](actor, entry, value)
    if is_change(before, previous, after):
        if field == "title":
            bind_to_old_title(actor, entry, before)
        entry.updated_at = timezone.now()
        entry.save(update_fields=[field, "updated_at"])
        if field == "body":
            bind_body(actor, entry)
        # Not every reader of the history can see the parent.
        change = {} if field == "parent" else {"before": before, "after": after}
        # When a GM takes a spoiler out of a page that only GMs edit, its history must not keep it.
        is_gms_own = entry.owner_id is None and not entry.is_communal
        record(
            actor,
            "entry.edited",
            {"field": field} | ({} if is_gms_own else change),
            gm_payload=change if is_gms_own else {},
            subject=entry,
            refers_to=undoing,
            in_feed=False,
        )
    return after


def find_edit(viewer: Member, uid: str, fields: Iterable[str]) -> tuple[Event, Entry]:
    """The event with this `uid`, if it changed one of these fields, and its entry."""
    edits = Event.objects.visible_to(viewer).filter(kind="entry.edited")
    event = get_object_or_404(edits, uid=uid, payload__field__in=list(fields))
    if event.subject is None or "before" not in event.details:
        raise Http404
    return event, find_entry(viewer, event.subject.uid)


@action
def restore_revision(*, actor: Member, uid: str) -> Entry:
    """Put back the body that an event replaced, whatever has been written since."""
    event, entry = find_edit(actor, uid, ["body"])
    _edit(actor, entry, "body", event.details["before"], None)
    return entry


@action
def undo_entry_edit(*, actor: Member, uid: str) -> None:
    """Put back what an event replaced, unless it has changed again. `uid` is the event's."""
    event, entry = find_edit(actor, uid, _EDITS.keys() - {"parent"})
    field, before, after = (event.details[part] for part in ("field", "before", "after"))
    try:
        _edit(actor, entry, field, before, after, event)
    except Stale:
        raise ValidationError(
            "That has changed again since. Undo the later change first."
        ) from None


def shown_value(viewer: Member, entry: Entry, field: str) -> str:
    """A field as its form shows it to this viewer."""
    if field == "parent":
        parent = visible_parent(viewer, entry)
        return parent.uid if parent else ""
    return ", ".join(entry.tags) if field == "tags" else str(getattr(entry, field))


def visible_parent(viewer: Member, entry: Entry) -> Entry | None:
    if entry.parent_id is None:
        return None
    return Entry.objects.visible_to(viewer).without_bodies().filter(pk=entry.parent_id).first()


@action
def set_picture(*, actor: Member, uid: str, picture: bytes | None) -> Entry:
    """`picture` comes from `pictures.prepare_picture`, which is too slow to run under the lock."""
    entry = find_entry(actor, uid)
    require_editor(actor, entry)
    before = entry.picture_version
    if picture is None:
        entry.picture = ""
    else:
        store_picture(entry.picture, actor.campaign, picture)
    entry.save(update_fields=["picture"])
    change = {"before": before, "after": entry.picture_version}
    record(actor, "entry.pictured", change, subject=entry, in_feed=False)
    return entry


def _set_title(actor: Member, entry: Entry, value: str) -> str:
    entry.title = clean_line(value, "name", TITLE_LENGTH)
    return entry.title


def _set_body(actor: Member, entry: Entry, value: str) -> str:
    entry.body = clean_body(value)
    return entry.body


def _set_tags(actor: Member, entry: Entry, value: str) -> str:
    entry.tags = clean_tags(value.split(","))
    return ", ".join(entry.tags)


def _set_parent(actor: Member, entry: Entry, value: str) -> str:
    entry.parent = ancestor = find_entry(actor, clean_lines(value)) if value else None
    while ancestor:
        if ancestor.pk == entry.pk:
            raise ValidationError(f"That would file {entry} inside itself.")
        ancestor = ancestor.parent
    return value


def _set_kind(actor: Member, entry: Entry, value: str) -> str:
    if not {entry.kind, value} <= WRITTEN_KINDS.keys():
        raise ValidationError(f"Only these can change kind: {', '.join(WRITTEN_KINDS)}.")
    entry.kind = value
    return value


_EDITS: dict[str, Callable[[Member, Entry, str], str]] = {
    "title": _set_title,
    "body": _set_body,
    "tags": _set_tags,
    "parent": _set_parent,
    "kind": _set_kind,
}
