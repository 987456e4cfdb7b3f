"""Realms and towns as one viewer may know them."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace
from functools import cached_property
from math import dist

from django.db.models import QuerySet

from campaigns.models import Campaign, Entry, Member, Secret
from rules import lands
from rules.lands import Geography, Point, Profile
from rules.rulesets.lands import LandRules
from worlds.models.places import PLACE_KINDS, Place

KM_A_DAY = 30
_ROAD_OVER_CROW = 1.25
_TYPED = {
    "population": "Population",
    "faiths": "Faiths",
    "exports": "Exports",
    "imports": "Imports",
}
_HINTS = {
    "faiths": "Each with its percentage: Old Gods 60, The Temple 35.",
    "exports": "With commas between, the chief one first.",
}


@dataclass(frozen=True)
class Field:
    """One fact. `value` is what its form holds, and `text` is how it reads."""

    key: str
    label: str
    value: str
    text: str
    choices: tuple[tuple[str, str], ...] = ()

    @property
    def hint(self) -> str:
        return _HINTS.get(self.key, "")


def fields_of(rules: LandRules | None, kind: str, profile: Profile) -> dict[str, Field]:
    """All that a place of this kind can have, whether set or not."""
    texts = {
        "population": "" if profile.population is None else f"{profile.population:,}",
        "faiths": lands.write_shares(profile.faiths),
        "exports": ", ".join(profile.exports),
        "imports": ", ".join(profile.imports),
    }
    fields = {key: Field(key, label, texts[key], texts[key]) for key, label in _TYPED.items()}
    for key, (label, names) in _tables(rules, kind).items():
        value = profile.facts[key] if profile.facts.get(key) in names else ""
        choices = (("", "Not set"), *names.items())
        fields[key] = Field(key, label, value, names.get(value, ""), choices)
    return fields


def _tables(rules: LandRules | None, kind: str) -> dict[str, tuple[str, dict[str, str]]]:
    if rules is None:
        return {}
    if kind == "town":
        return {"site": ("Kind of town", {key: site.name for key, site in rules.sites.items()})}
    tables = {"court": rules.tables["court"], **rules.facts}
    return {k: (t.label, {key: row.name for key, row in t.rows.items()}) for k, t in tables.items()}


def _without(profile: Profile, hidden: Set[str]) -> Profile:
    blank = Profile()
    facts = {key: row for key, row in profile.facts.items() if key not in hidden}
    return replace(profile, facts=facts, **{k: getattr(blank, k) for k in hidden & _TYPED.keys()})


class PlaceView:
    def __init__(self, campaign: Campaign, place: Place, hidden: Set[str] = frozenset()) -> None:
        self._rules = campaign.ruleset.lands
        self._hidden = hidden
        self._seed = place.seed or place.entry.uid
        self._scale = place.scale
        self.entry = place.entry
        self.profile = _without(place.profile, hidden)
        self.chart_id = place.chart_id
        self.point = Point(place.x, place.y)

    @cached_property
    def fields(self) -> dict[str, Field]:
        fields = fields_of(self._rules, self.entry.kind, self.profile)
        return {key: field for key, field in fields.items() if key not in self._hidden}

    @property
    def known_fields(self) -> list[Field]:
        return [field for field in self.fields.values() if field.text]

    @property
    def listed_fields(self) -> list[Field]:
        """Those that have no figure or chart of their own."""
        return [field for field in self.known_fields if field.key not in ("population", "faiths")]

    @property
    def field_texts(self) -> dict[str, str]:
        return {key: f"{f.label}: {f.text or 'not set'}" for key, f in self.fields.items()}

    @property
    def summary(self) -> str:
        return lands.summary(self._rules, self.profile)

    @cached_property
    def description(self) -> str:
        """A place with only figures has none, since a sentence would add nothing to them."""
        if self._rules is None or not self.profile.facts:
            return ""
        return lands.description(self._rules, self.profile, self._seed)

    @cached_property
    def geography(self) -> Geography | None:
        looks = lands.looks(self._rules, self.profile) if self._rules else ()
        return Geography(self._seed, looks) if looks else None

    @property
    def days_across(self) -> int | None:
        return lands.days_across(self._rules, self.profile) if self._rules else None

    @property
    def km_a_unit(self) -> float | None:
        """Of its own map."""
        days = self.days_across
        return self._scale or (days * KM_A_DAY / Geography.BREADTH if days else None)


def view_places(
    campaign: Campaign, viewer: Member | None, entries: Iterable[Entry]
) -> list[PlaceView]:
    """The entries must have come through the gate. With no viewer, as every player knows them."""
    entries = list(entries)
    hidden = Secret.objects.fields_hidden_from(viewer, entries)
    stored, views = Place.objects.in_bulk([entry.pk for entry in entries]), []
    for entry in entries:
        place = stored.get(entry.pk) or Place()
        place.entry = entry
        views.append(PlaceView(campaign, place, hidden[entry.pk]))
    return views


def view_place(viewer: Member, entry: Entry) -> PlaceView:
    return view_places(viewer.campaign, viewer, [entry])[0]


def places_for(viewer: Member) -> QuerySet[Entry]:
    return Entry.objects.visible_to(viewer).filter(kind__in=PLACE_KINDS).without_bodies().by_title()


def road_km(viewer: Member, origin: Entry, goal: Entry) -> int | None:
    """Known for two places on one map, if the viewer knows how large that is."""
    start, end = view_places(viewer.campaign, viewer, [origin, goal])
    if start.chart_id is None or start.chart_id != end.chart_id:
        return None
    chart = places_for(viewer).filter(pk=start.chart_id).first()
    scale = view_place(viewer, chart).km_a_unit if chart else None
    return max(1, round(dist(start.point, end.point) * scale * _ROAD_OVER_CROW)) if scale else None
