"""Copies Muster's tables out of the database and back, as rows and never as SQL.

Unlike pg_dump's files, these need no program of the server's own version, and move freely between
versions of Postgres. The migrations make the tables again.
"""

from collections.abc import Iterable
from typing import IO, Any

from django.apps import apps
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from psycopg import sql

from muster.errors import SetupError

Migration = tuple[str, str]

# What they hold is made again: by migrating, and by the queue's own schedule.
_LEFT_OUT = ("django_migrations", "procrastinate_")
_CHUNK_BYTES = 1 << 16


def applied_migrations() -> list[Migration]:
    return sorted(MigrationExecutor(connection).recorder.applied_migrations())


def unknown_among(migrations: Iterable[Migration]) -> list[Migration]:
    known = MigrationExecutor(connection).loader.disk_migrations
    return [migration for migration in migrations if migration not in known]


def columns_by_table() -> dict[str, list[str]]:
    rows = _run(
        "SELECT table_name::text, array_agg(column_name::text ORDER BY ordinal_position) "
        "FROM information_schema.columns "
        "WHERE table_schema = current_schema AND is_generated = 'NEVER' GROUP BY 1 ORDER BY 1"
    )
    return {
        table: columns
        for table, columns in rows
        if _is_ours(table) and not table.startswith(_LEFT_OUT)
    }


def copy_out(table: str, columns: list[str], file: IO[bytes]) -> None:
    with connection.cursor() as cursor, cursor.copy(_copy(table, columns, "TO STDOUT")) as copy:
        for rows in copy:
            file.write(rows)


def copy_in(table: str, columns: list[str], file: IO[bytes]) -> None:
    with connection.cursor() as cursor, cursor.copy(_copy(table, columns, "FROM STDIN")) as copy:
        while chunk := file.read(_CHUNK_BYTES):
            copy.write(chunk)


def require_only_ours() -> None:
    if others := [name for name in connection.introspection.table_names() if not _is_ours(name)]:
        raise SetupError(
            f"The database also holds tables that are not Muster's, such as {others[0]}, and "
            "restoring would remove them. Restore into a database of its own."
        )


def shape_as(migrations: list[Migration]) -> None:
    """Have the tables that these migrations make. Any of another shape are lost."""
    if sorted(migrations) == applied_migrations():
        return
    [(schema,)] = _run("SELECT quote_ident(current_schema)")
    _run(f"DROP SCHEMA {schema} CASCADE; CREATE SCHEMA {schema}")
    executor = MigrationExecutor(connection)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in everything if (step[0].app_label, step[0].name) in migrations]
    executor.migrate(None, plan)


def empty(names: Iterable[str]) -> None:
    _run(f"TRUNCATE {', '.join(map(connection.ops.quote_name, names))}, procrastinate_jobs CASCADE")


def continue_numbering() -> None:
    """Have each new row's id follow those that were copied in."""
    for table, column in _run(
        "SELECT quote_ident(table_name), column_name::text FROM information_schema.columns "
        "WHERE table_schema = current_schema AND is_identity = 'YES'"
    ):
        highest = f"(SELECT max({connection.ops.quote_name(column)}) FROM {table})"
        _run(f"SELECT setval(pg_get_serial_sequence(%s, %s), {highest})", table, column)


def _is_ours(table: str) -> bool:
    prefixes = [f"{app.label}_" for app in apps.get_app_configs()]
    return table.startswith(("django_", *prefixes))


def _copy(table: str, columns: list[str], direction: str) -> sql.Composed:
    names = sql.SQL(", ").join(map(sql.Identifier, columns))
    return sql.SQL("COPY {} ({}) {}").format(sql.Identifier(table), names, sql.SQL(direction))


def _run(statement: str, *values: str) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else []
