"""The folder that holds everything a Muster server keeps."""

import os
import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import filelock
import platformdirs

from muster.errors import SetupError

# Root's Postgres runs as another user, who cannot enter root's home.
IS_ROOT = sys.platform != "win32" and os.geteuid() == 0


def cache_folder() -> Path:
    """Where to keep downloads that cannot go into a data folder."""
    if IS_ROOT:
        return Path("/var/cache/muster")
    return platformdirs.user_cache_path("muster", appauthor=False)


def _default_folder() -> Path:
    if IS_ROOT:
        return Path("/var/lib/muster")
    return platformdirs.user_data_path("muster", appauthor=False)


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @classmethod
    def open(cls) -> Self:
        """Find or make the folder that MUSTER_DATA names, or the default one."""
        path = Path(os.environ.get("MUSTER_DATA") or _default_folder()).expanduser().resolve()
        try:
            path.mkdir(mode=0o711 if IS_ROOT else 0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=path).close()
            (path / "uploads").mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise SetupError(
                f"Muster cannot keep its data in {path}: {error.strerror}. "
                "Set MUSTER_DATA to a folder that you can write to."
            ) from None
        return cls(path)

    def secret(self, name: str) -> str:
        """A random secret, made on first use and kept in a file that only its owner can read."""
        file = self.path / name
        with self.lock("secrets"):
            if not (file.exists() and file.stat().st_size):
                file.touch(mode=0o600)
                file.write_text(secrets.token_urlsafe(48), encoding="ascii")
            return file.read_text(encoding="utf-8").strip()

    def lock(self, name: str) -> filelock.BaseFileLock:
        """A lock between processes. The system frees it if its holder is killed."""
        return filelock.FileLock(self.path / "locks" / name, mode=0o600)

    @contextmanager
    def reserved_for_serving(self) -> Iterator[None]:
        try:
            reservation = self.lock("serve").acquire(timeout=1)
        except filelock.Timeout:
            where = f", at {address}" if (address := self._address()) else ""
            raise SetupError(
                f"Muster is already running on the data in {self.path}{where}. "
                "Stop that one first, or set MUSTER_DATA to another folder."
            ) from None
        with reservation:
            yield

    def record_address(self, url: str) -> None:
        (self.path / "address").write_text(url, encoding="utf-8")

    def _address(self) -> str | None:
        file = self.path / "address"
        return file.read_text(encoding="utf-8") if file.exists() else None
