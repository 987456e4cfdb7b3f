"""The quickest way between two places among the stars, over the routes that a viewer knows."""

from dataclasses import dataclass

from django.db.models import Q

from campaigns.models import Entry, Member
from rules.worlds import Leg, quickest_ways
from worlds.models import World
from worlds.models.atlas import Cluster, Route, StarSystem
from worlds.projections import tables_for


@dataclass(frozen=True)
class Course:
    """`url` shows it on the star map, or else is the page of the system that it ends in."""

    legs: tuple[Leg[Entry], ...]
    url: str

    @property
    def days(self) -> int:
        return sum(leg.days for leg in self.legs)


def destinations(viewer: Member) -> list[Entry]:
    """The systems that the viewer knows, and the worlds that they know in those."""
    systems = StarSystem.objects.visible_to(viewer).values("pk")
    worlds = World.objects.filter(system__in=systems).values("pk")
    entries = Entry.objects.visible_to(viewer).filter(Q(pk__in=systems) | Q(pk__in=worlds))
    return list(entries.without_bodies().by_title())


def plot_course(viewer: Member, start: Entry, end: Entry) -> Course | None:
    """Each end is a system or a world. None if the viewer knows of no way.

    Legs join systems, and run from port to port. Two worlds of one system are joined directly.
    """
    origin, goal = _system_at(viewer, start), _system_at(viewer, end)
    if origin is None or goal is None:
        return None
    url = goal.entry.url_in(viewer.campaign)
    if origin == goal:
        systems = tables_for(viewer.campaign, goal.revision_number).systems
        is_a_hop = start != end and goal.entry not in (start, end)
        days = systems.days_between_worlds if systems else 1
        return Course((Leg(start, end, days),) if is_a_hop else (), url)

    routes = Route.objects.visible_to(viewer).order_by("start", "end")
    legs = [Leg(*route) for route in routes.values_list("start", "end", "days")]
    way = quickest_ways(legs, origin.pk).get(goal.pk)
    if way is None:
        return None
    stops = Entry.objects.without_bodies().in_bulk([origin.pk, *(leg.end for leg in way)])
    if cluster := Cluster.objects.visible_to(viewer).filter(pk=goal.cluster_id).first():
        url = f"{cluster.entry.url_in(viewer.campaign)}?from={origin.entry.uid}&at={goal.entry.uid}"
    return Course(tuple(Leg(stops[leg.start], stops[leg.end], leg.days) for leg in way), url)


def _system_at(viewer: Member, entry: Entry) -> StarSystem | None:
    around = World.objects.visible_to(viewer).filter(entry=entry).values("system")
    return StarSystem.objects.visible_to(viewer).filter(Q(entry=entry) | Q(pk__in=around)).first()
