"""Roll worlds, star systems and clusters at the command line."""

import secrets
import textwrap
from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from rules import worlds
from rules.errors import RulesError
from rules.management.base import RulesCommand
from rules.rulesets import shipped_ruleset
from rules.worlds.systems import ORBIT, system_tables

_WIDTH = 88

_Rolled = worlds.RolledWorld | worlds.RolledSystem | worlds.RolledCluster


class Command(RulesCommand):
    help = "Roll worlds, star systems or clusters, and point out what is odd about them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seed", type=int, help="seed of the first; the rest count up")
        parser.add_argument("--count", type=int, default=1, help="how many to roll")
        parser.add_argument(
            "--fix",
            action="append",
            default=[],
            metavar="FACT=VALUE",
            help="hold a fact, such as tech_level=5, and roll the rest to suit; may be repeated",
        )
        scale = parser.add_mutually_exclusive_group()
        scale.add_argument("--system", action="store_true", help="roll the star system around it")
        scale.add_argument("--cluster", type=int, metavar="SYSTEMS", help="roll a whole cluster")
        parser.add_argument("--json", action="store_true", help="print one JSON object a line")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["count"] < 1:
            raise RulesError("The count must be 1 or more.")
        tables = shipped_ruleset("starfarer").worlds
        if tables is None:
            raise RulesError("This ruleset has no tables for worlds.")
        fixed = dict(map(_fixed_fact, options["fix"]))
        first = secrets.randbelow(10**9) if options["seed"] is None else options["seed"]
        for seed in range(first, first + options["count"]):
            rolled: _Rolled
            if options["cluster"] is not None:
                rolled = worlds.roll_cluster(tables, seed, options["cluster"], fixed)
            elif options["system"]:
                rolled = worlds.roll_system(tables, seed, fixed)
            else:
                rolled = worlds.roll_world(tables, seed, fixed)
            if options["json"]:
                self.write_json({"name": rolled.name, "seed": seed} | _as_data(tables, rolled))
            else:
                self.stdout.write(f"{rolled.name} (seed {seed})\n{_as_text(tables, rolled)}\n\n")


def _fixed_fact(argument: str) -> tuple[str, str]:
    key, equals, value = argument.partition("=")
    if not equals:
        raise RulesError(f"Write --fix as FACT=VALUE, such as tech_level=5, not “{argument}”.")
    return key.strip(), value.strip()


def _as_data(tables: worlds.WorldTables, rolled: _Rolled) -> dict[str, object]:
    if isinstance(rolled, worlds.RolledCluster):
        systems = [{"hex": str(at), **_as_data(tables, s)} for at, s in rolled.systems.items()]
        routes = [{"from": str(a), "to": str(b), "days": days} for a, b, days in rolled.routes]
        return {"name": rolled.name, "systems": systems, "routes": routes}
    if isinstance(rolled, worlds.RolledSystem):
        return {
            "name": rolled.name,
            **rolled.star,
            "worlds": [_as_data(tables, world) for world in rolled.worlds],
            "bodies": [asdict(body) for body in rolled.bodies],
        }
    return {
        "name": rolled.name,
        **rolled.facts,
        "summary": worlds.summary(tables, rolled.facts),
        "description": worlds.description(tables, rolled.facts),
        "tags": sorted(worlds.world_tags(tables, rolled.facts)),
        "oddities": [asdict(oddity) for oddity in worlds.find_oddities(tables, rolled.facts)],
    }


def _as_text(tables: worlds.WorldTables, rolled: _Rolled) -> str:
    if isinstance(rolled, worlds.RolledCluster):
        return _cluster_text(tables, rolled)
    if isinstance(rolled, worlds.RolledSystem):
        return _system_text(tables, rolled)
    paragraphs = [
        worlds.summary(tables, rolled.facts),
        textwrap.fill(worlds.description(tables, rolled.facts), _WIDTH),
        _fact_lines(tables, rolled.facts),
        *(
            textwrap.fill(f"Oddity: {oddity.title}. {oddity.question}", _WIDTH)
            for oddity in worlds.find_oddities(tables, rolled.facts)
        ),
    ]
    return "\n\n".join(paragraphs)


def _system_text(tables: worlds.WorldTables, system: worlds.RolledSystem) -> str:
    kinds = system_tables(tables).bodies
    orbits = [(body.orbit_au, kinds[body.kind].name) for body in system.bodies]
    orbits += [(float(world.facts[ORBIT]), _world_line(tables, world)) for world in system.worlds]
    lines = [f"  {orbit:>6g} AU  {words}" for orbit, words in sorted(orbits)]
    return "\n".join([_fact_lines(tables, system.star), "", *lines])


def _cluster_text(tables: worlds.WorldTables, cluster: worlds.RolledCluster) -> str:
    lines = []
    for place, system in cluster.systems.items():
        routes = (
            f"{cluster.systems[end if start == place else start].name} {days} days"
            for start, end, days in cluster.routes
            if place in (start, end)
        )
        lines += [f"\n{place}  {system.name}"]
        lines += [f"      {_world_line(tables, world)}" for world in system.worlds]
        lines += [f"      Routes: {', '.join(routes) or 'none'}"]
    return "\n".join(lines)


def _world_line(tables: worlds.WorldTables, world: worlds.RolledWorld) -> str:
    oddities = "; ".join(oddity.title for oddity in worlds.find_oddities(tables, world.facts))
    line = f"{world.name}: {worlds.summary(tables, world.facts)}"
    return f"{line} (odd: {oddities})" if oddities else line


def _fact_lines(tables: worlds.WorldTables, facts: worlds.Facts) -> str:
    rows = worlds.describe_facts(tables, facts)
    label_width = max(len(row.label) for row in rows)
    return "\n".join(f"  {row.label:{label_width}}  {row.text}" for row in rows)
