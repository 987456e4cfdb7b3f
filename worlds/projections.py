import hashlib
from collections.abc import Iterable
from functools import cached_property

from django.core.exceptions import ValidationError
from django.urls import reverse

from campaigns.models import Campaign, Entry, Member, Secret
from rules import worlds as world_rules
from rules.sectors import CodeRow, Codes, describe_codes, find_all_oddities, zone_of
from rules.worlds import FactRow, Facts, Oddity, RolledWorld, WorldTables
from rules.worlds.systems import ORBIT, size_of
from worlds.models import World
from worlds.surfaces import Surface

# The first of these tags that a world has gives the colour of its dot on a chart.
_TINTS = ("garden", "airless", "toxic", "frozen", "ocean", "desert", "hot")


def tables_for(campaign: Campaign, revision_number: int | None = None) -> WorldTables:
    """Today's tables, or if the rules have lost theirs, those of the revision that rolled it."""
    ruleset = campaign.ruleset
    if ruleset.worlds is None and revision_number:
        ruleset = campaign.ruleset_at(revision_number)
    if ruleset.worlds is None:
        raise ValidationError(f"{ruleset.name} has no tables for rolling worlds.")
    return ruleset.worlds


class Survey:
    """Some facts about a world, and all that follows from those alone."""

    entry: Entry | None = None
    codes: Codes = {}

    def __init__(self, tables: WorldTables, name: str, facts: Facts, seed: str) -> None:
        self.tables = tables
        self.name = name
        self.facts = facts
        self.picture_seed = hashlib.sha256(seed.encode()).hexdigest()

    @cached_property
    def rows(self) -> tuple[FactRow, ...]:
        return world_rules.describe_facts(self.tables, self.facts)

    @cached_property
    def summary(self) -> str:
        return world_rules.summary(self.tables, self.facts)

    @cached_property
    def description(self) -> str:
        return world_rules.description(self.tables, self.facts)

    @cached_property
    def oddities(self) -> tuple[Oddity, ...]:
        return find_all_oddities(self.tables, self.facts, self.codes)

    @property
    def code_rows(self) -> list[CodeRow]:
        return describe_codes(self.codes)

    @property
    def zone(self) -> str:
        return zone_of(self.codes)

    @cached_property
    def tags(self) -> frozenset[str]:
        return world_rules.world_tags(self.tables, self.facts)

    @property
    def tint(self) -> str:
        unremarkable = "mild" if "water_percent" in self.facts else "unknown"
        return next((tag for tag in _TINTS if tag in self.tags), unremarkable)

    @property
    def is_inhabited(self) -> bool:
        return world_rules.is_inhabited(self.tables, self.facts)

    @property
    def orbit_au(self) -> float | None:
        return size_of(self.facts, ORBIT)

    @cached_property
    def surface(self) -> Surface:
        return Surface(self.tables, self.facts, self.picture_seed)

    @property
    def globe_version(self) -> str:
        return self.surface.version

    def globe(self) -> bytes:
        return self.surface.globe()


class WorldView(Survey):
    entry: Entry

    def __init__(self, campaign: Campaign, world: World, hidden: set[str]) -> None:
        known = {key: value for key, value in world.facts.items() if key not in hidden}
        tables = tables_for(campaign, world.revision_number)
        super().__init__(tables, world.entry.title, known, world.seed)
        self.entry = world.entry
        self.system_id = world.system_id
        self.codes = {} if hidden else world.codes
        self._campaign = campaign

    @property
    def globe_url(self) -> str:
        url = reverse("globe", args=[self._campaign.uid, self.entry.uid])
        return f"{url}?v={self.globe_version}"


class Candidate(Survey):
    """A world that has been rolled and not kept. Only a GM is ever shown one."""

    def __init__(self, tables: WorldTables, rolled: RolledWorld, globe_url: str = "") -> None:
        super().__init__(tables, rolled.name, rolled.facts, rolled.seed)
        self.seed = rolled.seed
        self.globe_url = globe_url


def view_worlds(
    campaign: Campaign, viewer: Member | None, worlds: Iterable[World]
) -> list[WorldView]:
    """With no viewer, the worlds as every player knows them."""
    worlds = list(worlds)
    hidden = Secret.objects.fields_hidden_from(viewer, [world.entry for world in worlds])
    return [WorldView(campaign, world, hidden[world.pk]) for world in worlds]


def view_world(viewer: Member, uid: str) -> WorldView:
    return view_worlds(viewer.campaign, viewer, [World.objects.find(viewer, uid)])[0]
