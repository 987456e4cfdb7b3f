"""What a GM has held up, as one viewer may see it."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

from django.db.models.fields.files import FieldFile

from campaigns.models import Entry, Member
from campaigns.projections import EntryView
from play.models.screen import Showing
from worlds.models.maps import Map, Pin
from worlds.projections import WorldView, view_world


class Likeness:
    """What a visible entry looks like: a map with its pins, its own picture, or a globe."""

    def __init__(self, viewer: Member, entry: Entry) -> None:
        self._viewer, self.entry = viewer, entry

    def __bool__(self) -> bool:
        return bool(self.picture or self.world)

    @cached_property
    def chart(self) -> Map | None:
        return Map.objects.find(self._viewer, self.entry.uid) if self.entry.kind == "map" else None

    @cached_property
    def pins(self) -> list[Pin]:
        return list(Pin.objects.visible_to(self._viewer).filter(map=self.chart).order_by("y", "x"))

    @property
    def picture(self) -> FieldFile:
        picture: FieldFile = (self.chart or self.entry).picture
        return picture

    @cached_property
    def world(self) -> WorldView | None:
        is_bare_world = self.entry.kind == "world" and not self.entry.picture
        return view_world(self._viewer, self.entry.uid) if is_bare_world else None

    @property
    def version(self) -> str:
        return self.world.globe_version if self.world else version_of(self.picture)


def version_of(picture: FieldFile) -> str:
    return PurePath(picture.name or "").stem


@dataclass(frozen=True)
class Shown:
    """A picture alone has neither `about` nor `likeness`, since its entry may be a secret."""

    uid: str
    about: EntryView | None = None
    likeness: Likeness | None = None

    @classmethod
    def of(cls, viewer: Member, showing: Showing) -> "Shown":
        if showing.picture:
            return cls(showing.uid)
        return cls(showing.uid, EntryView(showing.entry, viewer), Likeness(viewer, showing.entry))


def latest_showing(viewer: Member) -> Showing | None:
    return Showing.objects.visible_to(viewer).held_up().select_related("entry").first()
