from argparse import ArgumentParser
from pathlib import Path
from random import Random
from typing import Any

import rules
from rules.errors import RulesError
from rules.management.base import RulesCommand, typed_faces
from rules.resolution import Chances, Check, System, read_system, shipped_system


class Command(RulesCommand):
    help = "Make a check in a resolution system, or show its chances."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("system", help="a shipped system's id, or a YAML file")
        parser.add_argument("inputs", nargs="*", metavar="name=value")
        parser.add_argument("--dice", type=typed_faces, help="the faces of real dice, like 3,5")
        parser.add_argument("--seed", type=int, help="make the roll repeatable")
        parser.add_argument("--odds", action="store_true", help="show the chances, and do not roll")
        parser.add_argument("--json", action="store_true", help="print JSON")
        # Lets inputs follow an option, as in `starnova --odds rank=2`.
        parser.parse_args = parser.parse_intermixed_args  # type: ignore[method-assign]

    def handle(self, *args: Any, **options: Any) -> None:
        system = _system(options["system"])
        inputs = dict(map(_input, options["inputs"]))
        rng = None if options["seed"] is None else Random(options["seed"])
        result: Chances | Check
        if options["odds"]:
            result = rules.chances(system, inputs)
        else:
            result = rules.resolve(system, inputs, dice=options["dice"], rng=rng)

        if options["json"]:
            self.write_json(result.to_json())
        elif isinstance(result, Chances):
            self._write_chances(result)
        else:
            self._write_check(result)

    def _write_chances(self, chances: Chances) -> None:
        self.write_chart(chances.outcomes)
        estimate = "" if chances.exact else " (an estimate)"
        self.stdout.write(
            f"{chances.success:.2%} to succeed, mean quality {chances.mean_quality:.2f}{estimate}"
        )

    def _write_check(self, check: Check) -> None:
        for roll in check.rolls.values():
            for group in roll.groups:
                self.stdout.write(str(group))
        for name, value in check.values.items():
            self.stdout.write(f"{name} = {value}")
        self.stdout.write(
            f"{check.label}, quality {check.quality}" if check.success else check.label
        )


def _system(id_or_path: str) -> System:
    path = Path(id_or_path)
    is_file = path.suffix.lower() in (".yaml", ".yml") or path.name != id_or_path
    return read_system(path) if is_file else shipped_system(id_or_path)


def _input(text: str) -> tuple[str, int]:
    name, _, value = text.partition("=")
    try:
        return name, int(value)
    except ValueError:
        raise RulesError(f"“{text}” should be a name and a whole number, like rank=2.") from None
