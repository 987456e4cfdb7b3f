"""What goes on a map, for a kept realm and for one that has only been rolled."""

from campaigns.dates import today
from campaigns.models import Member
from rules import lands
from rules.lands import HEIGHT, WIDTH, Geography, Point, Region
from rules.rulesets.lands import LandRules
from worlds.models.relations import Relation
from worlds.places import PlaceView, places_for, view_places
from worlds.realm_maps._drawing import Mark, RealmMap, draw_realm
from worlds.relations import read_from

_MOST_TOWNS = 14


def map_of_region(rules: LandRules, region: Region) -> RealmMap:
    realm = region.realm
    return draw_realm(
        Geography(realm.seed, lands.looks(rules, realm.profile)),
        [Mark(town.name, town.point, town.profile.population) for town in region.towns],
        [Mark(neighbour.realm.name, neighbour.point) for neighbour in region.neighbours],
        lands.days_across(rules, realm.profile),
    )


def map_of_realm(viewer: Member, realm: PlaceView) -> RealmMap | None:
    if realm.geography is None:
        return None
    towns, neighbours = _towns(viewer, realm, realm.geography), _neighbours(viewer, realm)
    return draw_realm(realm.geography, towns, neighbours, realm.days_across)


def _towns(viewer: Member, realm: PlaceView, land: Geography) -> list[Mark]:
    """One that was written by hand, or whose ground is now water, is given a free spot."""
    entries = places_for(viewer).filter(kind="town", parent=realm.entry).order_by("pk")
    towns = view_places(viewer.campaign, viewer, entries[:_MOST_TOWNS])
    points = {
        town: town.point
        for town in towns
        if town.chart_id == realm.entry.pk and not land.is_afloat(town.point, depth=8)
    }
    for town in towns:
        if town not in points:
            points[town] = land.site("inland", [*points.values()], land.luck(town.entry.uid))
    return [Mark(t.entry.title, points[t], t.profile.population, t.entry) for t in towns]


def _neighbours(viewer: Member, realm: PlaceView) -> list[Mark]:
    borders = Relation.objects.visible_to(viewer).of(realm.entry).filter(kind="borders")
    now = today(viewer.campaign)
    readings = (read_from(viewer, r, realm.entry, now) for r in borders.with_ends().order_by("pk"))
    others = dict.fromkeys(reading.other for reading in readings if not reading.tense)
    return [
        Mark(other.entry.title, _direction(realm, other), entry=other.entry)
        for other in view_places(viewer.campaign, viewer, others)
    ]


def _direction(realm: PlaceView, other: PlaceView) -> Point:
    if other.chart_id == realm.entry.pk:
        return other.point
    if realm.chart_id == other.entry.pk:
        return Point(WIDTH - realm.point.x, HEIGHT - realm.point.y)
    return Point(WIDTH / 2, 0)
