"""What a TV shows. It reads as an onlooker, so it gets only what is open to everyone."""

from functools import cached_property
from pathlib import PurePath

from django.db.models.fields.files import FieldFile
from django.utils.safestring import SafeString

from campaigns.markdown import render_markdown
from campaigns.models import Campaign, Entry, Event
from play.calls import CallBoard, call_boards
from play.models import GameSession
from play.models.screen import Showing
from play.onlookers import onlooker
from play.scenes.whereabouts import current_scene
from play.showings import latest_showing

_ROLLS = 4
_LONGEST_TEXT = 1200


class Stage:
    def __init__(self, campaign: Campaign) -> None:
        self.viewer = onlooker(campaign)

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
    def picture(self) -> FieldFile | None:
        if self._showing and self._showing.picture:
            return self._showing.picture
        return self.subject.picture or None if self.subject else None

    @property
    def picture_version(self) -> str:
        return PurePath(self.picture.name or "").stem if self.picture else ""

    @property
    def text(self) -> SafeString | None:
        return self.subject and render_markdown(self.subject.body[:_LONGEST_TEXT])

    @cached_property
    def call(self) -> CallBoard | None:
        return next(iter(call_boards(self.viewer)), None)

    @cached_property
    def rolls(self) -> list[Event]:
        rolls = Event.objects.visible_to(self.viewer).filter(kind__in=["roll.check", "roll.dice"])
        return list(rolls.feed()[:_ROLLS])
