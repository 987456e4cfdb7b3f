"""Outremer in 1560. Its text is in `outremer.yaml`."""

import math
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from campaigns.actions.base import action, record, require_gm
from campaigns.actions.entries import add_entry
from campaigns.actions.secrets import add_secret
from campaigns.dates import clean_span
from campaigns.models import Entry, Member, Visibility
from rules.lands import Profile, read_shares
from rules.rulesets.base import Frozen
from rules.yaml_files import read_yaml, validated
from worlds.actions.maps import add_map
from worlds.actions.oddities import ask_question
from worlds.actions.relations import relate
from worlds.maps import MapPicture
from worlds.models.maps import Pin
from worlds.models.places import PLACE_KINDS, Place
from worlds.models.relations import Relation
from worlds.models.timeline import TimelineEvent

_HERE = Path(__file__).parent
_REGION = "Outremer"
_MAP_WIDTH, _MAP_HEIGHT = 1600, 1200
_KM_A_DEGREE = 111
_LATITUDE = 33
# A line end with text on both sides, unless a list's item or a table's row comes next.
_SOFT_BREAK = re.compile(r"(?<=\S)\n *(?=[^\s|-])(?!\d\. )")

_Goods = Annotated[tuple[str, ...], BeforeValidator(lambda text: text.split(", "))]


class _Page(Frozen):
    body: str
    hidden: bool = False
    pin: tuple[int, int] | None = None


class _Entry(_Page):
    kind: str
    within: str | None = None
    tags: list[str] = []
    secrets: tuple[str, ...] = ()
    question: dict[str, str] | None = None
    population: int | None = None
    faiths: str = ""
    exports: _Goods = ()
    imports: _Goods = ()
    at: tuple[float, float] | None = None


class _Event(_Page):
    start: str
    about: tuple[str, ...]


class _Setting(Frozen):
    entries: dict[str, _Entry]
    events: dict[str, _Event]
    relations: tuple[tuple[str, str, str] | tuple[str, str, str, dict[str, Any]], ...]
    map: dict[str, str]


def furnish(gm: Member) -> None:
    """Fill a new campaign that has the Outremer ruleset."""
    _furnish(actor=gm, setting=_read_setting())


@cache
def _read_setting() -> _Setting:
    return validated(_Setting, read_yaml(_HERE / "outremer.yaml"), "outremer.yaml")


@action
def _furnish(*, actor: Member, setting: _Setting) -> None:
    """One action and a few bulk writes, since an action for each thing would take seconds."""
    require_gm(actor)
    entries: dict[str, Entry] = {}
    for title, page in setting.entries.items():
        parent = entries[page.within] if page.within else None
        entries[title] = _write(actor, page.kind, title, page, parent=parent, tags=page.tags)
        for text in page.secrets:
            add_secret(actor=actor, entry_uid=entries[title].uid, text=text)
        if page.question:
            ask_question(actor=actor, entry_uid=entries[title].uid, **page.question)
    for title, event in setting.events.items():
        entries[title] = _write(actor, "event", title, event)
        dates = clean_span(actor.campaign, event.start, "")
        happening = TimelineEvent.objects.create(entry=entries[title], **dates)
        happening.ties.add(*(entries[name] for name in event.about))
    Place.objects.bulk_create(
        _place(entries[title], page, entries[_REGION])
        for title, page in setting.entries.items()
        if page.kind in PLACE_KINDS
    )
    Relation.objects.bulk_create(
        relate(actor, entries[source], kind, entries[target], **dict(*details))
        for source, kind, target, *details in setting.relations
    )
    pages = (*setting.entries.items(), *setting.events.items())
    _add_map(actor, setting, [(entries[title], page.pin) for title, page in pages if page.pin])
    record(actor, "realm.kept", subject=entries[_REGION])


def _write(actor: Member, kind: str, title: str, page: _Page, **fields: Any) -> Entry:
    visibility = Visibility.GM if page.hidden else Visibility.PLAYERS
    return add_entry(
        actor, kind, title, body=_unwrapped(page.body), visibility=visibility, **fields
    )


def _unwrapped(body: str) -> str:
    """The file's lines are short to suit an editor. On a page, a paragraph must flow."""
    return _SOFT_BREAK.sub(" ", body.strip())


def _place(entry: Entry, page: _Entry, region: Entry) -> Place:
    place = Place(entry=entry, scale=1 if entry == region else None)
    place.profile = Profile(page.population, read_shares(page.faiths), page.exports, page.imports)
    if page.at:
        north, east = page.at
        place.chart, place.y = region, -north * _KM_A_DEGREE
        place.x = east * _KM_A_DEGREE * math.cos(math.radians(_LATITUDE))
    return place


def _add_map(
    actor: Member, setting: _Setting, pins: Iterable[tuple[Entry, tuple[int, int]]]
) -> None:
    picture = MapPicture(
        full=(_HERE / "outremer.webp").read_bytes(),
        thumbnail=(_HERE / "outremer_small.webp").read_bytes(),
    )
    chart = add_map(actor=actor, picture=picture, visibility=Visibility.PLAYERS, **setting.map)
    Pin.objects.bulk_create(
        Pin(campaign=actor.campaign, map=chart, entry=entry, x=x / _MAP_WIDTH, y=y / _MAP_HEIGHT)
        for entry, (x, y) in pins
    )
