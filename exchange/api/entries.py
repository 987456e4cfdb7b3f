from typing import Annotated, Any, Self

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from ninja import Query, Router, Status
from pydantic import ConfigDict, Field, model_validator

from accounts.text import reason_for
from campaigns import models
from campaigns.actions import entries as actions
from campaigns.actions import sharing
from campaigns.actions.base import Stale
from campaigns.actions.notes import write_entry
from campaigns.kinds import WRITTEN_KINDS
from campaigns.search import search_entries
from campaigns.views.base import stored_picture
from exchange.api.door import Call
from exchange.api.entry_shapes import (
    Entry,
    EntrySummary,
    Visibility,
    particulars,
    reader_uids,
    summaries,
)
from exchange.api.errors import Refused
from exchange.api.paging import Listing, Page, Paging, pager_for
from exchange.api.shapes import Question, Request, Text

router = Router(tags=["Entries"])

_WrittenKind = Annotated[Text, Field(json_schema_extra={"enum": [*WRITTEN_KINDS]})]
# The pages save tags as one line, apart by commas.
_Tag = Annotated[str, Field(pattern="^[^,]*$")]
_PICTURE = {"content": {"image/webp": {"schema": {"type": "string", "format": "binary"}}}}


class EntryFilter(Paging):
    kind: Text = ""
    """Such as `note`, `person` or `character`."""
    tag: Text = ""
    parent: Text = ""
    """The uid of the entry that they are filed in."""


class Words(Question):
    q: Text = Field(examples=["bell"])
    """Words, or the starts of words."""
    limit: int = Field(20, ge=1, le=200)


class NewEntry(Request):
    title: Text = Field(examples=["The Drowned Bell"])
    kind: _WrittenKind = "note"
    body: Text = ""
    """Markdown."""
    tags: list[_Tag] = []
    parent: Text | None = None
    """The uid of an entry to file it in."""
    visibility: Visibility = "gm"
    """With `gm`, only you and the GMs see it."""
    secret: Text = ""
    """Text to keep from the players. Only a GM can add one."""


def _without_defaults(schema: dict[str, Any]) -> None:
    """A field that is left out is left alone, not reset."""
    for field in schema["properties"].values():
        field.pop("default", None)


class EntryFields(Request):
    title: Text = ""
    kind: _WrittenKind = ""
    body: Text = ""
    tags: list[_Tag] = []
    parent: Text | None = None
    """Null takes it out of its parent."""

    model_config = ConfigDict(json_schema_extra=_without_defaults)

    def typed(self, field: str) -> str:
        """As the field's form would hold it."""
        return ", ".join(self.tags) if field == "tags" else getattr(self, field) or ""


class EntryChange(EntryFields):
    previous: EntryFields | None
    """Each field that you change, as you last read it. Null overwrites whatever is there."""

    @property
    def changed(self) -> list[str]:
        return [field for field in EntryFields.model_fields if field in self.model_fields_set]

    @model_validator(mode="after")
    def _says_what_it_replaces(self) -> Self:
        for field in self.changed:
            if self.previous and field not in self.previous.model_fields_set:
                raise Refused.for_fields({f"previous.{field}": "Give the value that you replace."})
        return self


class Sharing(Request):
    visibility: Visibility
    readers: list[Text] = Field([], max_length=1000)
    """The uids of members, if the visibility is `chosen`."""


class SharingChange(Sharing):
    previous: Sharing | None
    """As you last read it. Null overwrites whatever is there."""


@router.get("/entries", response=Page[EntrySummary])
def list_entries(request: Call, wanted: Query[EntryFilter]) -> dict[str, Any]:
    """Everything with a name that you can see, of every kind, by title."""
    viewer, pager = request.viewer, pager_for(request.viewer, wanted)
    entries = models.Entry.objects.visible_to(viewer).without_bodies()
    if wanted.kind:
        entries = entries.filter(kind=wanted.kind)
    if wanted.tag:
        entries = entries.filter(tags__contains=[wanted.tag.lower()])
    if wanted.parent:
        entries = entries.filter(parent=actions.find_entry(viewer, wanted.parent))
    found = summaries(viewer, pager.alphabetically(entries, "title", "uid"))
    return pager.page([EntrySummary(**fields) for fields in found])


@router.get("/search", response=Listing[EntrySummary])
def search(request: Call, wanted: Query[Words]) -> dict[str, Any]:
    """The entries that best match some words, in titles, bodies, tags and secrets that you know."""
    best = list(search_entries(request.viewer, wanted.q).without_bodies()[: wanted.limit])
    return {"items": summaries(request.viewer, best)}


@router.post("/entries", response={201: Entry})
def create_entry(request: Call, new: NewEntry) -> Entry:
    """Write an entry of a kind that needs only words."""
    entry = write_entry(
        actor=request.viewer,
        parent_uid=new.parent or "",
        **new.model_dump(exclude={"parent"}),
    )
    return _entry(request.viewer, entry.uid)


@router.get("/entries/{slug:uid}", response=Entry)
def get_entry(request: Call, uid: str) -> Entry:
    """An entry of any kind, with its body."""
    return _entry(request.viewer, uid)


@router.patch("/entries/{slug:uid}", response=Entry)
def edit_entry(request: Call, uid: str, change: EntryChange) -> Entry:
    """Change the fields that you send. If one is refused, none is changed."""
    viewer, stale = request.viewer, {}
    actions.require_editor(viewer, actions.find_entry(viewer, uid))
    for field in change.changed:
        value = change.typed(field)
        previous = change.previous.typed(field) if change.previous else None
        try:
            actions.edit_entry(actor=viewer, uid=uid, field=field, value=value, previous=previous)
        except Stale as error:
            stale[field] = reason_for(error)
        except ValidationError as error:
            raise Refused.for_fields({field: reason_for(error)}) from None
    entry = _entry(viewer, uid)
    if stale:
        current = {field: getattr(entry, field) for field in stale}
        message = f"Someone else has changed the {' and the '.join(stale)}."
        raise Refused(409, message, fields=stale, current=current)
    return entry


@router.delete("/entries/{slug:uid}", response={204: None})
def trash_entry(request: Call, uid: str) -> Status[None]:
    """Move an entry to the trash."""
    sharing.trash_entry(actor=request.viewer, uid=uid)
    return Status(204, None)


@router.post("/entries/{slug:uid}/restore", response=Entry)
def restore_entry(request: Call, uid: str) -> Entry:
    """Bring an entry back from the trash."""
    sharing.restore_entry(actor=request.viewer, uid=uid)
    return _entry(request.viewer, uid)


@router.put("/entries/{slug:uid}/sharing", response=Entry)
def share_entry(request: Call, uid: str, change: SharingChange) -> Entry:
    """Say who can see an entry."""
    viewer, was = request.viewer, change.previous
    try:
        sharing.share_entry(
            actor=viewer,
            uid=uid,
            visibility=change.visibility,
            reader_uids=set(change.readers),
            previous=" ".join([was.visibility, *sorted(was.readers)]) if was else None,
        )
    except Stale:
        entry = actions.find_entry(viewer, uid)
        current = {"visibility": entry.visibility, "readers": reader_uids(entry)}
        raise Refused(409, "Someone else has changed who can see it.", current=current) from None
    return _entry(viewer, uid)


@router.get("/entries/{slug:uid}/picture", openapi_extra={"responses": {200: _PICTURE}})
def get_picture(request: Call, uid: str) -> HttpResponse:
    """An entry's picture, as WebP."""
    return stored_picture(request, actions.find_entry(request.viewer, uid).picture)


def _entry(viewer: models.Member, uid: str) -> Entry:
    return Entry(**particulars(viewer, actions.find_entry(viewer, uid)))
