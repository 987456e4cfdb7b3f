"""Puts rows into a table in bulk. A long log would take minutes through the ORM."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import psycopg
from django.db import connection
from django.db.models import Field, JSONField, Model
from psycopg import sql

_JSON = json.JSONEncoder(ensure_ascii=False, allow_nan=False)
_NOT_TEXT = "It holds a character that text cannot have."
_NOT_JSON = "It holds NaN or infinity, or nests too deeply."
_REFUSALS = (psycopg.IntegrityError, psycopg.DataError, psycopg.errors.ProgramLimitExceeded)


class RowRefused(Exception):
    """`index` counts from 0 among the rows that were given."""

    def __init__(self, index: int, cause: str) -> None:
        super().__init__(cause)
        self.index, self.cause = index, cause


def reserve_keys(model: type[Model], count: int) -> list[int]:
    """Primary keys in rising order, so that rows can refer to each other before they exist."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT nextval(sequence) FROM pg_get_serial_sequence(%s, 'id') AS name, "
            "CAST(name AS regclass) AS sequence, generate_series(1, %s) ORDER BY 1",
            [model._meta.db_table, count],
        )
        return [key for (key,) in cursor.fetchall()]


def copy_rows(model: type[Model], rows: Sequence[Mapping[str, Any]]) -> None:
    """Each has the same fields, by name. Those that they lack take their defaults."""
    if not rows:
        return
    fields = [
        field
        for field in model._meta.fields
        if not field.generated and (field.name in rows[0] or not field.primary_key)
    ]
    readers = [_reader(field, is_given=field.name in rows[0]) for field in fields]
    statement = sql.SQL("COPY {} ({}) FROM STDIN").format(
        sql.Identifier(model._meta.db_table),
        sql.SQL(", ").join(sql.Identifier(str(field.column)) for field in fields),
    )
    try:
        with connection.cursor() as cursor, cursor.copy(statement) as copy:
            for index, row in enumerate(rows):
                try:
                    copy.write_row([read(row) for read in readers])
                except (UnicodeError, psycopg.DataError):
                    raise RowRefused(index, _NOT_TEXT) from None
                except (ValueError, RecursionError):
                    raise RowRefused(index, _NOT_JSON) from None
    except _REFUSALS as error:
        raise _refusal(error) from None


def set_references(model: type[Model], field: "Field[Any, Any]", targets: dict[int, int]) -> None:
    """`targets` has primary keys, by those of the rows that refer to them."""
    statement = sql.SQL(
        "UPDATE {table} SET {column} = pair.target "
        "FROM unnest(%s::bigint[], %s::bigint[]) AS pair (owner, target) WHERE {pk} = pair.owner"
    ).format(
        table=sql.Identifier(model._meta.db_table),
        column=sql.Identifier(str(field.column)),
        pk=sql.Identifier(str(model._meta.pk.column)),
    )
    with connection.cursor() as cursor:
        cursor.execute(statement.as_string(), [list(targets), list(targets.values())])


def analyze(*tables: str) -> None:
    """Until Postgres notices new rows it plans for none, and one query can then take minutes."""
    names = sql.SQL(", ").join(map(sql.Identifier, tables))
    statement = sql.SQL("ANALYZE (SKIP_LOCKED) {}").format(names)
    with connection.cursor() as cursor:
        cursor.execute(statement.as_string())


def _reader(field: "Field[Any, Any]", *, is_given: bool) -> Callable[[Mapping[str, Any]], Any]:
    name = field.name
    if not is_given:
        return lambda row: field.get_default()
    if isinstance(field, JSONField):
        return lambda row: _JSON.encode(row[name])
    return lambda row: row[name]


def _refusal(error: psycopg.Error) -> RowRefused:
    """In our own words, since the database's would tell of its keys."""
    line = re.search(r"COPY \w+, \D*(\d+)", error.diag.context or "")
    rule = (error.diag.constraint_name or "").replace("_", " ")
    match error:
        case psycopg.errors.UniqueViolation():
            cause = f"It repeats an earlier row, against the rule “{rule}”."
        case psycopg.errors.CheckViolation():
            cause = f"It breaks the rule “{rule}”."
        case psycopg.errors.NotNullViolation():
            cause = f"It has no {error.diag.column_name}."
        case psycopg.errors.UntranslatableCharacter():
            cause = _NOT_TEXT
        case _:
            cause = "It holds a value that is too large to store."
    return RowRefused(int(line[1]) - 1 if line else 0, cause)
