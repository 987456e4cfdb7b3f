"""Roll worlds at the command line."""

import secrets
import textwrap
from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from rules import worlds
from rules.errors import RulesError
from rules.management.base import RulesCommand
from rules.rulesets import shipped_ruleset

_WIDTH = 88


class Command(RulesCommand):
    help = "Roll worlds, and point out what is odd about them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seed", type=int, help="seed of the first world; the rest count up")
        parser.add_argument("--count", type=int, default=1, help="how many worlds to roll")
        parser.add_argument(
            "--fix",
            action="append",
            default=[],
            metavar="FACT=VALUE",
            help="hold a fact, such as tech_level=5, and roll the rest to suit; may be repeated",
        )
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
            world = worlds.roll_world(tables, seed, fixed)
            if options["json"]:
                self.write_json(_as_data(tables, world, seed))
            else:
                self.stdout.write(_as_text(tables, world, seed))


def _fixed_fact(argument: str) -> tuple[str, str]:
    key, equals, value = argument.partition("=")
    if not equals:
        raise RulesError(f"Write --fix as FACT=VALUE, such as tech_level=5, not “{argument}”.")
    return key.strip(), value.strip()


def _as_data(tables: worlds.WorldTables, world: worlds.RolledWorld, seed: int) -> dict[str, object]:
    return {
        "name": world.name,
        "seed": seed,
        **world.facts,
        "summary": worlds.summary(tables, world.facts),
        "description": worlds.description(tables, world.facts),
        "tags": sorted(worlds.world_tags(tables, world.facts)),
        "oddities": [asdict(oddity) for oddity in worlds.find_oddities(tables, world.facts)],
    }


def _as_text(tables: worlds.WorldTables, world: worlds.RolledWorld, seed: int) -> str:
    rows = worlds.describe_facts(tables, world.facts)
    label_width = max(len(row.label) for row in rows)
    paragraphs = [
        f"{world.name} (seed {seed})\n{worlds.summary(tables, world.facts)}",
        textwrap.fill(worlds.description(tables, world.facts), _WIDTH),
        "\n".join(f"  {row.label:{label_width}}  {row.text}" for row in rows),
        *(
            textwrap.fill(f"Oddity: {oddity.title}. {oddity.question}", _WIDTH)
            for oddity in worlds.find_oddities(tables, world.facts)
        ),
    ]
    return "\n\n".join(paragraphs) + "\n\n"
