"""What a TV shows. It reads as an onlooker, so it gets only what is open to everyone."""

from functools import cached_property

from django.db.models.fields.files import FieldFile
from django.utils.safestring import SafeString

from campaigns.actions.entries import visible_parent
from campaigns.markdown import render_markdown
from campaigns.models import Campaign, Entry, Event
from play.calls import CallBoard, call_boards
from play.fights.panels import FightPanel
from play.models import GameSession
from play.models.screen import Showing
from play.onlookers import onlooker
from play.scenes.whereabouts import current_scene
from play.showings import Likeness, latest_showing, version_of
from worlds.atlas import view_cluster
from worlds.charts import StarMap
from worlds.models.atlas import Cluster

_ROLLS = 4
_LONGEST_TEXT = 1200


class Stage:
    def __init__(self, campaign: Campaign) -> None:
        self.viewer = onlooker(campaign)
        self.fights = FightPanel(self.viewer)

    @cached_property
    def session(self) -> GameSession | None:
        return GameSession.objects.running(self.viewer)

    @cached_property
    def scene(self) -> Entry | None:
        scene = current_scene(self.viewer)
        return scene.entry if scene else None

    @cached_property
    def _showing(self) -> Showing | None:
        return latest_showing(self.viewer)

    @property
    def subject(self) -> Entry | None:
        """What the GM holds up, or else the scene. A picture alone has no words."""
        if self._showing is None:
            return self.scene
        return None if self._showing.picture else self._showing.entry

    @property
    def bare_picture(self) -> FieldFile | None:
        return (self._showing and self._showing.picture) or None

    @cached_property
    def likeness(self) -> Likeness | None:
        """Of the subject. A scene with no picture borrows its place's."""
        if self.subject is None:
            return None
        own = Likeness(self.viewer, self.subject)
        place = visible_parent(self.viewer, self.subject) if self.subject == self.scene else None
        return Likeness(self.viewer, place) if place and not own else own

    @cached_property
    def star_map(self) -> StarMap | None:
        if self.subject is None or self.subject.kind != "cluster":
            return None
        cluster = Cluster.objects.find(self.viewer, self.subject.uid)
        return StarMap(view_cluster(self.viewer, cluster))

    @property
    def picture_version(self) -> str:
        """Empty when there is no picture."""
        if self.bare_picture:
            return version_of(self.bare_picture)
        return self.likeness.version if self.likeness else ""

    @property
    def text(self) -> SafeString | None:
        return render_markdown(self.subject.body[:_LONGEST_TEXT]) if self.subject else None

    @cached_property
    def call(self) -> CallBoard | None:
        return next(iter(call_boards(self.viewer)), None)

    @cached_property
    def rolls(self) -> list[Event]:
        rolls = Event.objects.visible_to(self.viewer).filter(kind__in=["roll.check", "roll.dice"])
        return list(rolls.feed()[:_ROLLS])
