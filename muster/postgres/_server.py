"""Shares the private server between commands: the first in starts it, the last out stops it."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import psycopg

from muster.data_folder import DataFolder
from muster.errors import SetupError
from muster.interrupts import uninterrupted
from muster.postgres._cluster import Cluster

# Each command holds this advisory lock, shared. Postgres frees it if the command is killed.
_IN_USE = 1
_CONNECT_SECONDS = 30


@contextmanager
def private_database(data: DataFolder, *, durable: bool = True) -> Iterator[str]:
    """Keep the data folder's own Postgres running, and yield the URL of Muster's database."""
    cluster = Cluster(data)
    with ExitStack() as cleanup:
        with data.lock("postgres"), uninterrupted():
            connection = _join(cluster, durable=durable)
            cleanup.callback(_leave, data, cluster, connection)
            if not connection.execute(
                "SELECT 1 FROM pg_database WHERE datname = 'muster'"
            ).rowcount:
                connection.execute("CREATE DATABASE muster")
        yield cluster.url("muster")


def _join(cluster: Cluster, *, durable: bool) -> psycopg.Connection:
    deadline = time.monotonic() + _CONNECT_SECONDS
    while True:
        cluster.start(durable=durable)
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


def _leave(data: DataFolder, cluster: Cluster, connection: psycopg.Connection) -> None:
    with uninterrupted(), data.lock("postgres"):
        with suppress(psycopg.OperationalError), connection:
            connection.execute("SELECT pg_advisory_unlock_shared(%s)", [_IN_USE])
        if not _in_use(cluster):
            cluster.stop()


def _in_use(cluster: Cluster) -> bool:
    try:
        with psycopg.connect(cluster.url("postgres")) as connection:
            answer = connection.execute("SELECT pg_try_advisory_xact_lock(%s)", [_IN_USE])
            return answer.fetchone() == (False,)
    except (psycopg.OperationalError, SetupError):
        return False
