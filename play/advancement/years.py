"""Hands a character in play back to the lifepath."""

from campaigns.models import Member
from characters.models import Character
from play.models import LaterStep, Progress
from rules.advancement import LaterLife
from rules.creation import Step


class LaterYears:
    def __init__(self, viewer: Member, character: Character) -> None:
        self._ruleset, self._character = viewer.campaign.ruleset, character
        self._youth = [Step.from_json(row.step) for row in character.steps.all()]
        rows = LaterStep.objects.filter(character=character)
        self.steps = [Step.from_json(row.step) for row in rows]
        self.progress = Progress.of(character)

    @property
    def life(self) -> LaterLife:
        past = [*self._youth, *self.steps]
        return LaterLife(self._ruleset, self._character.sheet, past, self.progress.agenda)

    @property
    def position(self) -> str:
        """Names the point that has been reached, so that a stale form can be told."""
        return str(len(self.steps))
