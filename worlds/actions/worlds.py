"""Keeping a rolled world, and changing its facts."""

import secrets
from collections.abc import Collection, Iterable
from dataclasses import asdict

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from accounts.text import clean_line
from campaigns.actions.base import action, is_change, record, require_gm
from campaigns.actions.entries import add_entry
from campaigns.actions.secrets import conceal_field
from campaigns.models import Event, Member, Secret, Visibility
from rules import worlds as world_rules
from rules.sectors import find_all_oddities
from rules.worlds import Body, Facts, FactValue, WorldTables
from rules.worlds.systems import follow_star, orbits_of, roll_in_free_orbit
from worlds.actions.discovery import keep_secret
from worlds.actions.oddities import notice_oddities
from worlds.knowledge import who_knows
from worlds.models import World
from worlds.models.atlas import StarSystem
from worlds.projections import tables_for

_SEED_LENGTH = 40


def new_seed() -> str:
    return secrets.token_hex(8)


def clean_seed(seed: str) -> str:
    return clean_line(seed, "seed", _SEED_LENGTH)


@action
def keep_world(
    *,
    actor: Member,
    seed: str,
    visibility: str = Visibility.PLAYERS,
    name: str = "",
    fixed: Facts | None = None,
) -> World:
    """Add the world that this seed rolls. Keeping it again gives the same one back."""
    require_gm(actor)
    seed, tables = clean_seed(seed), tables_for(actor.campaign)
    fixed = {key: tables.fact(key).checked(value) for key, value in (fixed or {}).items()}
    if kept := World.objects.visible_to(actor).filter(seed=seed, fixed=fixed).first():
        return kept
    rolled = world_rules.roll_world(tables, seed, fixed)
    entry = add_entry(actor, "world", name or rolled.name, visibility=visibility)
    record(actor, "world.kept", subject=entry)
    notice_oddities(actor, {entry: world_rules.find_oddities(tables, rolled.facts)})
    return World.objects.create(
        entry=entry,
        revision_number=actor.campaign.revision_number,
        facts=rolled.facts,
        seed=seed,
        fixed=fixed,
    )


@action
def conceal_fact(*, actor: Member, uid: str, fact: str) -> Secret:
    world = _find_world(actor, uid)
    _require_fact(world, world.facts, fact)
    return conceal_field(actor, world.entry, fact)


@action
def edit_fact(
    *, actor: Member, uid: str, fact: str, value: FactValue, previous: str | None = None
) -> str:
    """Other facts follow as far as they must. A change to the star reaches the whole system."""
    world = _find_world(actor, uid)
    _require_fact(world, world.facts, fact)
    tables = _tables(actor, world)
    value = tables.fact(fact).checked(value)
    if _is_new(world.facts[fact], previous, value):
        facts = world_rules.change_facts(tables, world.facts, {fact: value}, new_seed())
        revise_world(actor, world, facts, "world.edited")
    return str(world.facts[fact])


@action
def reroll_world(*, actor: Member, uid: str, keep: Iterable[str], seed: str = "") -> World:
    """Roll every fact but those kept. A world in a system keeps its star, and finds free room."""
    world = _find_world(actor, uid)
    fixed = {key: world.facts[key] for key in keep if key in world.facts}
    if world.system:
        fixed |= world.system.star
    if fixed.keys() >= world.facts.keys():
        raise ValidationError("Every fact is kept, so there is nothing to roll. Untick some.")
    tables, seed = _tables(actor, world), seed or new_seed()
    if world.system and tables.systems:
        rolled = roll_in_free_orbit(tables, seed, fixed, taken_orbits(world.system, but=world))
    else:
        rolled = world_rules.roll_world(tables, seed, fixed)
    revise_world(actor, world, rolled.facts, "world.rerolled")
    return world


@action
def undo_world_change(*, actor: Member, uid: str) -> None:
    """Put back the facts that an edit or a reroll replaced. `uid` is the event's."""
    changes = Event.objects.visible_to(actor).filter(kind__in=["world.edited", "world.rerolled"])
    event = get_object_or_404(changes.select_related("subject"), uid=uid)
    assert event.subject
    world = _find_world(actor, event.subject.uid)
    before, after = event.details["before"], event.details["after"]
    if any(world.facts.get(key) != after.get(key) for key in before | after):
        raise ValidationError("That has changed again since. Undo the later change first.")
    facts = {key: value for key, value in world.facts.items() if key not in after} | before
    revise_world(actor, world, facts, "world.edited", undoing=event)


@action
def edit_star(
    *, actor: Member, uid: str, fact: str, value: FactValue, previous: str | None = None
) -> str:
    """`uid` is the system's. Its worlds keep their climates, and so move."""
    system = StarSystem.objects.find(actor, uid)
    require_gm(actor)
    _require_fact(system, system.star, fact)
    tables = tables_for(actor.campaign, system.revision_number)
    value = tables.fact(fact).checked(value)
    if _is_new(system.star[fact], previous, value):
        facts = world_rules.change_facts(tables, system.star, {fact: value}, new_seed())
        _change_star(actor, system, facts)
    return str(system.star[fact])


def notice_oddities_anew(actor: Member) -> None:
    """For the action that changes the rules, which may now find other things odd."""
    if tables := actor.campaign.ruleset.worlds:
        worlds = World.objects.filter(entry__campaign=actor.campaign).select_related("entry")
        found = {w.entry: find_all_oddities(tables, w.facts, w.codes) for w in worlds}
        notice_oddities(actor, found)


def taken_orbits(system: StarSystem, but: World | None = None) -> list[float]:
    worlds = World.objects.filter(system=system, entry__trashed_at=None)
    others = orbits_of([world.facts for world in worlds if world != but])
    return others + [body["orbit_au"] for body in system.bodies]


def _find_world(actor: Member, uid: str) -> World:
    world = World.objects.find(actor, uid)
    require_gm(actor)
    return world


def _tables(actor: Member, world: World) -> WorldTables:
    return tables_for(actor.campaign, world.revision_number)


def _require_fact(owner: World | StarSystem, facts: Facts, fact: str) -> None:
    if fact not in facts:
        raise ValidationError(f"{owner} has no fact called “{fact}”.")


def _is_new(current: FactValue, previous: str | None, value: FactValue) -> bool:
    return value != current and is_change(str(current), previous, str(value))


def revise_world(
    actor: Member, world: World, facts: Facts, kind: str, undoing: Event | None = None
) -> None:
    """For an action. It logs the change, and a changed star reaches the whole system."""
    _save_facts(actor, world, facts, kind, undoing)
    if world.system and any(facts.get(key) != value for key, value in world.system.star.items()):
        _change_star(actor, world.system, facts)


def _change_star(actor: Member, system: StarSystem, facts: Facts) -> None:
    before, tables = system.star, tables_for(actor.campaign, system.revision_number)
    system.star = {key: facts[key] for key in before if key in facts}
    system.bodies = [asdict(follow_star(Body(**b), before, system.star)) for b in system.bodies]
    system.save(update_fields=["star", "bodies"])
    changes = {"changes": _in_words(tables, before, system.star)}
    record(actor, "atlas.edited", gm_payload=changes, subject=system.entry, in_feed=False)
    # Those in the trash too, so that they agree with their star if they are put back.
    for world in World.objects.filter(system=system).select_related("entry").order_by("pk"):
        if not world.facts.items() >= system.star.items():
            moved = world_rules.change_facts(tables, world.facts, system.star, new_seed())
            _save_facts(actor, world, moved, "world.edited")


def _save_facts(
    actor: Member, world: World, facts: Facts, kind: str, undoing: Event | None = None
) -> None:
    """The values are for GMs alone, and a player hears of it only if they know one of them."""
    before, tables = world.facts, _tables(actor, world)
    changed = [key for key in {**before, **facts} if before.get(key) != facts.get(key)]
    world.facts = dict(facts)
    world.save(update_fields=["facts"])
    _conceal_new_facts(actor, world, changed, facts.keys() - before.keys())
    notice_oddities(actor, {world.entry: find_all_oddities(tables, facts, world.codes)})
    circles = [who_knows(actor, world.entry, [key]) for key in changed]
    record(
        actor,
        kind,
        gm_payload={
            "before": {key: before[key] for key in changed if key in before},
            "after": {key: facts[key] for key in changed if key in facts},
            "changes": _in_words(tables, before, facts),
        },
        subject=world.entry,
        only_for=None if None in circles else set().union(*filter(None, circles)),
        refers_to=undoing,
        in_feed=False,
    )


def _conceal_new_facts(
    actor: Member, world: World, changed: Collection[str], new: Collection[str]
) -> None:
    """A government that appears out of nowhere would give away a secret population."""
    if new and who_knows(actor, world.entry, changed) is not None:
        keep_secret(actor, {world.entry: new})


def _in_words(tables: WorldTables, before: Facts, after: Facts) -> list[dict[str, str]]:
    old, new = (
        {row.label: row.text for row in world_rules.describe_facts(tables, facts)}
        for facts in (before, after)
    )
    return [
        {"label": label, "before": old.get(label, ""), "after": new.get(label, "")}
        for label in old | new
        if old.get(label) != new.get(label)
    ]
