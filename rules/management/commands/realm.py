"""Roll realms at the command line."""

import secrets
import textwrap
from argparse import ArgumentParser
from typing import Any

from rules import lands
from rules.errors import RulesError
from rules.management.base import RulesCommand
from rules.relations import RELATION_KINDS
from rules.rulesets import shipped_ruleset
from rules.rulesets.lands import LandRules

_WIDTH = 88


class Command(RulesCommand):
    help = "Roll realms with their towns and neighbours, and point out what is odd about them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("ruleset", help="such as outremer or grit")
        parser.add_argument("--seed", type=int, help="seed of the first realm; the rest count up")
        parser.add_argument("--count", type=int, default=1, help="how many realms to roll")
        parser.add_argument(
            "--fix",
            action="append",
            default=[],
            metavar="FACT=ROW",
            help="hold a fact, such as wealth=poor, and roll the rest to suit; may be repeated",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if options["count"] < 1:
            raise RulesError("The count must be 1 or more.")
        ruleset = shipped_ruleset(options["ruleset"])
        held = {key: row for key, _, row in (fix.partition("=") for fix in options["fix"])}
        first = secrets.randbelow(10**9) if options["seed"] is None else options["seed"]
        for seed in range(first, first + options["count"]):
            region = lands.roll_region(ruleset, seed, held)
            assert ruleset.lands
            self.stdout.write(_as_text(ruleset.lands, region))


def _as_text(rules: LandRules, region: lands.Region) -> str:
    realm = region.realm
    lines = [
        f"{realm.name} (seed {realm.seed})",
        lands.description(rules, realm.profile, realm.seed),
        f"Faiths: {lands.write_shares(realm.profile.faiths)}.",
        f"Imports: {', '.join(realm.profile.imports)}.",
        f"{realm.ruler.name}. {realm.ruler.story} Secret: {realm.ruler.secret}",
    ]
    for town in region.towns:
        lines.append(f"- {town.name}. {lands.summary(rules, town.profile)}. {town.story}")
    for neighbour in region.neighbours:
        tie, kind = neighbour.tie, RELATION_KINDS[neighbour.tie.relation]
        reading = kind.backward if tie.reverse else kind.forward
        secrecy = " (secret)" if tie.secret else ""
        lines.append(f"{reading.capitalize()} {neighbour.realm.name}{secrecy}. {tie.note}")
    for oddity in lands.find_oddities(rules, realm.profile):
        lines.append(f"Oddity: {oddity.title}. {oddity.question}")
    return "\n".join(textwrap.fill(line, _WIDTH, subsequent_indent="  ") for line in lines) + "\n\n"
