from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from muster.backups import tables
from muster.backups.archive import write_backup
from muster.errors import SetupError


class Command(BaseCommand):
    help = "Write the whole server, uploads included, to one file. Play can go on meanwhile."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not tables.applied_migrations():
            raise SetupError("This database is empty. Is MUSTER_DATA or DATABASE_URL right?")
        write_backup(file.resolve(), with_uploads=True)
        self.stdout.write(f"Backed up to {file} ({file.stat().st_size:,} bytes).")
