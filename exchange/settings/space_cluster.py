"""The space setting's stars: a rolled cluster, with the named worlds set in its middle."""

from dataclasses import replace

from campaigns.models import Entry, Member
from exchange.settings.space_format import Setting, WorldPage
from rules.worlds import Hex, RolledCluster, WorldTables, quickest_ways, roll_cluster, roll_world
from rules.worlds.clusters import named_apart
from rules.worlds.systems import roll_system_around
from worlds.actions.clusters import keep_cluster
from worlds.actions.discovery import reveal_place
from worlds.models.oddities import Consequence, Explanation, Oddity


def roll_stars(tables: WorldTables, setting: Setting) -> RolledCluster:
    cluster = roll_cluster(tables, setting.cluster.seed, setting.cluster.size)
    systems = dict(cluster.systems)
    taken = {system.name for system in systems.values()}
    taken |= {world.name for system in systems.values() for world in system.worlds}
    for place, (name, page) in zip(_from_the_middle(cluster), setting.worlds.items(), strict=False):
        chief = replace(roll_world(tables, name, page.fixed), name=name)
        system = replace(roll_system_around(tables, chief), name=page.system)
        systems[place] = named_apart(tables, system, taken)
    return replace(cluster, name=setting.cluster.name, systems=systems)


def chart_stars(actor: Member, setting: Setting, rolled: RolledCluster) -> dict[str, Entry]:
    """The players know the named worlds' systems, and the stars next to those."""
    keep_cluster(actor=actor, rolled=rolled)
    places = Entry.objects.visible_to(actor).filter(kind__in=["cluster", "system", "world"])
    uids = dict(places.values_list("title", "uid"))
    for page in setting.worlds.values():
        reveal_place(actor=actor, uid=uids[page.system], with_neighbours=True, in_feed=False)
    entries = {entry.title: entry for entry in places}
    for name, page in setting.worlds.items():
        _explain(actor, entries[name], page)
    return entries


def _from_the_middle(cluster: RolledCluster) -> list[Hex]:
    """The system that is quickest to reach from all the others, and then those nearest to it."""
    days = {
        start: {end: sum(leg.days for leg in way) for end, way in ways.items()}
        for start in cluster.systems
        for ways in [quickest_ways(cluster.routes, start)]
    }
    middle = min(days.values(), key=lambda days_to: sum(days_to.values()))
    return sorted(middle, key=middle.__getitem__)


def _explain(actor: Member, entry: Entry, page: WorldPage) -> None:
    for key, (answer, *consequences) in page.explanations.items():
        explanation = Explanation.objects.create(
            campaign=actor.campaign,
            oddity=Oddity.objects.get(entry=entry, key=key),
            author=actor,
            text=answer,
            is_adopted=True,
        )
        Consequence.objects.bulk_create(
            Consequence(campaign=actor.campaign, explanation=explanation, text=text)
            for text in consequences
        )
