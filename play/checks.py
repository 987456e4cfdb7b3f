"""A check that a character could make, with all that bears on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from accounts.text import clean_lines
from campaigns.models import Entry, Event, Member
from characters.models import Character
from organizations.aids import Aid, Aids, aids_for
from play.calling import Being, Call
from play.models import Challenge
from play.piety.boons import find_boon
from play.piety.worshippers import BoonView
from rules.gods import with_second_try
from rules.resolution import Chances, OpposedChances, opposed_chances
from rules.sheets import check_inputs


@dataclass(frozen=True)
class Occasion:
    """What the reason for a check brings to it, as in an attack. No form can set any of this.

    `purpose` and the named `modifiers` show on the roll. A `difficulty` replaces both the
    roller's choice and the one set on the GM's screen; the empty key means none at all.
    With no `scene`, the roll lands in the character's own.
    """

    purpose: str = ""
    modifiers: Sequence[tuple[str, int]] = ()
    difficulty: str | None = None
    is_difficulty_hidden: bool = False
    scene: Entry | None = None


@dataclass(frozen=True)
class Attempt:
    """What a player chooses. Texts are the ruleset's keys, but `against` and `boon` are uids.

    `points` are those to spend, and `extras` the inputs that only some systems ask for.
    `being` is the key of the one that a power calls on. `asset` and `area` are keys of `Aid`s.
    """

    skill: str | None = None
    attribute: str | None = None
    situations: Sequence[str] = ()
    modifier: int = 0
    points: Mapping[str, int] = field(default_factory=dict)
    difficulty: str | None = None
    assist: str | None = None
    extras: Mapping[str, int] = field(default_factory=dict)
    against: str | None = None
    specialty: bool = False
    being: str | None = None
    asset: str | None = None
    area: str | None = None
    boon: str | None = None
    occasion: Occasion = Occasion()


class Forecast:
    """An attempt under the campaign's rules, and under the GM's difficulty if one is set."""

    def __init__(self, roller: Member, character: Character, attempt: Attempt) -> None:
        self._roller, self._character, self._sheet = roller, character, character.sheet
        self._ruleset = roller.campaign.ruleset
        difficulty, is_hidden = attempt.occasion.difficulty, attempt.occasion.is_difficulty_hidden
        if difficulty is None and (challenge := Challenge.in_force(roller.campaign)):
            difficulty, is_hidden = challenge.difficulty, challenge.is_hidden
        if difficulty is not None and not (roller.is_gm and attempt.difficulty):
            attempt = replace(attempt, difficulty=difficulty or None)
        self.attempt = attempt
        self.is_difficulty_set = difficulty is not None
        self.is_difficulty_hidden = is_hidden

    @cached_property
    def inputs(self) -> dict[str, int]:
        return self._inputs_with(self.attempt.extras)

    @cached_property
    def chances(self) -> Chances:
        return self._chances_of(self.inputs)

    def chances_if(self, extra: str, value: int) -> Chances:
        return self._chances_of(self._inputs_with({**self.attempt.extras, extra: value}))

    def _chances_of(self, inputs: Mapping[str, int]) -> Chances:
        chances = self._roller.campaign.chances(inputs)
        if self.boon and self.boon.about.rerolls:
            return with_second_try(self._ruleset.system_in_use, chances)
        return chances

    @cached_property
    def boon(self) -> BoonView | None:
        uid = self.attempt.boon
        return find_boon(self._roller, self._character, uid) if uid else None

    @property
    def name(self) -> str:
        if self.attempt.skill:
            return self._ruleset.skill_or_power(self.attempt.skill).name
        return self._ruleset.lookup("attributes", self.attempt.attribute or "").name

    @property
    def modifiers(self) -> list[tuple[str, int]]:
        known = self._ruleset.modifiers
        if unknown := set(self.attempt.situations) - known.keys():
            raise ValidationError(f"There is no modifier called “{min(unknown)}”.")
        chosen = {known[key].name: known[key].value for key in self.attempt.situations}
        if self.boon and self.boon.about.modifier:
            chosen[str(self.boon)] = self.boon.about.modifier
        return [*self.attempt.occasion.modifiers, *chosen.items()]

    @cached_property
    def aids_on_offer(self) -> Aids:
        return aids_for(self._roller, self._character, self.attempt.skill)

    @cached_property
    def aids(self) -> list[Aid]:
        """Those that the attempt takes."""
        taken = []
        if self.attempt.asset:
            taken.append(self._aid("asset", self.attempt.asset, self.aids_on_offer.assets))
        if self.attempt.area:
            taken.append(self._aid("area", self.attempt.area, self.aids_on_offer.areas))
        return taken

    def _aid(self, noun: str, key: str, on_offer: list[Aid]) -> Aid:
        for aid in on_offer:
            if aid.key == key:
                return aid
        raise ValidationError(
            f"That {noun} does not help {self._character} with {self.name} now. Roll without it."
        )

    @cached_property
    def rival(self) -> Event | None:
        """The earlier check that this one opposes."""
        if not self.attempt.against:
            return None
        checks = Event.objects.visible_to(self._roller).filter(kind="roll.check")
        return get_object_or_404(checks, uid=clean_lines(self.attempt.against))

    @cached_property
    def call(self) -> Call | None:
        power = self._ruleset.powers.get(self.attempt.skill or "")
        return Call(self._roller, power.calls) if power and power.calls else None

    @cached_property
    def being(self) -> Being | None:
        return self.call.being(self.attempt.being) if self.call and self.attempt.being else None

    @cached_property
    def resistance(self) -> dict[str, int] | None:
        return self.call.resistance(self.being) if self.call and self.being else None

    def contest(self, ours: Chances) -> OpposedChances | None:
        if self.resistance is not None:
            return opposed_chances(ours, self._roller.campaign.chances(self.resistance))
        if self.rival is None:
            return None
        result = self.rival.details
        return opposed_chances(ours, certainty(result["success"], result["quality"]))

    def _inputs_with(self, extras: Mapping[str, int]) -> dict[str, int]:
        attempt, aid = self.attempt, sum(each.modifier for each in self.aids)
        return check_inputs(
            self._ruleset,
            self._sheet,
            skill=attempt.skill,
            attribute=attempt.attribute,
            modifier=attempt.modifier + sum(n for _, n in self.modifiers) + aid,
            effort=sum(attempt.points.values()),
            difficulty=attempt.difficulty,
            assist=attempt.assist,
            extras=extras,
            specialty=attempt.specialty,
        )


def certainty(success: bool, quality: int) -> Chances:
    """The chances of a check that has been rolled."""
    return Chances({}, {}, {quality: 1.0} if success else {}, exact=True)
