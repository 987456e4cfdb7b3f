"""Keeping a rolled cluster, and redrawing its map."""

from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils import timezone

from accounts.text import clean_number
from campaigns.actions.base import action, record, record_access_change, require_gm
from campaigns.actions.entries import add_entry, find_entry
from campaigns.actions.sharing import who_sees
from campaigns.models import Entry, Member, Visibility
from campaigns.models.entries import EntryQuerySet
from rules.worlds import Hex, RolledCluster, RolledWorld, roll_system
from rules.worlds.clusters import cluster_tables, named_apart, usual_days
from rules.worlds.systems import roll_system_around
from worlds.actions.discovery import who_sees_any
from worlds.actions.systems import add_systems, find_system, names_in_use
from worlds.actions.worlds import new_seed
from worlds.models import World
from worlds.models.atlas import Cluster, Route, StarSystem
from worlds.projections import tables_for

_MOST_DAYS = 9999


@action
def keep_cluster(
    *, actor: Member, rolled: RolledCluster, visibility: str = Visibility.GM
) -> Cluster:
    """`rolled` comes from `roll_cluster`, which is too slow to run under the lock."""
    require_gm(actor)
    entry = add_entry(actor, "cluster", rolled.name, visibility=visibility)
    cluster = Cluster.objects.create(entry=entry, seed=rolled.seed)
    stored = add_systems(actor, cluster, rolled.systems, visibility)
    ids = {system.place: system.pk for system in stored}
    Route.objects.bulk_create(
        Route(**route_ends(ids[start], ids[end]), days=days) for start, end, days in rolled.routes
    )
    record(actor, "atlas.kept", subject=entry)
    return cluster


@action
def place_system(*, actor: Member, uid: str, hex: str, entry_uid: str = "") -> StarSystem:
    """Fill a hex of this cluster: with a system, one rolled round a lone world, or a new one.

    What is rolled starts hidden. A newcomer to the map gets a route to its nearest neighbour.
    """
    cluster = find_cluster(actor, uid)
    place = vacate(cluster, Hex.parse(hex))
    entry = find_entry(actor, entry_uid) if entry_uid else None
    if entry is None or entry.kind == "world":
        system, is_newcomer = _roll_at(actor, cluster, place, entry), True
    else:
        system = find_system(actor, entry.uid)
        if system.cluster_id not in (None, cluster.pk):
            raise ValidationError(f"{system} is in another cluster.")
        is_newcomer = system.cluster_id is None
        system.cluster, system.hex = cluster, str(place)
        system.save(update_fields=["cluster", "hex"])
        Entry.objects.filter(pk=system.pk, parent=None).update(parent=cluster.entry)
    others = StarSystem.objects.visible_to(actor).filter(cluster=cluster).exclude(pk=system.pk)
    if is_newcomer and others:
        nearest = min(others, key=lambda other: (place.distance_to(other.place), other.pk))
        days = _usual_days(actor, system, nearest)
        Route.objects.get_or_create(**route_ends(system.pk, nearest.pk), defaults={"days": days})
    where = {"hex": str(place)}
    record(actor, "atlas.placed", gm_payload=where, subject=system.entry, in_feed=False)
    return system


@action
def set_route(
    *, actor: Member, uid: str, end_uid: str, days: str | int = "", is_secret: bool = False
) -> Route:
    """Open a route, or change it. With no `days` it takes as long as its length suggests."""
    start, end = find_system(actor, uid), find_system(actor, end_uid)
    if start == end or not start.cluster_id or start.cluster_id != end.cluster_id:
        raise ValidationError("A route joins two different systems of one cluster.")
    days = _usual_days(actor, start, end) if days == "" else days
    values = {"days": clean_number(days, "Days", 1, _MOST_DAYS), "is_secret": is_secret}
    ends = route_ends(start.pk, end.pk)
    was_open = Route.objects.filter(**ends, is_secret=False).exists()
    route, _ = Route.objects.update_or_create(values, **ends)
    _record_route(actor, "atlas.routed", route, is_noticed=was_open or not is_secret)
    return route


@action
def close_route(*, actor: Member, uid: str, end_uid: str) -> None:
    start, end = find_system(actor, uid), find_system(actor, end_uid)
    if route := Route.objects.filter(**route_ends(start.pk, end.pk)).first():
        _record_route(actor, "atlas.unrouted", route, is_noticed=not route.is_secret)
        route.delete()


@action
def trash_cluster(*, actor: Member, uid: str) -> None:
    """With its systems and their worlds, which `restore_contents` brings back."""
    cluster = find_cluster(actor, uid)
    everything = Entry.objects.visible_to(actor).filter(_inside(cluster) | Q(pk=cluster.pk))
    record_access_change(actor, who_sees_any(actor, everything))
    everything.update(trashed_at=timezone.now())
    record(actor, "entry.trashed", subject=cluster.entry, only_for=[], in_feed=False)


@action
def restore_contents(*, actor: Member, uid: str) -> None:
    cluster = find_cluster(actor, uid)
    restored = list(trashed_contents(actor, cluster).values_list("pk", flat=True))
    entries = Entry.objects.filter(pk__in=restored)
    entries.update(trashed_at=None)
    record(actor, "atlas.restored", subject=cluster.entry, only_for=[], in_feed=False)
    record_access_change(actor, who_sees_any(actor, entries))


def trashed_contents(viewer: Member, cluster: Cluster) -> EntryQuerySet:
    return Entry.objects.in_trash_of(viewer).filter(_inside(cluster))


def _inside(cluster: Cluster) -> Q:
    systems = StarSystem.objects.filter(cluster=cluster)
    return Q(pk__in=systems) | Q(pk__in=World.objects.filter(system__in=systems))


def find_cluster(actor: Member, uid: str) -> Cluster:
    cluster = Cluster.objects.find(actor, uid)
    require_gm(actor)
    return cluster


def vacate(cluster: Cluster, place: Hex) -> Hex:
    """A system in the trash gives up its hex, and would come back as a lone one."""
    holder = StarSystem.objects.filter(cluster=cluster, hex=str(place)).first()
    if holder and not holder.entry.trashed_at:
        raise ValidationError(f"{holder} is already in hex {place}.")
    if holder:
        Route.objects.filter(Q(start=holder) | Q(end=holder)).delete()
        StarSystem.objects.filter(pk=holder.pk).update(cluster=None, hex="")
    return place


def _roll_at(actor: Member, cluster: Cluster, place: Hex, around: Entry | None) -> StarSystem:
    tables = tables_for(actor.campaign)
    world = World.objects.find(actor, around.uid) if around else None
    if world is None:
        rolled = roll_system(tables, new_seed())
    elif world.system:
        raise ValidationError(f"{world} is already in {world.system}.")
    else:
        rolled = roll_system_around(tables, RolledWorld(str(world), world.facts, new_seed()))
        rolled = replace(rolled, worlds=rolled.worlds[1:])
    rolled = named_apart(tables, rolled, names_in_use(actor))
    [system] = add_systems(actor, cluster, {place: rolled}, Visibility.GM)
    if world:
        World.objects.filter(pk=world.pk).update(system=system)
        Entry.objects.filter(pk=world.pk, parent=None).update(parent=system.entry)
    return system


def _usual_days(actor: Member, start: StarSystem, end: StarSystem) -> int:
    tables = tables_for(actor.campaign, start.revision_number)
    return usual_days(cluster_tables(tables), start.place, end.place)


def route_ends(one: int, other: int) -> dict[str, Any]:
    return {"start_id": min(one, other), "end_id": max(one, other)}


def _record_route(actor: Member, kind: str, route: Route, *, is_noticed: bool) -> None:
    """For GMs alone, since a route can be made secret later. Players' maps are just redrawn."""
    start, end = route.start.entry, route.end.entry
    details = {"days": route.days, "is_secret": route.is_secret}
    record(actor, kind, details, subject=start, counterpart=end, only_for=[], in_feed=False)
    if is_noticed:
        record_access_change(actor, who_sees(actor, start) & who_sees(actor, end))
