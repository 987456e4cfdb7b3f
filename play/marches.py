"""The day that a journey is about to play. The GM's outlook and the action both come from here."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import ValidationError

from campaigns.models import Member
from characters.models import Character
from play.checks import Attempt, Forecast, Occasion
from play.itineraries import JourneyView
from play.lapses import Lapse
from play.models.journeys import Journey
from rules import RulesError, harm, journeys
from rules.rulesets import Named


@dataclass(frozen=True)
class Option:
    """`day` is what choosing it would give, or None if it cannot be had today."""

    key: str
    about: Named
    day: journeys.Day | None
    is_chosen: bool

    @property
    def distance(self) -> float:
        return self.day.distance / 100 if self.day else 0


class March:
    """With no `pace` or `lodging`, it is yesterday's, or else the mode's first."""

    def __init__(self, gm: Member, journey: Journey, pace: str = "", lodging: str = "") -> None:
        self._gm, self._journey, self._ruleset = gm, journey, gm.campaign.ruleset
        self._rules = self._ruleset.journeys
        self.view = JourneyView(gm, journey)
        if journey.is_over:
            raise ValidationError(f"{journey} is over.")
        if self.view.mode is None:
            raise ValidationError("The rules no longer have this way to travel. End the journey.")
        self.mode = mode = self.view.mode
        last_pace, last_lodging = journey.choices.get("pace"), journey.choices.get("lodging")
        self.pace = pace or (last_pace if last_pace in mode.paces else mode.paces[0])
        self.lodging = lodging or (
            last_lodging if self._day_if(self.pace, last_lodging) else mode.lodgings[0]
        )

    @cached_property
    def party(self) -> journeys.Party:
        journey, counted = self._journey, self.view.counted
        return journeys.Party(
            legs=tuple(stop.length for stop in self.view.stops),
            mouths=len(counted),
            travelled=journey.travelled,
            supplies=journey.supplies,
            severity=journey.severity,
            delay_percent=journey.delay_percent,
            is_slowed=any(journeys.is_worn_out(self._ruleset, each.sheet) for each in counted),
        )

    def day(self, *, camp_is_good: bool = True, found: int = 0) -> journeys.Day:
        choices = self._rules, self.mode, self.party, self.pace, self.lodging
        return journeys.plan_day(*choices, camp_is_good=camp_is_good, found=found)

    @property
    def expected(self) -> journeys.Day | None:
        return self._day_if(self.pace, self.lodging)

    @property
    def after_a_bad_camp(self) -> journeys.Day:
        return self.day(camp_is_good=False)

    @property
    def paces(self) -> list[Option]:
        anywhere = self.mode.lodgings[0]
        return [
            Option(key, self._rules.paces[key], self._day_if(key, anywhere), key == self.pace)
            for key in self.mode.paces
        ]

    @property
    def lodgings(self) -> list[Option]:
        return [
            Option(
                key, self._rules.lodgings[key], self._day_if(self.pace, key), key == self.lodging
            )
            for key in self.mode.lodgings
        ]

    @property
    def stops_reached(self) -> list[str]:
        return [self.view.stops[number].name for number in self.day().stops]

    @cached_property
    def guide(self) -> Character | None:
        """The likeliest to make a good camp. None if the rules have no check for it."""
        attempt = self.camping
        if attempt is None:
            return None
        able = [c for c in self.view.counted if harm.state(self._ruleset, c.sheet).can_act]
        return max(able, key=lambda each: self._chance(each, attempt), default=None)

    @property
    def camping(self) -> Attempt | None:
        rule = self._rules.followers
        hands = min(rule.most_helping, sum(bool(each.leader_id) for each in self.view.counted))
        return self._attempt("Making camp", followers=rule.help * hands)

    @property
    def foraging(self) -> Attempt | None:
        return self._attempt("Foraging")

    @property
    def camp_chance(self) -> float | None:
        return self._chance(self.guide, self.camping) if self.guide and self.camping else None

    @property
    def forage_chance(self) -> float | None:
        return self._chance(self.guide, self.foraging) if self.guide and self.foraging else None

    @property
    def beds(self) -> dict[int, bool]:
        """Whether each traveller sleeps in comfort, as `Lapse` takes it."""
        return dict.fromkeys((each.pk for each in self.view.characters), self.day().lodging.comfort)

    @cached_property
    def lapse(self) -> Lapse:
        now, day = self._gm.campaign.clock, self._ruleset.calendar.day_seconds
        return Lapse(self._gm, now, now + day, travellers=self.beds)

    def _day_if(self, pace: str, lodging: str) -> journeys.Day | None:
        with suppress(RulesError):
            return journeys.plan_day(self._rules, self.mode, self.party, pace, lodging)
        return None

    def _attempt(self, purpose: str, followers: int = 0) -> Attempt | None:
        roll, weather = self._rules.guide, self.view.going
        if roll is None:
            return None
        modifiers = {f"{weather.name} weather": weather.camp_modifier, "Followers": followers}
        named = [(name, amount) for name, amount in modifiers.items() if amount]
        occasion = Occasion(purpose, named, difficulty="")
        return Attempt(skill=roll.skill, attribute=roll.attribute, occasion=occasion)

    def _chance(self, character: Character, attempt: Attempt) -> float:
        return Forecast(self._gm, character, attempt).chances.success
