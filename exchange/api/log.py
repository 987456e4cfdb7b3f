from typing import Any, Literal

from django.shortcuts import get_object_or_404
from ninja import Query, Router
from pydantic import Field

from campaigns import models
from campaigns.actions.entries import find_entry
from campaigns.models.events import EventQuerySet
from campaigns.models.log_filters import LogFilter
from exchange.api.door import Call
from exchange.api.event_shapes import Event, show_events
from exchange.api.paging import Page, Paging, pager_for
from exchange.api.shapes import Request, Text
from play.actions import posts

router = Router(tags=["The log"])


class EventPaging(Paging):
    order: Literal["newest", "oldest"] = "newest"
    """Which come first. A cursor from either order works in the other."""
    subject: Text = ""
    """The uid of the entry that they are about."""


class EventFilter(EventPaging):
    topic: Text = ""
    """The start of their kind, such as `post` or `roll`."""
    scene: Text = ""
    """The uid of the scene that they happened in."""
    q: Text = ""
    """Words that each must hold."""
    changes: bool = False
    """Include the small changes that the table's feed leaves out, such as edits."""


class NewPost(Request):
    text: Text = Field(examples=["I check the airlock. [[2d6]]"])
    """Markdown. Dice in double brackets are rolled."""
    scene: Text | None = None
    """The uid of a running scene. Without one, it goes to the whole table."""
    voice: Text | None = None
    """The uid of a character to speak as, or for a GM `narrator`."""
    alias: Text | None = None
    """Any name for a GM to speak under."""
    to: Text | None = None
    """Whisper it to the member with this uid, or to `gm`."""


@router.get("/log", response=Page[Event])
def list_events(request: Call, wanted: Query[EventFilter]) -> dict[str, Any]:
    """The lines of the log that you can read. To follow it, poll with `order=oldest` and the
    last cursor."""
    events = LogFilter(words=wanted.q).narrow(_readable(request.viewer))
    if not wanted.changes:
        events = events.filter(in_feed=True)
    if wanted.topic:
        events = events.filter(kind__startswith=f"{wanted.topic}.")
    if wanted.scene:
        events = events.filter(scene=find_entry(request.viewer, wanted.scene))
    return page_of_events(request.viewer, events, wanted)


@router.get("/log/{slug:uid}", response=Event)
def get_event(request: Call, uid: str) -> Event:
    """One line of the log."""
    return read_event(request.viewer, uid)


@router.post("/posts", response={201: Event})
def create_post(request: Call, new: NewPost) -> Event:
    """Say something: out of character, in character, as the narrator, or in a whisper."""
    event = posts.post(
        actor=request.viewer,
        text=new.text,
        scene_uid=new.scene or "",
        voice=new.voice or "",
        alias=new.alias or "",
        to=new.to or "",
    )
    return read_event(request.viewer, event.uid)


def read_event(viewer: models.Member, uid: str) -> Event:
    return show_events(viewer, [get_object_or_404(_readable(viewer).as_lines(), uid=uid)])[0]


def page_of_events(
    viewer: models.Member, events: EventQuerySet, wanted: EventPaging
) -> dict[str, Any]:
    pager, is_forward = pager_for(viewer, wanted, order="log"), wanted.order == "oldest"
    if wanted.subject:
        events = events.filter(subject=find_entry(viewer, wanted.subject))
    if position := pager.position:
        # Past the gate: the signature shows that this viewer has seen it, though it may be
        # hidden now.
        last = get_object_or_404(models.Event, campaign=viewer.campaign_id, uid=position[0])
        events = events.filter(**{"number__gt" if is_forward else "number__lt": last.number})
    lines = events.as_lines().order_by("number" if is_forward else "-number")
    return pager.page(show_events(viewer, pager.take(lines, "uid")))


def _readable(viewer: models.Member) -> EventQuerySet:
    return models.Event.objects.visible_to(viewer).exclude(kind="access.changed")
