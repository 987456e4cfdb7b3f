"""Shares the private server between commands: the first in starts it, the last out stops it."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import psycopg

from muster.data_folder import DataFolder
from muster.errors import SetupError
from muster.interrupts import uninterrupted
from muster.postgres._cluster import Address, Cluster

# Each command holds this advisory lock, shared. Postgres frees it if the command is killed.
_IN_USE = 1
_CONNECT_SECONDS = 30
_CHECK_SECONDS = 0.5
_MOST_SECONDS_BETWEEN_TRIES = 10


@contextmanager
def private_database(data: DataFolder, *, durable: bool = True) -> Iterator[str]:
    """Keep the data folder's own Postgres running, and yield the URL of Muster's database."""
    cluster = Cluster(data)
    with ExitStack() as cleanup:
        with data.lock("postgres"), uninterrupted():
            keeper = _Keeper(data, cluster, durable=durable)
            cleanup.callback(keeper.leave)
            keeper.create_database()
            url = cluster.url("muster")
            keeper.start()
        yield url


class _Keeper(threading.Thread):
    """Holds one command's share of the server, and starts it again if it dies."""

    def __init__(self, data: DataFolder, cluster: Cluster, *, durable: bool) -> None:
        super().__init__(name="postgres", daemon=True)
        self._data, self._cluster, self._durable = data, cluster, durable
        self._leaving = threading.Event()
        self._connection = _join(cluster, durable=durable)
        self._address = cluster.address()

    def create_database(self) -> None:
        found = self._connection.execute("SELECT 1 FROM pg_database WHERE datname = 'muster'")
        if not found.rowcount:
            self._connection.execute("CREATE DATABASE muster")

    def run(self) -> None:
        while not self._leaving.wait(_CHECK_SECONDS):
            try:
                self._connection.execute("SELECT 1")
            except psycopg.Error:
                self._connection.close()
                self._revive()

    def leave(self) -> None:
        with uninterrupted():
            self._leaving.set()
            if self.is_alive():
                self.join()
            with self._data.lock("postgres"):
                with suppress(psycopg.OperationalError), self._connection as connection:
                    connection.execute("SELECT pg_advisory_unlock_shared(%s)", [_IN_USE])
                if not _in_use(self._cluster):
                    self._cluster.stop()

    def _revive(self) -> None:
        """Postgres refuses to start until all the processes of the dead server have ended."""
        print("Muster's database stopped, and is being started again.", file=sys.stderr)
        pause = _CHECK_SECONDS
        while not self._leaving.is_set():
            try:
                with self._data.lock("postgres"):
                    self._connection = _join(self._cluster, durable=self._durable, at=self._address)
            except (SetupError, OSError, psycopg.Error) as error:
                print(error, file=sys.stderr)
                self._leaving.wait(pause)
                pause = min(2 * pause, _MOST_SECONDS_BETWEEN_TRIES)
            else:
                print("Muster's database is running again.", file=sys.stderr)
                return


def _join(cluster: Cluster, *, durable: bool, at: Address | None = None) -> psycopg.Connection:
    deadline = time.monotonic() + _CONNECT_SECONDS
    while True:
        cluster.start(durable=durable, at=at)
        try:
            connection = psycopg.connect(cluster.url("postgres"), autocommit=True)
        except psycopg.OperationalError as error:
            # A server that a killed command left behind may still be starting, or stopping.
            if time.monotonic() > deadline:
                cluster.stop()
                raise SetupError(f"Muster's database does not answer: {error}") from None
            time.sleep(0.2)
        else:
            connection.execute("SELECT pg_advisory_lock_shared(%s)", [_IN_USE])
            return connection


def _in_use(cluster: Cluster) -> bool:
    try:
        with psycopg.connect(cluster.url("postgres")) as connection:
            answer = connection.execute("SELECT pg_try_advisory_xact_lock(%s)", [_IN_USE])
            return answer.fetchone() == (False,)
    except (psycopg.OperationalError, SetupError):
        return False
