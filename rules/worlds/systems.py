"""Rolling a star system: its star, its worlds, and the giants and belts between them."""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from rules.dice import SeededDice
from rules.errors import RulesError
from rules.worlds.conditions import Facts, FactValue
from rules.worlds.rolling import RolledWorld, between, pick, roll_name, roll_world
from rules.worlds.tables import SystemTables, WorldTables

ORBIT = "orbit_au"
LUMINOSITY = "luminosity"
_TRIES_FOR_ROOM = 8
_STEP_OUTWARDS = 1.1


@dataclass(frozen=True)
class Body:
    """Something in orbit that nobody lands on. `kind` is a key of the tables' `bodies`."""

    kind: str
    orbit_au: float


@dataclass(frozen=True)
class RolledSystem:
    """The first world is the chief one. Each world's facts include those of the `star`."""

    name: str
    seed: str
    star: dict[str, FactValue]
    worlds: tuple[RolledWorld, ...]
    bodies: tuple[Body, ...]


def system_tables(tables: WorldTables) -> SystemTables:
    if tables.systems is None:
        raise RulesError("These rules have no tables for star systems.")
    return tables.systems


def star_of(tables: WorldTables, facts: Facts) -> dict[str, FactValue]:
    """The facts that a world shares with all others in its system."""
    return {key: facts[key] for key in system_tables(tables).star if key in facts}


def roll_system(tables: WorldTables, seed: str | int, fixed: Facts | None = None) -> RolledSystem:
    """The chief world is the one that `roll_world` gives for this seed and these fixed facts."""
    return roll_system_around(tables, roll_world(tables, seed, fixed))


def roll_system_around(tables: WorldTables, chief: RolledWorld) -> RolledSystem:
    systems, dice = system_tables(tables), SeededDice("system", chief.seed)
    star, worlds, orbits = star_of(tables, chief.facts), [chief], orbits_of([chief.facts])
    for number in range(pick(systems.other_worlds, dice).count):
        fixed = pick(systems.companions, dice).fixed | star
        world = roll_in_free_orbit(tables, f"{chief.seed}/world {number}", fixed, orbits)
        if _has_room(systems, orbits_of([world.facts]), orbits):
            worlds.append(world)
            orbits += orbits_of([world.facts])

    bodies = []
    for kind, body in systems.bodies.items():
        for _ in range(pick(body.counts, dice).count):
            orbit = _three_figures(between(*body.zone, dice) * reach_of(star))
            if _has_room(systems, [orbit], orbits):
                bodies.append(Body(kind, orbit))
                orbits.append(orbit)
    name = roll_name(systems.names, dice)
    return RolledSystem(name, chief.seed, star, tuple(worlds), tuple(bodies))


def bodies_apart(
    tables: WorldTables, kinds: Iterable[str], star: Facts, taken: Collection[float], seed: str
) -> tuple[Body, ...]:
    """One body for each of these kinds. What finds no room in its zone moves outwards."""
    systems, dice = system_tables(tables), SeededDice("bodies", seed)
    bodies, orbits = [], list(taken)
    for kind in kinds:
        orbit = _three_figures(between(*systems.bodies[kind].zone, dice) * reach_of(star))
        while not _has_room(systems, [orbit], orbits):
            orbit = _three_figures(orbit * _STEP_OUTWARDS)
        bodies.append(Body(kind, orbit))
        orbits.append(orbit)
    return tuple(bodies)


def roll_in_free_orbit(
    tables: WorldTables, seed: str, fixed: Facts, taken: Collection[float]
) -> RolledWorld:
    """A world that keeps clear of these orbits, if a few tries find one."""
    for attempt in range(_TRIES_FOR_ROOM):
        world = roll_world(tables, f"{seed}.{attempt}", fixed)
        if ORBIT in fixed or _has_room(system_tables(tables), orbits_of([world.facts]), taken):
            break
    return world


def size_of(facts: Facts, key: str) -> float | None:
    """The fact, if it is known and is a number above zero. House rules can make it anything."""
    value = facts.get(key)
    return value if isinstance(value, int | float) and value > 0 else None


def orbits_of(worlds: Collection[Facts]) -> list[float]:
    return [orbit for facts in worlds if (orbit := size_of(facts, ORBIT))]


def reach_of(star: Facts) -> float:
    """The distance at which this star is as bright as the Sun is from Earth."""
    return math.sqrt(size_of(star, LUMINOSITY) or 1)


def follow_star(body: Body, before: Facts, after: Facts) -> Body:
    """The body, moved to where a changed star warms it as much as the old one did."""
    return Body(body.kind, _three_figures(body.orbit_au * reach_of(after) / reach_of(before)))


def _has_room(systems: SystemTables, orbits: list[float], taken: Collection[float]) -> bool:
    return all(max(a, b) >= systems.spacing * min(a, b) for a in orbits for b in taken)


def _three_figures(number: float) -> float:
    return float(f"{number:.3g}")
