"""What the roll dialog shows one viewer. It asks only for what the system needs."""

from dataclasses import dataclass
from functools import cached_property

import rules
from accounts.text import reason_for
from campaigns.models import Event, Member
from campaigns.patience import Patience
from characters.models import Character
from characters.projections import SheetView
from organizations.aids import Aids
from play.calling import Being
from play.charts import Band, outcome_bands
from play.checks import Attempt, Forecast
from play.piety.boons import usable_boons
from play.piety.worshippers import BoonView
from rules.resolution import Chances, Input, OpposedChances
from rules.sheets import Shift, assist_modifier, check_shifts, roll_questions

_MOST_CHOICES = 8
_RIVALS = 8


@dataclass(frozen=True)
class Stake:
    """One value of an input, and what it stands to win."""

    value: int
    chance: float | None
    quality: float | None


@dataclass(frozen=True)
class Extra:
    key: str
    about: Input
    value: int
    stakes: list[Stake]


class CheckDialog:
    def __init__(self, viewer: Member, character: Character, attempt: Attempt) -> None:
        self._viewer, self._ruleset = viewer, viewer.campaign.ruleset
        self._forecast = forecast = Forecast(viewer, character, attempt)
        self._character, self._stored = character, character.sheet
        self._inputs = forecast.inputs
        self.sheet = SheetView(viewer, character)
        self.attempt = attempt
        self.name = forecast.name
        self.questions = roll_questions(self._ruleset)
        self.is_difficulty_hidden = forecast.is_difficulty_hidden and not viewer.is_gm
        self.can_choose_difficulty = viewer.is_gm or not forecast.is_difficulty_set
        self.difficulty = None if self.is_difficulty_hidden else forecast.attempt.difficulty

    @property
    def attribute(self) -> str:
        return (
            self.attempt.attribute
            or self._ruleset.skill_or_power(self.attempt.skill or "").attribute
        )

    @cached_property
    def beings(self) -> list[Being] | None:
        """Those that this power could call on, or None if it is no such power."""
        return self._forecast.call.beings() if self._forecast.call else None

    @property
    def aids(self) -> Aids | None:
        """None under a system that takes no modifiers."""
        return self._forecast.aids_on_offer if self.questions.modifier else None

    @cached_property
    def boons(self) -> list[BoonView]:
        return usable_boons(self._viewer, self._character)

    @property
    def specialty(self) -> str:
        return self._stored.specialties.get(self.attempt.skill or "", "")

    @property
    def shifts(self) -> list[Shift]:
        return check_shifts(self._ruleset, self._stored, self.attempt.skill)

    @property
    def costs(self) -> list[tuple[str, int]]:
        """What using a power does to the character's trackers."""
        power = self._ruleset.powers.get(self.attempt.skill or "")
        return (
            [(self._ruleset.trackers[key].name, n) for key, n in power.use.items()] if power else []
        )

    @cached_property
    def chances(self) -> Chances | None:
        is_shown = self._viewer.sees_odds and not self.is_difficulty_hidden
        return self._forecast.chances if is_shown else None

    @property
    def bands(self) -> list[Band]:
        return outcome_bands(self._ruleset.system_in_use, self.chances) if self.chances else []

    @cached_property
    def contest(self) -> OpposedChances | None:
        return self._forecast.contest(self.chances) if self.chances else None

    @property
    def working(self) -> list[tuple[str, int]]:
        if self.is_difficulty_hidden:
            return []
        used = self._ruleset.system_in_use.used_inputs
        return [(name, n) for name, n in self._inputs.items() if name in used and n]

    @cached_property
    def extras(self) -> list[Extra]:
        """The inputs to ask for: those that no named difficulty could set instead."""
        system, patience = self._ruleset.system, Patience()
        named = {
            key for each in self.questions.difficulties.values() for key in each.for_system(system)
        }
        return [
            Extra(
                key,
                about,
                self.attempt.extras.get(key, about.default),
                self._stakes(key, about, patience),
            )
            for key, about in self.questions.inputs.items()
            if key not in named
        ]

    @cached_property
    def assists(self) -> list[tuple[str, str, int]]:
        if not self.questions.assist:
            return []
        others = [
            key for key, rank in self._stored.skills.items() if rank and key != self.attempt.skill
        ]
        helps = [
            (key, skill.name, assist_modifier(self._ruleset, self._stored, key))
            for key, skill in self._ruleset.skills.items()
            if key in others
        ]
        return [each for each in helps if each[2]]

    @cached_property
    def rivals(self) -> list[Event]:
        checks = Event.objects.visible_to(self._viewer).standing().filter(kind="roll.check")
        named = checks.select_related("subject").only("uid", "subject__title")
        return list(named.exclude(subject=self.sheet.entry).order_by("-number")[:_RIVALS])

    def dice_needed(self, faces: tuple[int, ...]) -> str:
        """What to tell someone who has typed these real dice so far."""
        if self.is_difficulty_hidden:
            # Trying faces here, without rolling, would let a player feel for the difficulty.
            return "Type the faces and press Roll. Muster will ask for any that are missing."
        try:
            rules.resolve(self._ruleset.system_in_use, self._inputs, dice=faces)
        except rules.DiceNeeded as needed:
            more = "add what you get" if faces else "type what you get"
            return f"Roll {needed.notation}, and {more}."
        except rules.RulesError as error:
            return reason_for(error)
        return "That is all the dice." if faces else "This check needs no dice."

    def _stakes(self, key: str, about: Input, patience: Patience) -> list[Stake]:
        if about.maximum - about.minimum >= _MOST_CHOICES:
            return []
        return [self._stake(key, n, patience) for n in range(about.minimum, about.maximum + 1)]

    def _stake(self, key: str, value: int, patience: Patience) -> Stake:
        chances = self.chances and patience.allows(lambda: self._forecast.chances_if(key, value))
        if not chances:
            return Stake(value, None, None)
        quality = chances.mean_quality / chances.success if chances.success else None
        return Stake(value, chances.success, quality)
