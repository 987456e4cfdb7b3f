import hashlib
from collections.abc import Iterable
from functools import cached_property

from django.core.exceptions import ValidationError

from campaigns.models import Campaign, Entry, Member, Secret
from rules import worlds as world_rules
from rules.rulesets import Ruleset
from rules.worlds import FactRow, Facts, Oddity, WorldTables
from worlds.globes import draw_globe
from worlds.models import World


def _tables_of(ruleset: Ruleset) -> WorldTables:
    if ruleset.worlds is None:
        raise ValidationError(f"{ruleset.name} has no tables for rolling worlds.")
    return ruleset.worlds


class Survey:
    """Some facts about a world, and all that follows from those alone."""

    def __init__(self, tables: WorldTables, facts: Facts, seed: str) -> None:
        self._tables = tables
        self._facts = facts
        self._picture_seed = hashlib.sha256(seed.encode()).hexdigest()

    @cached_property
    def rows(self) -> tuple[FactRow, ...]:
        return world_rules.describe_facts(self._tables, self._facts)

    @cached_property
    def summary(self) -> str:
        return world_rules.summary(self._tables, self._facts)

    @cached_property
    def description(self) -> str:
        return world_rules.description(self._tables, self._facts)

    @cached_property
    def oddities(self) -> tuple[Oddity, ...]:
        return world_rules.find_oddities(self._tables, self._facts)

    @property
    def tags(self) -> frozenset[str]:
        return world_rules.world_tags(self._tables, self._facts)

    @property
    def is_inhabited(self) -> bool:
        return world_rules.is_inhabited(self._tables, self._facts)

    @property
    def globe_version(self) -> str:
        shown = (self._picture_seed, sorted(self._facts.items()))
        return hashlib.sha256(ascii(shown).encode()).hexdigest()[:12]

    def globe(self) -> str:
        return draw_globe(self._tables, self._facts, self._picture_seed)


class WorldView(Survey):
    def __init__(self, campaign: Campaign, world: World, hidden: set[str]) -> None:
        known = {key: value for key, value in world.facts.items() if key not in hidden}
        tables = campaign.ruleset.worlds or _tables_of(campaign.ruleset_at(world.revision_number))
        super().__init__(tables, known, world.seed)
        self.entry: Entry = world.entry


class Candidate(Survey):
    """A world that has been rolled and not kept. Its seed is all there is of it."""

    def __init__(self, campaign: Campaign, seed: str) -> None:
        tables = _tables_of(campaign.ruleset)
        rolled = world_rules.roll_world(tables, seed)
        super().__init__(tables, rolled.facts, seed)
        self.name, self.facts, self.seed = rolled.name, rolled.facts, seed


def view_worlds(
    campaign: Campaign, viewer: Member | None, worlds: Iterable[World]
) -> list[WorldView]:
    """With no viewer, the worlds as every player knows them."""
    worlds = list(worlds)
    hidden = Secret.objects.fields_hidden_from(viewer, [world.entry for world in worlds])
    return [WorldView(campaign, world, hidden[world.pk]) for world in worlds]


def view_world(viewer: Member, uid: str) -> WorldView:
    return view_worlds(viewer.campaign, viewer, [World.objects.find(viewer, uid)])[0]
