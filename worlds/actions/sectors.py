"""Charting the worlds that a sector file lists."""

from collections.abc import Mapping
from dataclasses import asdict

from campaigns.actions.base import action, record, record_access_change, require_gm
from campaigns.actions.entries import edit_entry
from campaigns.actions.sharing import who_sees
from campaigns.models import Entry, Member
from rules.sectors import Listing, revised_facts, system_from_codes
from rules.worlds import Hex
from rules.worlds.clusters import cluster_tables, join_up, usual_days
from rules.worlds.systems import star_of
from worlds.actions.clusters import find_cluster, route_ends, vacate
from worlds.actions.discovery import who_sees_any
from worlds.actions.systems import add_systems
from worlds.actions.worlds import new_seed, revise_world
from worlds.models import World
from worlds.models.atlas import Cluster, Route, StarSystem
from worlds.projections import tables_for

_LONGEST_JUMP = 2


@action
def add_listed_worlds(
    *, actor: Member, uid: str, listed: Mapping[Hex, Listing], visibility: str, with_routes: bool
) -> dict[Hex, World]:
    """Each in a system of its own, in a free hex of this cluster. Every listing needs a name."""
    cluster, tables = find_cluster(actor, uid), tables_for(actor.campaign)
    for held in StarSystem.objects.filter(cluster=cluster, hex__in=map(str, listed)):
        vacate(cluster, held.place)
    rolled = {
        place: system_from_codes(tables, listing.name, listing.codes, new_seed())
        for place, listing in listed.items()
    }
    systems = add_systems(actor, cluster, rolled, visibility)
    if with_routes:
        _open_routes(actor, cluster, set(listed))
    record(actor, "atlas.imported", subject=cluster.entry, only_for=[], in_feed=False)
    added = Entry.objects.filter(pk__in=[system.pk for system in systems])
    record_access_change(actor, who_sees_any(actor, added))
    worlds = World.objects.filter(system__in=systems).select_related("entry", "system__entry")
    return {world.system.place: world for world in worlds if world.system}


@action
def update_listed_world(*, actor: Member, uid: str, listing: Listing) -> None:
    """Only what the file has changed since the last time is changed, so a GM's edits stay."""
    world = World.objects.find(actor, uid)
    require_gm(actor)
    tables, old_codes = tables_for(actor.campaign, world.revision_number), world.codes
    before, after = (
        system_from_codes(tables, listing.name, codes, world.seed)
        for codes in (old_codes, listing.codes)
    )
    world.codes = dict(listing.codes)
    world.save(update_fields=["codes"])
    facts = revised_facts(tables, world.facts, before.worlds[0].facts, after.worlds[0].facts)
    revise_world(actor, world, facts, "world.edited")
    if system := world.system:
        system.star = star_of(tables, facts)
        if [body.kind for body in before.bodies] != [body.kind for body in after.bodies]:
            system.bodies = [asdict(body) for body in after.bodies]
        system.save(update_fields=["star", "bodies"])
    if old_codes.get("name") != listing.codes.get("name"):
        namesakes = [system.entry] if system and system.entry.title == world.entry.title else []
        for entry in [world.entry, *namesakes]:
            edit_entry(actor=actor, uid=entry.uid, field="title", value=listing.name)
    record_access_change(actor, who_sees(actor, world.entry))


def _open_routes(actor: Member, cluster: Cluster, newcomers: set[Hex]) -> None:
    clusters = cluster_tables(tables_for(actor.campaign))
    hexes = StarSystem.objects.visible_to(actor).filter(cluster=cluster).values_list("hex", "pk")
    ids = {Hex.parse(text): pk for text, pk in hexes}
    Route.objects.bulk_create(
        Route(**route_ends(ids[start], ids[end]), days=usual_days(clusters, start, end))
        for start, end in join_up(sorted(ids), _LONGEST_JUMP)
        if newcomers & {start, end}
    )
