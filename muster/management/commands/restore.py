import shutil
import tempfile
from pathlib import Path
from typing import Any

import psycopg
from django.core.management.base import BaseCommand, CommandParser
from django.db import DatabaseError

from muster import database
from muster.backups import tables
from muster.backups.archive import check_backup, load_backup
from muster.backups.keeping import keep_backup
from muster.data_folder import DataFolder
from muster.errors import SetupError
from muster.interrupts import uninterrupted


class Command(BaseCommand):
    help = "Replace the whole server with a backup, after backing up what is there."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        data = DataFolder.open()
        with data.reserved_for_serving(), tempfile.TemporaryDirectory(dir=data.path) as aside:
            manifest = check_backup(file)
            database.require_no_other_users()
            tables.require_only_ours()
            # Keeping one more backup removes the oldest, which may be this very file.
            source = Path(shutil.copy(file, aside)) if _is_kept(file, data) else file
            replaced = keep_backup("before-restore") if tables.applied_migrations() else None
            if replaced:
                self.stderr.write(f"What was here is saved in {replaced}.", str)
            with uninterrupted():
                try:
                    load_backup(source, manifest)
                except (DatabaseError, psycopg.Error, OSError) as error:
                    _put_back(replaced)
                    reason = str(error).splitlines()[0]
                    raise SetupError(
                        f"{file} could not be restored, so nothing has changed: {reason}"
                    ) from None
            database.migrate(backs_up=False)
        self.stdout.write(f"Restored the backup of {manifest.created_at:%Y-%m-%d %H:%M} UTC.")


def _is_kept(file: Path, data: DataFolder) -> bool:
    return file.resolve().is_relative_to(data.path / "backups")


def _put_back(replaced: Path | None) -> None:
    if replaced:
        load_backup(replaced, check_backup(replaced))
    else:
        tables.shape_as([])
