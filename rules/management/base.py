"""What the commands that need no database have in common."""

import json
import re
from argparse import ArgumentTypeError
from collections.abc import Mapping
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from rules.errors import RulesError

_BAR_WIDTH = 40


class RulesCommand(BaseCommand):
    """Starts without checks or a database, and reports bad input without a traceback."""

    requires_system_checks = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        # Left to itself, argparse takes `-1d4` and the Fate faces `-1,0,1` for options.
        parser._negative_number_matcher = re.compile(r"-[0-9]")
        return parser

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except RulesError as error:
            raise CommandError(str(error)) from error

    def write_json(self, data: object) -> None:
        self.stdout.write(json.dumps(data))

    def write_chart(self, chances: Mapping[str, float]) -> None:
        label_width, tallest = max(map(len, chances)), max(chances.values())
        for label, chance in chances.items():
            bar = "#" * round(_BAR_WIDTH * chance / tallest)
            self.stdout.write(f"{label:>{label_width}} {chance:7.2%} {bar}".rstrip())


def typed_faces(text: str) -> list[int]:
    """Read the value of a `--dice` option."""
    try:
        return [int(face) for face in text.replace(",", " ").split()]
    except ValueError:
        raise ArgumentTypeError("list the faces as whole numbers, like 3,5") from None
