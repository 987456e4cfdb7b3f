"""What one character could become, worked out for a page."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Event, Member
from campaigns.patience import Patience
from characters.models import Character
from play.advancement.marks import marks_of
from play.models import GameSession, Progress
from rules import advancement
from rules.advancement import NextRank
from rules.sheets import Sheet, check_inputs


@dataclass(frozen=True)
class Prospect:
    """`chance` is that of a plain check now, and `new_chance` that with the next rank."""

    next: NextRank
    rank: int
    chance: float | None
    new_chance: float | None


@dataclass(frozen=True)
class MarkView:
    next: NextRank
    is_private: bool
    chance: float | None


class Prospects:
    def __init__(self, viewer: Member, character: Character) -> None:
        self._viewer, self._character = viewer, character
        self._ruleset, self._sheet = viewer.campaign.ruleset, character.sheet
        self._patience = Patience()
        self.entry = character.entry
        self.progress = Progress.of(character)

    @cached_property
    def marks(self) -> list[MarkView]:
        if not GameSession.objects.running(self._viewer):
            return []
        return [
            MarkView(self._next(mark.key), mark.is_private, self._chance_to_improve(mark.key))
            for mark in marks_of(self._viewer, self._character)
        ]

    @cached_property
    def skills(self) -> list[Prospect]:
        return [self._prospect(key) for key in self._ruleset.skills if self._sheet.skills.get(key)]

    @cached_property
    def powers(self) -> list[Prospect]:
        return [self._prospect(key) for key in self._ruleset.powers if self._sheet.powers.get(key)]

    @cached_property
    def new(self) -> list[Prospect]:
        """Skills that they lack, and such powers as are open to them."""
        skills = [key for key in self._ruleset.skills if not self._sheet.skills.get(key)]
        powers = [key for key in self._ruleset.powers if not self._sheet.powers.get(key)]
        return [self._prospect(k) for k in skills + [k for k in powers if not self._next(k).closed]]

    @property
    def affords_only_new(self) -> bool:
        def any_affordable(rows: list[Prospect]) -> bool:
            costs = (row.next.cost for row in rows if not row.next.closed)
            return any(cost <= self.progress.experience for cost in costs)

        return any_affordable(self.new) and not any_affordable(self.skills + self.powers)

    @cached_property
    def refundable(self) -> Event | None:
        return last_gain(self._viewer, self._character) if self._viewer.is_gm else None

    @cached_property
    def has_lived_on(self) -> bool:
        return self._character.later_steps.exists()

    def _next(self, key: str) -> NextRank:
        return advancement.next_rank(self._ruleset, self._sheet, key)

    def _prospect(self, key: str) -> Prospect:
        upcoming = self._next(key)
        if upcoming.closed or not self._viewer.sees_odds:
            return Prospect(upcoming, upcoming.rank - 1, None, None)
        raised = advancement.with_rank(self._ruleset, self._sheet, key, upcoming.rank)
        chances = self._chance(self._sheet, key), self._chance(raised, key)
        return Prospect(upcoming, upcoming.rank - 1, *chances)

    def _chance(self, sheet: Sheet, key: str) -> float | None:
        inputs = check_inputs(self._ruleset, sheet, skill=key)
        return self._patience.allows(lambda: self._viewer.campaign.chances(inputs).success)

    def _chance_to_improve(self, key: str) -> float | None:
        if not self._viewer.sees_odds:
            return None
        return self._patience.allows(
            lambda: advancement.improvement_chance(self._ruleset, self._sheet, key)
        )


def last_gain(viewer: Member, character: Character) -> Event | None:
    """The latest rank that was bought or taken, and has not been refunded."""
    log = Event.objects.visible_to(viewer).filter(subject=character.entry)
    return log.filter(kind="advancement.gained", sequels=None).order_by("-number").first()


def living_party(viewer: Member) -> list[Character]:
    party = Character.objects.visible_to(viewer).finished().party().with_owners().by_title()
    return [character for character in party if not character.sheet.dead]
