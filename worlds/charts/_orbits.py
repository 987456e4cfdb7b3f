import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from rules.worlds.systems import size_of
from worlds.atlas import BodyView, SystemView
from worlds.charts._sky import DUST, Dot, star_size
from worlds.projections import Survey

_TILT = 0.6
_INNERMOST, _OUTERMOST = 60, 370
_EARTH_RADIUS_KM = 6371
_GIANT_SIZES = {"giant": 25, "ice": 19}
_ROCKS = 260
_TURNS = 24


@dataclass(frozen=True)
class Ring:
    across: int

    @property
    def down(self) -> int:
        return round(self.across * _TILT)

    @property
    def path(self) -> str:
        half = f"A{self.across} {self.down} 0 0 1"
        return f"M{-self.across} 0{half} {self.across} 0{half} {-self.across} 0z"

    def at(self, turn: float) -> tuple[int, int]:
        return round(self.across * math.cos(turn)), round(self.down * math.sin(turn))


@dataclass(frozen=True)
class Planet:
    """Either a `world` or a `giant`. A giant's `variety` and `tilt` are mere ornament."""

    ring: Ring
    x: int
    y: int
    size: int
    world: Survey | None
    giant: BodyView | None
    variety: int
    tilt: int

    @property
    def is_ringed(self) -> bool:
        return self.giant is not None and self.giant.look == "giant" and self.variety != 1

    @property
    def width(self) -> int:
        return 2 * self.size

    @property
    def facing(self) -> int:
        """The way to its star, in degrees, once it is tilted."""
        return round(math.degrees(math.atan2(-self.y, -self.x))) - self.tilt


@dataclass(frozen=True)
class OrbitDiagram:
    """The star is at the origin. Orbits are in order, and spread out so that each can be seen."""

    system: SystemView
    star_size: int
    planets: list[Planet]
    rocks: list[Dot]
    zone: str
    dust: tuple[Dot, ...] = DUST


def lay_out_orbits(system: SystemView) -> OrbitDiagram:
    worlds = {world: world.orbit_au for world in system.worlds if world.orbit_au}
    orbits = [*worlds.values(), *(body.orbit_au for body in system.bodies)]
    zone = system.habitable_zone or ()
    ring_at = _scale(orbits, zone)
    random = Random(system.name)

    planets: list[Planet] = []
    for world, orbit in worlds.items():
        radius = (size_of(world.facts, "radius_km") or 5000) / _EARTH_RADIUS_KM
        size = round(min(40, 15 + 17 * radius))
        planets.append(_place(ring_at(orbit), size, planets, random, world=world))
    rocks = []
    for body in system.bodies:
        ring = ring_at(body.orbit_au)
        if body.look in _GIANT_SIZES:
            planets.append(_place(ring, _GIANT_SIZES[body.look], planets, random, giant=body))
        else:
            rocks += _belt(ring, random)
    return OrbitDiagram(
        system,
        round(12 + 18 * star_size(system)),
        sorted(planets, key=lambda planet: planet.y),
        rocks,
        "".join(ring_at(edge).path for edge in zone),
    )


def _scale(orbits: list[float], zone: tuple[float, ...]) -> Callable[[float], Ring]:
    """Halfway between a logarithmic scale and even spacing."""
    everything = [*orbits, *zone] or [1]
    knots = sorted({math.log(au) for au in [min(everything) / 1.6, *orbits, max(everything)]})

    def ring_at(au: float) -> Ring:
        at = math.log(au)
        outer = max(1, bisect_left(knots, at))
        rank = outer - (knots[outer] - at) / (knots[outer] - knots[outer - 1])
        share = (rank / (len(knots) - 1) + (at - knots[0]) / (knots[-1] - knots[0])) / 2
        return Ring(round(_INNERMOST + (_OUTERMOST - _INNERMOST) * share))

    return ring_at


def _place(
    ring: Ring,
    size: int,
    others: list[Planet],
    random: Random,
    world: Survey | None = None,
    giant: BodyView | None = None,
) -> Planet:
    """Anywhere on its ring that leaves room for it and its name, or else where there is most."""

    def room(at: tuple[int, int]) -> float:
        taken = [(0, -25), *((planet.x, planet.y) for planet in others)]
        return min(150, *(math.hypot(at[0] - x, at[1] - y) for x, y in taken))

    spots = [ring.at(math.tau * (step + 0.5) / _TURNS) for step in range(_TURNS)]
    random.shuffle(spots)
    variety, tilt = random.randrange(3), random.randint(-28, 28)
    return Planet(ring, *max(spots, key=room), size, world, giant, variety, tilt)


def _belt(ring: Ring, random: Random) -> list[Dot]:
    return [
        Dot(
            *Ring(round(random.gauss(ring.across, 5))).at(random.uniform(0, math.tau)),
            round(0.6 + 1.6 * random.random() ** 3, 1),
        )
        for _ in range(_ROCKS)
    ]
