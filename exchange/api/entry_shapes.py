"""An entry as one viewer may see it. The shapes of its kinds build on these."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal

from django.urls import reverse

from accounts.models import name_key
from campaigns import models
from campaigns.links import link_targets
from campaigns.markdown import Text as Markdown
from campaigns.projections import EntryView
from exchange.api.shapes import Answer, EntryRef, MemberRef

Visibility = Literal["players", "chosen", "gm"]


class EntrySummary(EntryRef):
    url: str
    """The path of its page."""
    tags: list[str]
    parent: str | None
    """The uid of the entry that it is filed in, if you can see that."""
    owner: MemberRef | None
    visibility: Visibility
    """Who sees it, besides its owner and the GMs."""
    picture_url: str | None
    """The path of its picture in this API. It changes when the picture does."""
    can_edit: bool
    updated_at: datetime
    """When its title, body, tags, parent or kind last changed."""


class Secret(Answer):
    uid: str
    text: str
    """Markdown."""


class Entry(EntrySummary):
    body: str
    """Markdown, as it was typed."""
    links: dict[str, EntryRef]
    """Where each `[[name]]` in the body leads you, if anywhere."""
    backlinks: list[EntryRef]
    """The first 100 entries that link here."""
    secrets: list[Secret]
    """Those that you know."""
    readers: list[str] | None
    """The uids of the chosen members. Null unless you own it or are a GM."""


def summaries(viewer: models.Member, entries: Sequence[models.Entry]) -> list[dict[str, Any]]:
    """The fields of each one's `EntrySummary`, in the same few queries however many there are."""
    parents = models.Entry.objects.visible_to(viewer).filter(pk__in={e.parent_id for e in entries})
    parent_uids = dict(parents.values_list("pk", "uid"))
    owners = models.Member.objects.filter(pk__in={entry.owner_id for entry in entries})
    owner_refs = {owner.pk: MemberRef.of(owner) for owner in owners}
    return [
        {
            **dict(EntryRef.of(entry)),
            "url": entry.url_in(viewer.campaign),
            "tags": entry.tags,
            "parent": parent_uids.get(entry.parent_id or 0),
            "owner": owner_refs.get(entry.owner_id or 0),
            "visibility": entry.visibility,
            "picture_url": _picture_url(viewer, entry),
            "can_edit": entry.is_editable_by(viewer),
            "updated_at": entry.updated_at,
        }
        for entry in entries
    ]


def particulars(viewer: models.Member, entry: models.Entry) -> dict[str, Any]:
    """The fields of its `Entry`."""
    about, names = EntryView(entry, viewer), Markdown(entry.body).names
    targets = link_targets(viewer, names, entry)
    return summaries(viewer, [entry])[0] | {
        "body": entry.body,
        "links": {
            name: EntryRef.of(targets[name_key(name)])
            for name in names
            if name_key(name) in targets
        },
        "backlinks": [EntryRef.of(source) for source in about.backlinks],
        "secrets": [
            Secret(uid=each.uid, text=each.text) for each in about.secrets if not each.field
        ],
        "readers": reader_uids(entry) if about.can_manage else None,
    }


def reader_uids(entry: models.Entry) -> list[str]:
    return sorted(entry.readers.values_list("uid", flat=True))


def _picture_url(viewer: models.Member, entry: models.Entry) -> str | None:
    if not entry.picture:
        return None
    path = reverse("api:get_picture", args=[viewer.campaign.uid, entry.uid])
    return f"{path}?v={entry.picture_version}"
