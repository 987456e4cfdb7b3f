"""What one member's dice box holds, and what it makes of their typing."""

from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import ValidationError

import rules
from accounts.text import reason_for
from campaigns.models import Event, Member
from characters.models import Character
from play.actions.dice import MOST_REPEATS
from play.charts import Histogram
from play.models import SavedRoll
from play.rolling import RollKind
from rules.dice import NotationError, Odds

_RECENT_SHOWN = 6
_RECENT_READ = 40


class DiceBox:
    kinds = RollKind.choices
    most_repeats = MOST_REPEATS

    def __init__(self, viewer: Member) -> None:
        self._viewer = viewer

    @cached_property
    def characters(self) -> list[Character]:
        """Those whose sheets they can roll from: a GM, the party's."""
        finished = Character.objects.finished().by_title()
        if self._viewer.is_gm:
            return list(finished.visible_to(self._viewer).party())
        return list(finished.played_by(self._viewer).current_first(self._viewer))

    @cached_property
    def saved(self) -> list[SavedRoll]:
        return list(SavedRoll.objects.visible_to(self._viewer))

    @cached_property
    def recent(self) -> list[str]:
        mine = Event.objects.visible_to(self._viewer).filter(
            author=self._viewer, kind__in=["roll.dice", "roll.blind"], payload__has_key="expression"
        )
        typed = mine.order_by("-number").values_list("payload__expression", "payload__comment")
        texts = (
            f"{dice} # {comment}" if comment else str(dice)
            for dice, comment in typed[:_RECENT_READ]
        )
        saved = {roll.expression for roll in self.saved}
        return [text for text in dict.fromkeys(texts) if text not in saved][:_RECENT_SHOWN]


@dataclass(frozen=True)
class Slip:
    """An error, with the text cut around the character that it points at."""

    message: str
    before: str = ""
    at: str = ""
    after: str = ""

    @classmethod
    def of(cls, text: str, error: rules.RulesError | ValidationError) -> "Slip":
        if not isinstance(error, NotationError):
            return cls(reason_for(error))
        place = error.position
        message = f"{error.problem}. {error.suggestion}"
        if not text.strip():
            return cls(message)
        return cls(
            message, text[:place][-30:], text[place : place + 1] or " ", text[place + 1 :][:30]
        )


@dataclass(frozen=True)
class Reading:
    words: str
    warnings: tuple[str, ...]
    odds: Odds | None

    @classmethod
    def of(cls, odds: Odds, viewer: Member) -> "Reading":
        return cls(odds.reading, odds.warnings, odds if viewer.sees_odds else None)

    @property
    def chance(self) -> float | None:
        return self.odds.at_least(1) if self.odds else None

    @cached_property
    def histogram(self) -> Histogram | None:
        is_spread = self.odds and not self.odds.is_comparison and len(self.odds.probabilities) > 1
        return Histogram.of(self.odds) if self.odds and is_spread else None
