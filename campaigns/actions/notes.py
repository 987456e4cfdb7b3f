"""Writing the kinds of entry that need only words."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError

from campaigns.actions.base import action, record, require_player
from campaigns.actions.entries import add_entry, clean_tags, find_entry, writers_owner
from campaigns.actions.secrets import add_secret
from campaigns.kinds import WRITTEN_KINDS
from campaigns.models import Entry, Member, Visibility


@action
def write_entry(
    *,
    actor: Member,
    kind: str,
    title: str,
    body: str = "",
    visibility: str = Visibility.GM,
    parent_uid: str = "",
    tags: Iterable[str] = (),
    secret: str = "",
    in_feed: bool = True,
) -> Entry:
    """`in_feed=False` keeps a whole setting from flooding the table's log."""
    require_player(actor)
    if kind not in WRITTEN_KINDS:
        raise ValidationError({"kind": f"Choose one of: {', '.join(WRITTEN_KINDS)}."})
    entry = add_entry(
        actor,
        kind,
        title,
        body=body,
        visibility=visibility,
        owner=writers_owner(actor),
        parent=find_entry(actor, parent_uid) if parent_uid else None,
        tags=clean_tags(tags),
    )
    record(actor, "entry.written", subject=entry, in_feed=in_feed)
    if secret:
        add_secret(actor=actor, entry_uid=entry.uid, text=secret)
    return entry


def write_note(
    *, actor: Member, title: str, body: str = "", visibility: str = Visibility.GM, secret: str = ""
) -> Entry:
    return write_entry(
        actor=actor, kind="note", title=title, body=body, visibility=visibility, secret=secret
    )
