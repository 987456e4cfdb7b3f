"""What a star map's address has chosen on it: a system, a course, or an empty hex."""

from collections.abc import Mapping
from functools import cached_property

from campaigns.models import Visibility
from rules.worlds import Hex, Leg, quickest_ways
from worlds.atlas import ClusterView, RouteView, SystemView


class Selection:
    def __init__(self, cluster: ClusterView, query: Mapping[str, object], *, by_gm: bool) -> None:
        """A uid that is hidden chooses nothing, just as one that is missing does."""
        self._cluster = cluster
        self._by_gm = by_gm
        self.origin = cluster.find(str(query.get("from")))
        self.system = cluster.find(str(query.get("at")))
        self.vacancy: Hex | None = None
        if by_gm and query.get("hex"):
            place = Hex.parse(str(query["hex"]))
            self.system = next((each for each in cluster.systems if each.place == place), None)
            self.vacancy = None if self.system else place

    @property
    def places(self) -> list[Hex]:
        systems = filter(None, [self.origin, self.system])
        return list(filter(None, [self.vacancy, *(system.place for system in systems)]))

    @cached_property
    def course(self) -> list[Leg[SystemView]]:
        if not (self.origin and self.system):
            return []
        legs = (Leg(route.start, route.end, route.days) for route in self._cluster.routes)
        return quickest_ways(legs, self.origin).get(self.system, [])

    @property
    def days(self) -> int:
        return sum(leg.days for leg in self.course)

    @property
    def is_beyond_players(self) -> bool:
        """Whether a GM's course takes a route, or calls at a star, that some do not know."""
        legs = [{leg.start, leg.end} for leg in self.course]
        stops = [stop.entry for leg in legs for stop in leg if stop.entry]
        return self._by_gm and (
            any(stop.visibility != Visibility.PLAYERS for stop in stops)
            or any(r.is_secret and {r.start, r.end} in legs for r in self._cluster.routes)
        )

    @cached_property
    def routes(self) -> list[RouteView]:
        return self._cluster.routes_from(self.system) if self.system else []

    @property
    def unjoined(self) -> list[SystemView]:
        """The systems that have no route from the chosen one, nearest first."""
        here = self.system and self.system.place
        joined = [self.system, *(route.end for route in self.routes)]
        others = [each for each in self._cluster.systems if each not in joined]
        return sorted(others, key=lambda s: here.distance_to(s.place) if here and s.place else 0)
