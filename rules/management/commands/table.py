from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rules.management.base import RulesCommand
from rules.tables import read_file


class Command(RulesCommand):
    help = "Read a random table from a file, and print it as it was understood."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="plain text, Markdown, CSV or TSV")
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        reading = read_file(options["file"])
        table = reading.table
        if options["json"]:
            self.write_json({**table.to_json(), "warnings": reading.warnings})
            return
        for warning in reading.warnings:
            self.stderr.write(warning)
        self.stdout.write(f"{table.dice} {reading.title}".strip())
        width = max(len(row.span) for row in table.rows)
        for row, chance in zip(table.rows, table.chances, strict=True):
            self.stdout.write(f"{row.span:>{width}} {chance:7.2%}  {row.text}")
