"""Finds Postgres's programs on the machine, and has them installed if there are none."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from muster.errors import SetupError
from muster.postgres import _conda
from muster.postgres._account import Account

OLDEST_VERSION = 15
_VERSION_TO_INSTALL = 17

_USUAL_PLACES = [
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "usr/libexec/postgresql*",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
    "Program Files/PostgreSQL/*/bin",
]


def find_programs(
    downloads: Path, *, version: int | None = None, account: Account | None = None
) -> Path:
    """The folder of programs of that major version, or of the newest that will do."""
    account = account or Account.choose()
    if chosen := os.environ.get("MUSTER_POSTGRES_BIN"):
        return _check_chosen(Path(chosen).resolve(), version, account)
    usable = {
        found: folder
        for folder in [*_conda.installed_in(downloads), *_on_this_machine()]
        if (found := _major_version(folder, account)) and _will_do(found, version)
    }
    if usable:
        return usable[max(usable)]
    return _conda.install(version or _VERSION_TO_INSTALL, downloads)


def _check_chosen(folder: Path, version: int | None, account: Account) -> Path:
    found = _major_version(folder, account)
    if not (found and _will_do(found, version)):
        needed = version or f"{OLDEST_VERSION} or newer"
        raise SetupError(
            f"MUSTER_POSTGRES_BIN is {folder}, but Muster can run no Postgres {needed} from there. "
            "Name the folder that holds initdb, pg_ctl and postgres, or unset it."
        )
    return folder


def _will_do(found: int, wanted: int | None) -> bool:
    return found == wanted if wanted else found >= OLDEST_VERSION


def _on_this_machine() -> Iterator[Path]:
    if on_path := shutil.which("pg_ctl"):
        yield Path(on_path).resolve().parent
    for pattern in _USUAL_PLACES:
        yield from Path(Path.home().anchor).glob(pattern)


def _major_version(folder: Path, account: Account) -> int | None:
    if not all(shutil.which(name, path=folder) for name in ("initdb", "pg_ctl", "postgres")):
        return None
    try:
        answer = account.run([folder / "postgres", "--version"]).stdout
    except OSError:
        return None
    version = re.search(r"\(PostgreSQL\) (\d+)", answer)
    return int(version[1]) if version else None
