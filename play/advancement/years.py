"""Hands a character in play back to the lifepath."""

from functools import cached_property

from campaigns.models import Member
from characters.lives import Biography
from characters.models import Character, LaterStep
from play.models import Progress
from rules.advancement import LaterLife


class LaterYears:
    def __init__(self, viewer: Member, character: Character) -> None:
        self._ruleset, self._character = viewer.campaign.ruleset, character
        biography = Biography(viewer, character)
        self._youth = biography.steps
        self.chapters = biography.later_chapters
        self.steps = [chapter.step for chapter in self.chapters]
        self.progress = Progress.of(character)

    @property
    def life(self) -> LaterLife:
        past = [*self._youth, *self.steps]
        return LaterLife(self._ruleset, self._character.sheet, past, self.progress.agenda)

    @property
    def position(self) -> str:
        """Names the point that has been reached, so that a stale form can be told."""
        return str(len(self.steps))

    @cached_property
    def undoable(self) -> LaterStep | None:
        """The last step, unless it is of years that passed for everyone."""
        last = self._character.later_steps.last()
        return last if last and last.passing_id is None else None
