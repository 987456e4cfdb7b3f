"""Traveller sector files, each of which becomes a cluster on the star map."""

from dataclasses import dataclass, replace

from campaigns.models import Member, Visibility
from campaigns.models.entries import TITLE_LENGTH
from exchange.importing import (
    SHOW_ALL,
    BadFile,
    Contents,
    Format,
    Run,
    Source,
    SourceFile,
    Switch,
    blaming,
)
from rules.sectors import Listing, looks_like_sector, read_sector
from rules.worlds import Hex, RolledCluster
from worlds.actions.clusters import keep_cluster
from worlds.actions.sectors import add_listed_worlds, update_listed_world
from worlds.models import World
from worlds.models.atlas import Cluster, StarSystem

_MOST_BYTES = 5_000_000
_MOST_FILES = 40
_SHOWN = Switch(SHOW_ALL, "Show it all to the players", "Otherwise you reveal it star by star.")
_NO_ROUTES = Switch("no-routes", "Draw no routes", "Otherwise near neighbours are joined.")


@dataclass(frozen=True)
class _Chart:
    file: str
    name: str
    worlds: list[Listing]

    def key(self, *parts: object) -> str:
        return "/".join([self.name.casefold(), *map(str, parts)])


class _Sectors(Contents):
    ruleset_id = "starfarer"
    options = (_SHOWN, _NO_ROUTES)

    def __init__(self, charts: list[_Chart]) -> None:
        self.charts, self.title = charts, charts[0].name

    def write(self, actor: Member, run: Run) -> None:
        ruleset = actor.campaign.ruleset
        if not (ruleset.worlds and ruleset.worlds.clusters):
            cause = f"A sector needs rules with star maps, and {ruleset.name} has none."
            raise BadFile(self.charts[0].file, f"{cause} Import it as a new campaign.")
        clusters: dict[str, Cluster] = {}
        for chart in run.through("Charting sectors", self.charts):
            with blaming(chart.file):
                if chart.key() not in clusters:
                    clusters[chart.key()] = _cluster_for(actor, run, chart)
                _chart(actor, run, chart, clusters[chart.key()])
        run.url = next(iter(clusters.values())).entry.url_in(actor.campaign)


def _cluster_for(actor: Member, run: Run, chart: _Chart) -> Cluster:
    if earlier := run.earlier(chart.key()):
        run.should_update(earlier)
        return Cluster.objects.find(actor, earlier.uid)
    empty = RolledCluster(chart.name, seed="", systems={}, routes=())
    cluster = keep_cluster(actor=actor, rolled=empty, visibility=_visibility(run))
    run.created(cluster.entry, chart.key())
    return cluster


def _chart(actor: Member, run: Run, chart: _Chart, cluster: Cluster) -> None:
    systems = StarSystem.objects.visible_to(actor).filter(cluster=cluster)
    holders = {system.place: system for system in systems}
    codes = dict(World.objects.filter(system__cluster=cluster).values_list("pk", "codes"))
    new: dict[Hex, Listing] = {}
    for listing in chart.worlds:
        world = run.earlier(chart.key(listing.place, "world"))
        if world and world.pk in codes:
            if run.should_update(world) and codes[world.pk] != listing.codes:
                update_listed_world(actor=actor, uid=world.uid, listing=listing)
        elif holder := holders.get(listing.place):
            reason = f"{holder} is already in hex {listing.place}."
            run.report.skip(chart.file, reason, f"line {listing.line}")
        else:
            new[listing.place] = listing
    if not new:
        return
    added = add_listed_worlds(
        actor=actor,
        uid=cluster.entry.uid,
        listed=new,
        visibility=_visibility(run),
        with_routes=not run.is_on(_NO_ROUTES.key),
    )
    for place, row in added.items():
        assert row.system
        run.created(row.system.entry, chart.key(place))
        run.created(row.entry, chart.key(place, "world"))


def _visibility(run: Run) -> Visibility:
    return Visibility.PLAYERS if run.is_on(_SHOWN.key) else Visibility.GM


def _recognises(source: Source) -> bool:
    """Notes that quote some worlds are still notes."""
    if len(source.files) > _MOST_FILES or any(file.suffix == ".md" for file in source.files):
        return False
    return any(looks_like_sector(file.opening) for file in source.files)


def _read(source: Source, run: Run) -> Contents:
    charts = []
    for file in source.files:
        if source.only_file or looks_like_sector(file.opening):
            charts.append(_read_file(file, run))
        else:
            run.report.skip(file.path, "It lists no worlds.")
    if not charts:
        raise BadFile(source.name, "None of its files lists any worlds.")
    return _Sectors(charts)


def _read_file(file: SourceFile, run: Run) -> _Chart:
    if file.size > _MOST_BYTES:
        raise BadFile(file.path, f"A sector file can be {_MOST_BYTES / 1e6:g} MB at most.")
    with blaming(file.path):
        sector = read_sector(file.text())
    for line, warning in sector.warnings:
        run.report.warn(file.path, warning, f"line {line}")
    for line, cause in sector.skipped:
        run.report.skip(file.path, cause, f"line {line}")
    name = sector.name or _name_from(file.stem)
    worlds = [replace(w, name=w.name or f"{name} {w.place}") for w in sector.worlds]
    return _Chart(file.path, name, worlds)


def _name_from(stem: str) -> str:
    """Short enough to leave room for a hex, in the title of a world that has no name."""
    name = " ".join(stem.replace("_", " ").split())[: TITLE_LENGTH // 2] or "Sector"
    return name.title() if name.islower() else name


SECTOR = Format("sector", "a Traveller sector", _recognises, _read)
