"""Hands a stored character, and its campaign's worlds and towns, to the creation engine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from campaigns.models import Entry, Member, Visibility
from characters.models import Character, LifeStep
from rules import creation
from rules.creation import Life, Offer, Offers, Prompt, Step
from rules.lands import row_called
from rules.rulesets import Ruleset
from rules.rulesets.lands import LandRules, birth_table
from rules.rulesets.lifepath import Option
from worlds.models import World
from worlds.places import PlaceView, places_for, view_places
from worlds.projections import view_worlds

_NAME_LENGTH = 80
_FEW_THROWS = 5
_SHORT_STORY = 200


@dataclass(frozen=True)
class Chapter:
    number: int
    step: Step
    changes: tuple[str, ...]

    @property
    def is_crowded(self) -> bool:
        """Whether its story and dice together would push the next question off a phone's screen."""
        return len(self.step.dice) > _FEW_THROWS and len(self.step.text) > _SHORT_STORY

    @property
    def other_changes(self) -> list[str]:
        """Those that its dice do not tell already."""
        thrown = {f"{throw.label} {throw.total:+}" for throw in self.step.dice}
        return [change for change in self.changes if change not in thrown]


class Biography:
    def __init__(self, viewer: Member, character: Character) -> None:
        self._viewer = viewer
        self.ruleset: Ruleset = viewer.campaign.ruleset_at(character.revision_number)
        self._character = character
        self.steps = [Step.from_json(row.step) for row in character.steps.all()]

    @cached_property
    def life(self) -> Life:
        return self.replay(self.steps)

    def replay(self, steps: Sequence[Step]) -> Life:
        method, mortal = self._character.method or None, self._character.mortal
        return creation.replay(self.ruleset, steps, method=method, mortal=mortal)

    @property
    def seed(self) -> str:
        return f"{self._character.seed}/{self._character.rerolls}"

    @property
    def dice_decide(self) -> bool:
        return creation.dice_decide(self.ruleset, self.life)

    @property
    def points_left(self) -> int | None:
        return creation.points_left(self.ruleset, self.life)

    @cached_property
    def prompt(self) -> Prompt | None:
        return creation.next_prompt(self.ruleset, self.life, self.offers)

    @cached_property
    def chapters(self) -> list[Chapter]:
        return [
            Chapter(number, step, creation.describe_step(self.ruleset, step))
            for number, step in enumerate(self.steps)
        ]

    @cached_property
    def later_chapters(self) -> list[Chapter]:
        """What has been lived since play began, under the present rules."""
        ruleset = self._viewer.campaign.ruleset
        steps = [Step.from_json(row.step) for row in self._character.later_steps.all()]
        return [
            Chapter(number, step, creation.describe_step(ruleset, step))
            for number, step in enumerate(steps, len(self.steps))
        ]

    @property
    def position(self) -> str:
        """Names the point that the life has reached, so that a stale form can be told."""
        return f"{len(self.steps)} {' '.join(self.life.agenda[:1])}".strip()

    @cached_property
    def offers(self) -> Offers:
        return CampaignOffers(self._viewer)


class CampaignOffers(Offers):
    """Only what every player knows, because anyone may read the life that comes of it.

    Each is read on demand: few steps ask for one, and a campaign can have a thousand worlds.
    """

    def __init__(self, viewer: Member) -> None:
        self._viewer = viewer

    @cached_property
    def homeworlds(self) -> tuple[Offer, ...]:
        return _homeworlds(self._viewer)

    @cached_property
    def birthplaces(self) -> tuple[Offer, ...]:
        return _birthplaces(self._viewer)


def _homeworlds(viewer: Member) -> tuple[Offer, ...]:
    worlds = World.objects.visible_to(viewer).filter(entry__visibility=Visibility.PLAYERS)
    return tuple(
        Offer(world.entry.uid, world.entry.title, world.summary, tuple(sorted(world.tags)))
        for world in view_worlds(viewer.campaign, None, worlds.by_title())
        if world.is_inhabited
    )


def _birthplaces(viewer: Member) -> tuple[Offer, ...]:
    ruleset = viewer.campaign.ruleset
    if (table := birth_table(ruleset)) is None or ruleset.lands is None:
        return ()
    towns = places_for(viewer).filter(kind="town", visibility=Visibility.PLAYERS)
    return tuple(
        _offer_of(town, ruleset.lands, ruleset.table(table))
        for town in view_places(viewer.campaign, None, towns)
        if town.profile.population != 0
    )


def _offer_of(town: PlaceView, rules: LandRules, rows: Mapping[str, Option]) -> Offer:
    """A town takes after the row of its own name, or else the one for its kind of site."""
    name, site = town.entry.title, rules.sites.get(town.profile.facts.get("site", ""))
    namesake = next((key for key, row in rows.items() if row.name == name), None)
    like = namesake or (site and site.birthplace) or rules.birthplace
    shares = {row_called(rules.faiths, faith): percent for faith, percent in town.profile.faiths}
    values = {key: shares.get(key, 0) for key in rules.faiths} if any(shares) else {}
    words = rows[namesake].description if namesake else town.description
    description = f"{words} ({town.summary})" if words and town.summary else words or town.summary
    return Offer(town.entry.uid, name[:_NAME_LENGTH], description, ("town",), like, values)


def born_in(viewer: Member, place: Entry) -> QuerySet[Entry]:
    """The finished characters who chose this town."""
    births = LifeStep.objects.filter(
        character__in=Character.objects.visible_to(viewer).finished(),
        step__effects__contains=[{"kind": "choose", "option": place.uid}],
    )
    natives = Entry.objects.visible_to(viewer).filter(pk__in=births.values("character"))
    return natives.without_bodies().by_title()
