"""Chooses the database, checks it, and brings its tables up to date."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from muster.backups.keeping import keep_backup
from muster.data_folder import DataFolder
from muster.errors import SetupError
from muster.postgres import OLDEST_VERSION, private_database

_MIGRATING = int.from_bytes(b"muster")  # The key of an advisory lock.
_ADVICE = "Correct DATABASE_URL, or unset it to use Muster's private database."


@contextmanager
def available(data: DataFolder) -> Iterator[str]:
    """Yield the URL of a database that answers: the user's, or else the private one."""
    if url := os.environ.get("DATABASE_URL"):
        _check(url)
        yield url
    else:
        with private_database(data) as url:
            yield url


def migrate(*, backs_up: bool = True) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATING])
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        if backs_up and settings.HAS_PRIVATE_DATABASE and executor.loader.applied_migrations:
            print(f"Backed up to {keep_backup('before-upgrade')}.", file=sys.stderr)
        print("Preparing the database…", file=sys.stderr)
        call_command("migrate", interactive=False, verbosity=0)
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATING])


def require_no_other_users() -> None:
    """A server on another machine would not be stopped by this data folder's lock."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
            "AND backend_type = 'client backend' AND application_name <> %s",
            [settings.CONNECTION_NAME],
        )
        if cursor.fetchone()[0]:
            raise SetupError(
                "Something else is connected to the database. Stop every Muster that uses it."
            )


def disconnect() -> None:
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]


def _check(url: str) -> None:
    # These two messages leave the URL out, as it may hold a password.
    malformed = SetupError(
        f"DATABASE_URL is not like postgres://user:password@host/name. {_ADVICE}"
    )
    if not url.startswith(("postgres://", "postgresql://")):
        raise malformed
    try:
        with psycopg.connect(url, connect_timeout=10) as server:
            _check_server(server)
    except psycopg.ProgrammingError:
        raise malformed from None
    except psycopg.OperationalError as error:
        reason = str(error).splitlines()[0]
        raise SetupError(f"Muster cannot reach its database: {reason}\n{_ADVICE}") from None


def _check_server(server: psycopg.Connection) -> None:
    version = server.info.server_version // 10_000
    if version < OLDEST_VERSION:
        raise SetupError(
            f"The database is Postgres {version}, and Muster needs {OLDEST_VERSION} or newer. "
            + _ADVICE
        )
    is_unicode = server.info.parameter_status("server_encoding") == "UTF8"
    if not is_unicode or server.execute("SELECT lower('É')").fetchone() != ("é",):
        raise SetupError(
            "The database cannot compare letters such as É and é. Create it with: CREATE DATABASE "
            "muster TEMPLATE template0 ENCODING 'UTF8' LOCALE 'C.UTF-8'"
        )
    if server.execute("SELECT has_schema_privilege(current_schema, 'CREATE')").fetchone() != (
        True,
    ):
        raise SetupError(
            f"The database user {server.info.user} may not create tables. Allow it with: "
            f'ALTER DATABASE "{server.info.dbname}" OWNER TO "{server.info.user}"'
        )
