"""Keeping rolled systems, and changing what is in them."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace

from django.core.exceptions import ValidationError

from accounts.text import clean_line
from campaigns.actions.base import action, record, require_gm
from campaigns.actions.entries import clean_visibility
from campaigns.models import Entry, Member, Visibility
from campaigns.models.entries import TITLE_LENGTH
from rules.dice import SeededDice
from rules.sectors import find_all_oddities
from rules.worlds import Body, Hex, RolledSystem, RolledWorld
from rules.worlds.clusters import free_name
from rules.worlds.systems import ORBIT, roll_in_free_orbit, system_tables
from worlds.actions.oddities import notice_oddities
from worlds.actions.worlds import new_seed, taken_orbits
from worlds.models import World
from worlds.models.atlas import Cluster, StarSystem
from worlds.projections import tables_for

_MOST_ORBITS = 16


@action
def keep_system(
    *, actor: Member, rolled: RolledSystem, visibility: str = Visibility.GM
) -> StarSystem:
    require_gm(actor)
    [system] = add_systems(actor, None, {None: rolled}, visibility)
    record(actor, "atlas.kept", subject=system.entry)
    return system


@action
def add_world(*, actor: Member, uid: str) -> World:
    """Roll one more world for a system. It starts hidden."""
    system = find_system(actor, uid)
    tables, seed = tables_for(actor.campaign), new_seed()
    rolled = roll_in_free_orbit(tables, seed, system.star, _orbits_with_room(system))
    name = free_name(rolled.name, tables.names, names_in_use(actor), SeededDice(seed))
    [world] = _add_worlds(actor, [(system, replace(rolled, name=name))], Visibility.GM)
    record(actor, "world.kept", subject=world.entry)
    return world


@action
def add_body(*, actor: Member, uid: str, kind: str, orbit_au: str | float) -> None:
    system, tables = find_system(actor, uid), tables_for(actor.campaign)
    kinds = system_tables(tables).bodies
    if kind not in kinds:
        raise ValidationError(f"Choose one of: {', '.join(each.name for each in kinds.values())}.")
    _orbits_with_room(system)
    body = Body(kind, float(tables.fact(ORBIT).checked(orbit_au)))
    _set_bodies(actor, system, [*system.bodies, asdict(body)], after=_words(kinds[kind].name, body))


@action
def remove_body(*, actor: Member, uid: str, kind: str, orbit_au: str | float) -> None:
    system, tables = find_system(actor, uid), tables_for(actor.campaign)
    named = (Body(**body) for body in system.bodies if body["kind"] == kind)
    body = next((body for body in named if str(body.orbit_au) == str(orbit_au)), None)
    if body is None:
        raise ValidationError("That is no longer there.")
    rest = list(system.bodies)
    rest.remove(asdict(body))
    known = system_tables(tables).bodies.get(kind)
    _set_bodies(actor, system, rest, before=_words(known.name if known else kind, body))


def find_system(actor: Member, uid: str) -> StarSystem:
    system = StarSystem.objects.find(actor, uid)
    require_gm(actor)
    return system


def names_in_use(actor: Member) -> set[str]:
    places = Entry.objects.visible_to(actor).filter(kind__in=["world", "system"])
    return set(places.values_list("title", flat=True))


def add_systems(
    actor: Member,
    cluster: Cluster | None,
    rolled: Mapping[Hex, RolledSystem] | Mapping[None, RolledSystem],
    visibility: str,
) -> list[StarSystem]:
    """With their worlds, in a fixed number of queries. For an action, which also logs it."""
    parent = cluster.entry if cluster else None
    named = [(system.name, parent) for system in rolled.values()]
    entries = _add_entries(actor, "system", named, visibility)
    systems = StarSystem.objects.bulk_create(
        StarSystem(
            entry=entry,
            revision_number=actor.campaign.revision_number,
            cluster=cluster,
            hex=str(place or ""),
            star=system.star,
            bodies=[asdict(body) for body in system.bodies],
        )
        for entry, (place, system) in zip(entries, rolled.items(), strict=True)
    )
    worlds = [
        (stored, world)
        for stored, system in zip(systems, rolled.values(), strict=True)
        for world in system.worlds
    ]
    _add_worlds(actor, worlds, visibility)
    return systems


def _add_worlds(
    actor: Member, rolled: list[tuple[StarSystem, RolledWorld]], visibility: str
) -> list[World]:
    named = [(world.name, system.entry) for system, world in rolled]
    worlds = World.objects.bulk_create(
        World(
            entry=entry,
            revision_number=actor.campaign.revision_number,
            system=system,
            facts=world.facts,
            seed=world.seed,
            codes=dict(world.codes),
        )
        for entry, (system, world) in zip(
            _add_entries(actor, "world", named, visibility), rolled, strict=True
        )
    )
    tables = tables_for(actor.campaign)
    notice_oddities(actor, {w.entry: find_all_oddities(tables, w.facts, w.codes) for w in worlds})
    return worlds


def _add_entries(
    actor: Member, kind: str, named: Iterable[tuple[str, Entry | None]], visibility: str
) -> list[Entry]:
    return Entry.objects.bulk_create(
        Entry(
            campaign=actor.campaign,
            kind=kind,
            title=clean_line(name, "title", TITLE_LENGTH),
            parent=parent,
            visibility=clean_visibility(visibility),
        )
        for name, parent in named
    )


def _orbits_with_room(system: StarSystem) -> list[float]:
    orbits = taken_orbits(system)
    if len(orbits) >= _MOST_ORBITS:
        raise ValidationError(f"A system has room for {_MOST_ORBITS} worlds, giants and belts.")
    return orbits


def _words(name: str, body: Body) -> str:
    return f"{name} at {body.orbit_au:g} AU"


def _set_bodies(
    actor: Member, system: StarSystem, bodies: list[dict[str, object]], **change: str
) -> None:
    system.bodies = bodies
    system.save(update_fields=["bodies"])
    changes = {"changes": [{"label": "In orbit", "before": "", "after": ""} | change]}
    record(actor, "atlas.edited", gm_payload=changes, subject=system.entry, in_feed=False)
