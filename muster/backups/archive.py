"""A backup's zip file: writing one, checking one, and putting one back."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from shutil import copyfileobj
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone
from pydantic import AwareDatetime, BaseModel, ValidationError

from exchange.archives.copying import analyze
from exchange.downloads import snapshot
from muster.backups import tables
from muster.errors import SetupError

_VERSION = 1
_MANIFEST = "muster-backup.json"
_UPLOADS = "uploads/"


class Manifest(BaseModel):
    format: Literal["muster-backup"]
    version: int
    created_at: AwareDatetime
    migrations: list[tables.Migration]
    tables: dict[str, list[str]]


def write_backup(path: Path, *, with_uploads: bool) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            pack_backup(file, with_uploads=with_uploads)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise SetupError(f"Muster cannot write {path}: {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()


def pack_backup(file: IO[bytes], *, with_uploads: bool = True) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        _write_database(archive)
        # What the snapshot names is all still there. The pictures of a preview come and go.
        for name in _stored_files("") if with_uploads else ():
            with (
                suppress(FileNotFoundError),
                default_storage.open(name) as upload,
                archive.open(ZipInfo(_UPLOADS + name), "w") as copy,
            ):
                copyfileobj(upload, copy)


def _write_database(archive: ZipFile) -> None:
    with snapshot():
        manifest = Manifest(
            format="muster-backup",
            version=_VERSION,
            created_at=timezone.now(),
            migrations=tables.applied_migrations(),
            tables=tables.columns_by_table(),
        )
        archive.writestr(_MANIFEST, manifest.model_dump_json(indent=1))
        for table, columns in manifest.tables.items():
            with archive.open(_rows_of(table), "w", force_zip64=True) as file:
                tables.copy_out(table, columns, file)


def _stored_files(folder: str) -> Iterator[str]:
    folders, files = default_storage.listdir(folder)
    yield from (folder + name for name in sorted(files))
    for name in sorted(folders):
        if folder + name != settings.IMPORTS_FOLDER:
            yield from _stored_files(f"{folder}{name}/")


def check_backup(path: Path) -> Manifest:
    """Read all of it, so that a damaged one is refused before anything is replaced."""
    try:
        with ZipFile(path) as archive:
            manifest = Manifest.model_validate_json(archive.read(_MANIFEST))
            missing = {*map(_rows_of, manifest.tables)} - {*archive.namelist()}
            climbing = [name for name in _uploads_in(archive) if _climbs_out(name)]
            damaged = archive.testzip() or next(iter([*sorted(missing), *climbing]), None)
    except OSError as error:
        raise SetupError(f"Muster cannot read {path}: {error.strerror}.") from None
    except (BadZipFile, zlib.error, EOFError):
        raise SetupError(f"{path} is not a whole zip file, so it is no backup.") from None
    except (KeyError, ValidationError):
        raise SetupError(
            f"{path} is not a backup of a Muster server. If it is one campaign's export, "
            "use import_file."
        ) from None
    if manifest.version > _VERSION or tables.unknown_among(manifest.migrations):
        raise SetupError(f"{path} was made by a newer Muster. Upgrade this one first.")
    if damaged:
        raise SetupError(f"{path} is damaged, at {damaged}.")
    return manifest


def load_backup(path: Path, manifest: Manifest) -> None:
    """Replace the database, and add the uploads that are missing."""
    with ZipFile(path) as archive:
        for name in _uploads_in(archive):
            if not default_storage.exists(name):
                with archive.open(_UPLOADS + name) as upload:
                    default_storage.save(name, File(upload))
        tables.shape_as(manifest.migrations)
        with transaction.atomic():
            tables.empty(manifest.tables)
            for table, columns in manifest.tables.items():
                with archive.open(_rows_of(table)) as file:
                    tables.copy_in(table, columns, file)
            tables.continue_numbering()
            analyze(*manifest.tables)


def _uploads_in(archive: ZipFile) -> list[str]:
    files = (member.filename for member in archive.infolist() if not member.is_dir())
    return [name.removeprefix(_UPLOADS) for name in files if name.startswith(_UPLOADS)]


def _climbs_out(name: str) -> bool:
    path = PurePosixPath(name.replace("\\", "/"))
    return path.is_absolute() or ".." in path.parts


def _rows_of(table: str) -> str:
    return f"tables/{table}.tsv"
