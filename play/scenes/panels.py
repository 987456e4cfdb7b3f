"""Scenes as one viewer may see them: on their own pages, the GM's screen and the table."""

import hashlib
from collections.abc import Iterable
from functools import cached_property

from django.db.models import Count, OuterRef, Subquery
from django.db.models.functions import Coalesce

from campaigns.actions.sharing import who_sees
from campaigns.models import Entry, Event, Member
from campaigns.models.events import EventQuerySet
from campaigns.projections import EntryView
from characters.models import Character
from play.actions.posts import NARRATOR, THE_GM
from play.models.scenes import CastMember, ReadMark, Scene, SceneTurn
from play.scenes.turns import TurnView
from play.scenes.whereabouts import current_scene, running_scenes

_MOST_CHOICES = 200
_PREPARED_SHOWN = 8


def unread_events(viewer: Member) -> EventQuerySet:
    """What others have added to the viewer's scenes since they last read them."""
    marks = ReadMark.objects.filter(member=viewer, scene=OuterRef("scene"))
    return (
        Event.objects.visible_to(viewer)
        .filter(in_feed=True, scene__isnull=False)
        .filter(number__gt=Coalesce(Subquery(marks.values("event_number")), 0))
        .exclude(author=viewer)
    )


def unread_counts(viewer: Member, scenes: Iterable[Scene]) -> dict[int, int]:
    """By the scene's id."""
    events = unread_events(viewer).filter(scene__in=[scene.pk for scene in scenes])
    return dict(events.order_by().values_list("scene").annotate(Count("pk")))


class SceneView:
    def __init__(self, viewer: Member, scene: Scene) -> None:
        self._viewer = viewer
        self.scene = scene
        self.entry = scene.entry
        self.about = EntryView(scene.entry, viewer)

    @property
    def place(self) -> Entry | None:
        return self.about.parent

    @cached_property
    def cast(self) -> list[CastMember]:
        return list(CastMember.objects.visible_to(self._viewer).filter(scene=self.scene))

    @cached_property
    def uncast(self) -> list[Entry]:
        """Whom a GM could bring in, the party first."""
        present = {part.character_id for part in self.cast}
        return [entry for entry in castable(self._viewer) if entry.pk not in present]

    @cached_property
    def turn(self) -> TurnView | None:
        """The latest, open or not."""
        turn = SceneTurn.objects.filter(scene=self.scene).order_by("number").last()
        if turn is None:
            return None
        turn.scene = self.scene
        return TurnView(self._viewer, turn)

    @cached_property
    def composer(self) -> "Composer":
        return Composer(self._viewer, self)


def castable(viewer: Member) -> list[Entry]:
    """With only their names and players."""
    finished = Character.objects.finished().values("pk")
    characters = Entry.objects.visible_to(viewer).filter(kind="character", pk__in=finished)
    named = characters.only("uid", "title", "owner", "borrower")
    entries = named.order_by("owner", "-updated_at")[:_MOST_CHOICES]
    return sorted(entries, key=lambda entry: (not entry.player_id, entry.title.lower(), entry.pk))


class Composer:
    """The choices of the form that posts, in a scene or to the whole table."""

    def __init__(self, viewer: Member, scene: SceneView | None) -> None:
        self._viewer = viewer
        self.scene = scene

    @cached_property
    def voices(self) -> list[tuple[str, str]]:
        """The likeliest first. Outside a scene that is one's own."""
        viewer, plain = self._viewer, ("", "Out of character")
        cast = [part.character.entry for part in self.scene.cast] if self.scene else []
        if viewer.is_gm:
            others = (entry for entry in castable(viewer) if entry not in cast)
            speakers = [entry for entry in (*cast, *others) if not entry.player_id]
        elif self.scene:
            speakers = [entry for entry in cast if entry.player_id == viewer.pk]
        else:
            played = Character.objects.played_by(viewer).finished().current_first(viewer)
            speakers = [character.entry for character in played]
        voices = [(entry.uid, f"As {entry}") for entry in speakers]
        if viewer.is_gm:
            voices.insert(0, (NARRATOR, "Narrate"))
        return [*voices[:1], plain, *voices[1:]] if self.scene else [plain, *voices]

    @cached_property
    def listeners(self) -> list[tuple[str, str]]:
        viewer = self._viewer
        others = list(Member.objects.visible_to(viewer).except_gms().exclude(pk=viewer.pk))
        if self.scene and not self.scene.about.is_open_to_all:
            # Players are not told of onlookers, nor of those who play the hidden.
            players = {part.player_id for part in self.scene.cast}
            readers = who_sees(viewer, self.scene.entry)
            present = readers if viewer.is_gm else readers & players
            others = [member for member in others if member.pk in present]
        return [
            ("", "To all here" if self.scene else "To everyone"),
            (THE_GM, "GM only" if viewer.is_gm else "Whisper to the GM"),
            *((member.uid, f"Whisper to {member}") for member in others),
        ]

    @property
    def version(self) -> str:
        """A redraw leaves the form alone, with all that is chosen in it, until this changes."""
        choices = (self.scene and self.scene.entry.uid, self.voices, self.listeners)
        return hashlib.sha256(repr(choices).encode()).hexdigest()[:8]


class ScenePanel:
    """For `scenes/panel.html`."""

    def __init__(self, viewer: Member) -> None:
        self._viewer = viewer

    @cached_property
    def current(self) -> SceneView | None:
        scene = current_scene(self._viewer)
        return SceneView(self._viewer, scene) if scene else None

    @property
    def stage(self) -> Entry | None:
        """The current scene, if the players have anyone in it to fight there."""
        scene = self.current
        return scene.entry if scene and any(part.player_id for part in scene.cast) else None

    @cached_property
    def running(self) -> list[Scene]:
        return list(running_scenes(self._viewer).order_by("started_at"))

    @cached_property
    def prepared(self) -> list[Scene]:
        waiting = Scene.objects.visible_to(self._viewer).filter(started_at=None)
        return list(waiting.by_title()[:_PREPARED_SHOWN])

    @cached_property
    def unread(self) -> dict[int, int]:
        return unread_counts(self._viewer, self.running)

    @cached_property
    def composer(self) -> Composer:
        return Composer(self._viewer, self.current)
