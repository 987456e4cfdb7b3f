from argparse import ArgumentParser
from random import Random
from typing import Any

import rules
from rules.management.base import RulesCommand, typed_faces


class Command(RulesCommand):
    help = "Roll dice, such as 4d6kh3+2."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("expression")
        parser.add_argument("--dice", type=typed_faces, help="the faces of real dice, like 3,5")
        parser.add_argument("--seed", type=int, help="make the roll repeatable")
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        rng = None if options["seed"] is None else Random(options["seed"])
        roll = rules.roll(options["expression"], dice=options["dice"], rng=rng)
        if options["json"]:
            self.write_json(roll.to_json())
            return
        for warning in roll.warnings:
            self.stderr.write(warning)
        self.stdout.write(roll.reading)
        for group in roll.groups:
            self.stdout.write(str(group))
        verdict = "success" if roll.total else "failure"
        self.stdout.write(f"= {verdict if roll.is_comparison else roll.total}")
