"""The backups that Muster takes by itself, in the data folder."""

from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from muster.backups.archive import write_backup
from muster.errors import SetupError

_A_DAY = timedelta(days=1)


def keep_backup(occasion: str) -> Path:
    """Of the database alone, since uploads are never changed or removed. The oldest go."""
    folder = settings.DATA_FOLDER / "backups"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise SetupError(f"Muster cannot write {folder}: {error.strerror}.") from None
    path = folder / f"{occasion}-{timezone.now():%Y%m%d-%H%M%S}.zip"
    write_backup(path, with_uploads=False)
    for old in _kept(occasion)[: -max(1, settings.BACKUPS_KEPT)]:
        old.unlink()
    return path


def keep_daily_backup() -> None:
    newest = max((path.stat().st_mtime for path in _kept("daily")), default=0)
    if newest < (timezone.now() - _A_DAY).timestamp():
        keep_backup("daily")


def _kept(occasion: str) -> list[Path]:
    return sorted((settings.DATA_FOLDER / "backups").glob(f"{occasion}-*.zip"))
