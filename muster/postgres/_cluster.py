"""Creates, starts and stops one Postgres cluster: a folder of databases and its server."""

import locale
import os
import shlex
import shutil
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import psutil

from muster.data_folder import DataFolder, cache_folder
from muster.errors import SetupError
from muster.postgres._account import Account
from muster.postgres._programs import find_programs

_HAS_UNIX_SOCKETS = sys.platform != "win32"
_SOCKETS = Path("/tmp")  # Not in the data folder: a socket's path must be short.
_USER = "muster"
_PASSWORD = "postgres-password"


class Address(NamedTuple):
    port: str
    socket_folder: str


class Cluster:
    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._folder = data.path / "postgres"
        self._log = data.path / "postgres.log"
        self._account = Account.choose(self._folder)
        downloads = data.path / "programs" if self._account.can_enter(data.path) else cache_folder()
        self._programs = find_programs(downloads, version=self._version(), account=self._account)

    def url(self, database: str) -> str:
        server = self.address()
        if server is None:
            raise self._failure("stopped unexpectedly")
        if _HAS_UNIX_SOCKETS:
            authority = f"{_USER}@{quote(server.socket_folder, safe='')}"
        else:
            authority = f"{_USER}:{self._data.secret(_PASSWORD)}@127.0.0.1"
        return f"postgresql://{authority}:{server.port}/{database}"

    def start(self, *, durable: bool, at: Address | None = None) -> None:
        """Start the server, unless another command, or one that was killed, has it running.

        `at` is where it was before it died, and where those who were using it will look for it.
        """
        if self._version() is None:
            self._create(durable=durable)
        if running := self.address():
            if at in (None, running):
                return
            self.stop()
        # After a crash, its process id may be someone else's, which Postgres cannot tell.
        (self._folder / "postmaster.pid").unlink(missing_ok=True)
        self._remove_socket_folders()
        self._account.take_over(self._folder)
        if self._log.exists() and not at:
            self._log.replace(self._log.with_suffix(".previous.log"))
        settings = {"cluster_name": self._name(), "max_connections": "200", **self._listening(at)}
        if not durable:
            settings |= {"fsync": "off", "synchronous_commit": "off", "full_page_writes": "off"}
        options = shlex.join(f"--{name}={value}" for name, value in settings.items())
        if not self._run("pg_ctl", "start", "--timeout=600", "-o", options, folder=self._folder):
            self._remove_socket_folders()
            raise self._failure("did not start")

    def stop(self) -> None:
        if self.address() and not self._run("pg_ctl", "stop", folder=self._folder):
            raise self._failure("did not stop")
        self._remove_socket_folders()

    def _version(self) -> int | None:
        """The major version that made the cluster, and the only one that can open it."""
        record = self._folder / "PG_VERSION"
        return int(record.read_text(encoding="ascii")) if record.exists() else None

    def _name(self) -> str:
        """Marks the server's command line. It survives moving the folder, but not copying it."""
        status = self._folder.stat()
        return f"muster-{status.st_dev}-{status.st_ino}"

    def address(self) -> Address | None:
        """None unless the server is running."""
        try:
            lines = (self._folder / "postmaster.pid").read_text(encoding="utf-8").splitlines()
            process_id, _, _, port, socket_folder = lines[:5]
            command = psutil.Process(int(process_id)).cmdline()
        except (FileNotFoundError, ValueError, psutil.Error):
            return None
        is_ours = f"--cluster_name={self._name()}" in command
        return Address(port, socket_folder) if is_ours else None

    def _create(self, *, durable: bool) -> None:
        # Made aside and then renamed, so that a crash cannot leave half a cluster.
        draft = self._folder.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        self._account.take_over(draft)
        arguments = [f"--username={_USER}", "--encoding=UTF8", f"--locale={_unicode_locale()}"]
        arguments += ["--auth-local=trust", "--auth-host=scram-sha-256", "--no-instructions"]
        if not _HAS_UNIX_SOCKETS:
            self._data.secret(_PASSWORD)
            arguments.append(f"--pwfile={self._data.path / _PASSWORD}")
        if not durable:
            arguments.append("--no-sync")
        if not self._run("initdb", *arguments, folder=draft):
            raise self._failure("could not be created")
        draft.rename(self._folder)

    def _listening(self, at: Address | None) -> dict[str, str]:
        if not _HAS_UNIX_SOCKETS:
            with socket.create_server(("127.0.0.1", int(at.port) if at else 0)) as free:
                return {"listen_addresses": "127.0.0.1", "port": str(free.getsockname()[1])}
        # Whoever can enter this folder can connect, and only its owner can.
        if at:
            Path(socket_folder := at.socket_folder).mkdir(mode=0o700)
        else:
            socket_folder = tempfile.mkdtemp(prefix=f"{self._name()}-", dir=_SOCKETS)
        self._account.take_over(Path(socket_folder))
        return {"listen_addresses": "", "unix_socket_directories": socket_folder}

    def _remove_socket_folders(self) -> None:
        for folder in _SOCKETS.glob(f"{self._name()}-*"):
            shutil.rmtree(folder, ignore_errors=True)

    def _run(self, program: str, *arguments: str, folder: Path) -> bool:
        self._log.touch(mode=0o600)
        with self._log.open("a") as log, self._way_into(folder) as (path, descriptors):
            result = self._account.run(
                [self._programs / program, *arguments],
                variables={"PGDATA": path},
                descriptors=descriptors,
                output=log,
            )
        return result.returncode == 0

    @contextmanager
    def _way_into(self, folder: Path) -> Iterator[tuple[str, list[int]]]:
        """A path by which Postgres's user reaches `folder`, and the descriptors that it needs.

        Root's data may lie under a folder that is closed to that user. On Linux we hand over
        this one folder already open, and so no permission has to change.
        """
        if self._account.can_enter(folder):
            yield str(folder), []
        elif Path("/proc/self/fd").is_dir():
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                yield f"/proc/self/fd/{descriptor}", [descriptor]
            finally:
                os.close(descriptor)
        else:
            raise SetupError(
                f"Postgres refuses to run as root, and no other user can enter {self._data.path}. "
                "Set MUSTER_DATA to a folder such as /var/lib/muster, or run Muster as an "
                "ordinary user."
            )

    def _failure(self, what_happened: str) -> SetupError:
        last_lines = self._log.read_text(encoding="utf-8", errors="replace").splitlines()[-8:]
        heading = f"Muster's database {what_happened}. Its log, {self._log}, ends:"
        return SetupError("\n  ".join([heading, *last_lines]))


def _unicode_locale() -> str:
    """A locale in which É and é are one letter. In plain C they are not."""
    original = locale.setlocale(locale.LC_CTYPE)
    for name in ("C.UTF-8", "en_US.UTF-8", "en-US"):
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, name)
            locale.setlocale(locale.LC_CTYPE, original)
            return name
    raise SetupError("Muster's database needs the locale C.UTF-8 or en_US.UTF-8. Install one.")
