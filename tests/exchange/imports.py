"""Makes files to import, and imports them."""

from exchange.actions.importing import import_source
from exchange.importing import Run, open_source
from tests.zips import as_bytes
from worlds.models.tables import RandomTable

OMENS = "Omens (d4)\n1-3 A crow’s cry\n4 Café smoke\n"


def saved(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_bytes(content))
    return path


def bring_in(path, target, *, dry_run=False, **choices):
    run = Run(**choices)
    with open_source(path) as source:
        import_source(source, target, run, dry_run=dry_run)
    return run.report


def tables_of(member):
    return {t.entry.title: t for t in RandomTable.objects.visible_to(member).order_by("pk")}


def rows_of(stored):
    return [(row["low"], row["high"], row["text"]) for row in stored.rows]
