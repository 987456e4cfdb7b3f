"""Who can see an entry, who owns it, and the trash."""

from collections.abc import Iterable

from django.core.exceptions import PermissionDenied, ValidationError
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.text import clean_lines
from campaigns.actions.base import action, is_change, record, record_access_change, require_gm
from campaigns.actions.entries import clean_visibility, find_entry
from campaigns.actions.members import find_member
from campaigns.models import Entry, Member, Visibility


def require_manager(member: Member, entry: Entry) -> None:
    if not entry.is_managed_by(member):
        raise PermissionDenied(f"Only its owner or a GM can do that to this {entry.kind}.")


def who_sees(actor: Member, entry: Entry) -> set[int]:
    """The ids of the players and spectators to whom the entry is visible."""
    everyone = set(Member.objects.visible_to(actor).except_gms().values_list("pk", flat=True))
    if entry.trashed_at:
        return set()
    return everyone if entry.visibility == Visibility.PLAYERS else everyone & entry.reader_ids()


def sharing_of(entry: Entry) -> str:
    """Who sees the entry, as one value that a later save can name as `previous`."""
    return " ".join([entry.visibility, *sorted(member.uid for member in entry.readers.all())])


@action
def share_entry(
    *,
    actor: Member,
    uid: str,
    visibility: str,
    reader_uids: Iterable[str] = (),
    previous: str | None = None,
) -> Entry:
    entry = find_entry(actor, uid)
    require_manager(actor, entry)
    before, saw = sharing_of(entry), who_sees(actor, entry)
    entry.visibility = clean_visibility(visibility)
    chosen = reader_uids if entry.visibility == Visibility.CHOSEN else ()
    entry.readers.set(find_member(actor, reader) for reader in chosen)
    if is_change(before, previous, sharing_of(entry)):
        entry.save(update_fields=["visibility"])
        sees = who_sees(actor, entry)
        is_shown = bool(sees - saw)
        told = None if entry.visibility == Visibility.PLAYERS else sees - saw
        kind = "entry.shown" if is_shown else "entry.hidden"
        record(actor, kind, subject=entry, only_for=told, in_feed=is_shown)
        record_access_change(actor, saw ^ sees)
    return entry


@action
def change_owner(*, actor: Member, uid: str, value: str, previous: str | None = None) -> str:
    entry = find_entry(actor, uid)
    require_gm(actor)
    owner = find_member(actor, clean_lines(value)) if value else None
    if owner and not owner.can_play:
        raise ValidationError(f"{owner} is a spectator, and cannot own anything.")
    if is_change(entry.owner.uid if entry.owner else "", previous, value):
        saw = who_sees(actor, entry)
        entry.owner, entry.borrower = owner, None
        entry.save(update_fields=["owner", "borrower"])
        record(actor, "entry.given", {"name": owner.name if owner else ""}, subject=entry)
        record_access_change(actor, saw ^ who_sees(actor, entry))
    return value


@action
def trash_entry(*, actor: Member, uid: str) -> Entry:
    entry = find_entry(actor, uid)
    require_manager(actor, entry)
    record_access_change(actor, who_sees(actor, entry))
    entry.trashed_at = timezone.now()
    entry.save(update_fields=["trashed_at"])
    record(actor, "entry.trashed", subject=entry, in_feed=False)
    return entry


@action
def restore_entry(*, actor: Member, uid: str) -> Entry:
    entry = get_object_or_404(Entry.objects.in_trash_of(actor), uid=uid)
    require_manager(actor, entry)
    entry.trashed_at = None
    entry.save(update_fields=["trashed_at"])
    record(actor, "entry.restored", subject=entry, in_feed=False)
    record_access_change(actor, who_sees(actor, entry))
    return entry
