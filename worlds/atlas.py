"""Star systems and clusters as one viewer knows them, or as rolled and not yet kept."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Entry, Member
from rules import worlds as world_rules
from rules.worlds import Body, FactRow, Facts, Hex, RolledCluster, RolledSystem, WorldTables
from rules.worlds.astronomy import habitable_zone
from rules.worlds.systems import LUMINOSITY, size_of
from worlds.models import World
from worlds.models.atlas import Cluster, Route, StarSystem
from worlds.projections import Candidate, Survey, tables_for, view_worlds

_STAR_TINTS = ((7500, "blue"), (6000, "white"), (5200, "yellow"), (3700, "orange"), (0, "red"))


@dataclass(frozen=True)
class BodyView:
    kind: str
    name: str
    look: str
    orbit_au: float


@dataclass(frozen=True, eq=False)
class SystemView:
    tables: WorldTables
    name: str
    star: Facts
    known_worlds: Sequence[Survey]
    known_bodies: Sequence[Body]
    place: Hex | None = None
    entry: Entry | None = None

    @cached_property
    def worlds(self) -> list[Survey]:
        """From the star outwards, and then those whose orbit is unknown."""
        return sorted(self.known_worlds, key=lambda w: (w.orbit_au is None, w.orbit_au, w.name))

    @cached_property
    def bodies(self) -> list[BodyView]:
        kinds = self.tables.systems.bodies if self.tables.systems else {}
        return [
            BodyView(body.kind, kinds[body.kind].name, kinds[body.kind].look, body.orbit_au)
            for body in sorted(self.known_bodies, key=lambda body: body.orbit_au)
            if body.kind in kinds
        ]

    @cached_property
    def chief(self) -> Survey | None:
        """The world that is known to have the most people."""
        inhabited = [world for world in self.worlds if world.is_inhabited]
        return max(
            inhabited, key=lambda world: size_of(world.facts, "population") or 0, default=None
        )

    @property
    def has_starport(self) -> bool:
        return any("starport" in world.tags for world in self.worlds)

    @cached_property
    def zone(self) -> str:
        """The travel zone that a sector file gave it, if that is amber or red."""
        return max((world.zone for world in self.worlds), default="")

    @cached_property
    def rows(self) -> tuple[FactRow, ...]:
        return world_rules.describe_facts(self.tables, self.star)

    @property
    def star_words(self) -> str:
        return self.rows[0].text if self.rows and "star" in self.star else "A star"

    @property
    def tint(self) -> str:
        kelvin = size_of(self.star, "star_temperature_k")
        if kelvin is None:
            return "unknown"
        return next(tint for least, tint in _STAR_TINTS if kelvin >= least)

    @property
    def luminosity(self) -> float | None:
        return size_of(self.star, LUMINOSITY)

    @property
    def habitable_zone(self) -> tuple[float, float] | None:
        kelvin = size_of(self.star, "star_temperature_k")
        return habitable_zone(self.luminosity, kelvin) if self.luminosity and kelvin else None


@dataclass(frozen=True)
class RouteView:
    start: SystemView
    end: SystemView
    days: int
    is_secret: bool = False


@dataclass(frozen=True)
class ClusterView:
    systems: list[SystemView]
    routes: list[RouteView]

    @property
    def has_zones(self) -> bool:
        return any(system.zone for system in self.systems)

    def find(self, uid: str) -> SystemView | None:
        return next((each for each in self.systems if each.entry and each.entry.uid == uid), None)

    def routes_from(self, system: SystemView) -> list[RouteView]:
        """The quickest first, each turned to start here."""
        routes = [
            RouteView(system, far, route.days, route.is_secret)
            for route in self.routes
            for near, far in [(route.start, route.end), (route.end, route.start)]
            if near is system
        ]
        return sorted(routes, key=lambda route: (route.days, route.end.name))


def view_systems(viewer: Member, systems: Iterable[StarSystem]) -> list[SystemView]:
    """A fact of the star that is secret on a world in sight is left out of the system too."""
    systems = list(systems)
    worlds = defaultdict(list)
    visible = World.objects.visible_to(viewer).filter(system__in=systems).by_title()
    for world in view_worlds(viewer.campaign, viewer, visible):
        worlds[world.system_id].append(world)
    return [
        SystemView(
            tables_for(viewer.campaign, system.revision_number),
            system.entry.title,
            {
                key: value
                for key, value in system.star.items()
                if all(key in world.facts for world in worlds[system.pk])
            },
            worlds[system.pk],
            [Body(**body) for body in system.bodies],
            system.place if system.hex else None,
            system.entry,
        )
        for system in systems
    ]


def view_cluster(viewer: Member, cluster: Cluster) -> ClusterView:
    rows = list(StarSystem.objects.visible_to(viewer).filter(cluster=cluster).by_title())
    systems = dict(zip((row.pk for row in rows), view_systems(viewer, rows), strict=True))
    routes = Route.objects.visible_to(viewer).filter(start__in=systems, end__in=systems)
    return ClusterView(
        list(systems.values()),
        [
            RouteView(systems[route.start_id], systems[route.end_id], route.days, route.is_secret)
            for route in routes.order_by("start", "end")
        ],
    )


def preview_system(
    tables: WorldTables, rolled: RolledSystem, place: Hex | None = None, globe_url: str = ""
) -> SystemView:
    """`globe_url` ends in a parameter that awaits each world's number."""
    worlds = [
        Candidate(tables, world, f"{globe_url}{number}")
        for number, world in enumerate(rolled.worlds)
    ]
    return SystemView(tables, rolled.name, rolled.star, worlds, rolled.bodies, place)


def preview_cluster(tables: WorldTables, rolled: RolledCluster) -> ClusterView:
    systems = {at: preview_system(tables, system, at) for at, system in rolled.systems.items()}
    routes = [RouteView(systems[start], systems[end], days) for start, end, days in rolled.routes]
    return ClusterView(list(systems.values()), routes)
