"""Tells whether a request changed anything that is stored."""

import re
from contextlib import contextmanager
from functools import cache

from django.apps import apps
from django.db import connection, transaction

BOOKKEEPING = {"last_seen_at", "last_visit_ended_at", "last_login"}
NOT_OUR_STATE = {"auth", "axes", "contenttypes", "sessions"}
WRITE = re.compile(r'\b(?:INSERT INTO|UPDATE|DELETE FROM) "?(\w+)')


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def changed_by(request):
    """Make the request and undo it. Returns its response, and the tables that it left changed."""
    written = set()

    def note(execute, sql, *rest):
        written.update(table for table in WRITE.findall(sql) if table in _digests())
        return execute(sql, *rest)

    with undone():
        with connection.execute_wrapper(note):
            response = request()
        after = _contents(written)
    return response, sorted(table for table, _ in _contents(written).items() ^ after.items())


def _contents(tables):
    if not tables:
        return {}
    with connection.cursor() as cursor:
        cursor.execute(" UNION ALL ".join(_digests()[table] for table in tables))
        return dict(cursor.fetchall())


@cache
def _digests():
    models = (model._meta for model in apps.get_models(include_auto_created=True))
    return {m.db_table: _digest_of(m) for m in models if m.app_label not in NOT_OUR_STATE}


def _digest_of(meta):
    columns = ", ".join(f'"{f.column}"' for f in meta.fields if f.name not in BOOKKEEPING)
    rows = f"string_agg(ROW({columns})::text, '' ORDER BY {meta.pk.column})"
    return f"SELECT '{meta.db_table}', md5({rows}) FROM {meta.db_table}"
