"""A journey as one viewer sees it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import ceil

from campaigns.models import Entry, Member, Visibility
from characters.models import Character
from play.models.journeys import Journey, Traveller
from rules import harm, journeys
from rules.rulesets.journeys import Mode, Weather


@dataclass(frozen=True)
class Stop:
    """`place` is None if it was typed, or is hidden. `percent` is how far along it lies."""

    name: str
    place: Entry | None
    length: int
    percent: float
    is_reached: bool


@dataclass(frozen=True)
class Walker:
    entry: Entry
    is_follower: bool
    fatigue: int
    state: harm.State


class JourneyView:
    def __init__(self, viewer: Member, journey: Journey) -> None:
        self._viewer, self._journey = viewer, journey
        self._ruleset = viewer.campaign.ruleset
        self.entry, self.day, self.is_over = journey.entry, journey.day, journey.is_over
        self.unit, self.supplies, self.weather = journey.unit, journey.supplies, journey.weather
        self.travelled = journey.travelled / 100
        self.encounter = journey.encounter if viewer.is_gm else {}
        self.mode: Mode | None = self._ruleset.journeys.modes.get(journey.mode)

    @cached_property
    def stops(self) -> list[Stop]:
        legs = list(self._journey.legs.all())
        seen = Entry.objects.visible_to(self._viewer).without_bodies()
        places = seen.in_bulk([leg.place_id for leg in legs if leg.place_id])
        ends = list(accumulate(leg.length for leg in legs))
        return [
            Stop(
                str(places.get(leg.place_id) or leg.name or "Somewhere unknown"),
                places.get(leg.place_id),
                leg.length,
                100 * end / ends[-1],
                100 * end <= self._journey.travelled,
            )
            for leg, end in zip(legs, ends, strict=True)
        ]

    @property
    def length(self) -> int:
        return sum(stop.length for stop in self.stops)

    @property
    def percent(self) -> float:
        return 100 * self.travelled / self.length

    @property
    def next_stop(self) -> Stop | None:
        return next((stop for stop in self.stops if not stop.is_reached), None)

    @property
    def days_left(self) -> int | None:
        """At the usual pace, in fair weather."""
        return ceil((self.length - self.travelled) / self.mode.speed) if self.mode else None

    @property
    def going(self) -> Weather:
        kinds = self._ruleset.journeys.weather
        return kinds[min(self._journey.severity, len(kinds) - 1)]

    @cached_property
    def characters(self) -> list[Character]:
        """The living travellers, with followers last."""
        on_it = Traveller.objects.filter(journey=self._journey).values("character")
        seen = Character.objects.visible_to(self._viewer).filter(pk__in=on_it).by_title()
        living = (each for each in seen if not each.sheet.dead)
        return sorted(living, key=lambda each: each.leader_id is not None)

    @cached_property
    def counted(self) -> list[Character]:
        """The same whoever asks: the hidden neither eat nor pay, as the sums would betray them."""
        return [
            each
            for each in self.characters
            if each.entry.visibility == Visibility.PLAYERS and not each.sheet.vehicle
        ]

    @property
    def days_of_food(self) -> int | None:
        return self.supplies // len(self.counted) if self.counted else None

    @cached_property
    def walkers(self) -> list[Walker]:
        return [
            Walker(
                each.entry,
                each.leader_id is not None,
                journeys.fatigue_of(self._ruleset, each.sheet),
                harm.state(self._ruleset, each.sheet),
            )
            for each in self.characters
        ]


class JourneyPanel:
    """The newest journey under way, for the GM's screen and the player's table."""

    def __init__(self, viewer: Member) -> None:
        self._viewer = viewer

    @cached_property
    def current(self) -> JourneyView | None:
        journey = Journey.objects.visible_to(self._viewer).under_way().order_by("pk").last()
        return JourneyView(self._viewer, journey) if journey else None
