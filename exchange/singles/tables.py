"""A random table, with those that it rolls on."""

from dataclasses import asdict
from typing import Annotated

from pydantic import BaseModel, Field, StrictStr

from accounts.text import clean_lines
from campaigns.models import Member
from exchange.archives.shapes import TableRow
from exchange.archives.sight import unmarked
from exchange.documents import read_document, says_it_is
from exchange.importing import Format, Run, Source, blaming
from exchange.importing.tables.contents import IncomingTable, Tables, as_title, place_of
from rules.spreadsheets import write_csv
from rules.tables import Table, read_table, table_names, with_tables_named, write_table
from worlds.tables import AnyTable, OwnTable, Shelf

_FORMAT, _VERSION = "muster-table", 1


class _SavedTable(BaseModel, extra="forbid"):
    """`source` is as the GM typed it. `rolls_on` has the `id` for each name in its rows."""

    id: StrictStr
    title: StrictStr
    notes: StrictStr = ""
    credit: StrictStr = ""
    licence: StrictStr = ""
    dice: StrictStr
    rows: list[TableRow]
    source: StrictStr = ""
    rolls_on: dict[str, str] = {}


class TablesFile(BaseModel, extra="forbid"):
    format: str
    version: int
    tables: Annotated[list[_SavedTable], Field(min_length=1)]


def table_as_json(viewer: Member, uid: str) -> str:
    """The viewer must be able to see it."""
    waiting, saved = [Shelf(viewer).own[uid]], {}
    while waiting:
        table = waiting.pop(0)
        if table.key not in saved:
            linked = _own_tables_named_in(table)
            saved[table.key] = _saved(viewer, table, linked)
            waiting += linked.values()
    return TablesFile(format=_FORMAT, version=_VERSION, tables=[*saved.values()]).model_dump_json(
        indent=1
    )


def table_as_csv(viewer: Member, uid: str) -> str:
    """Ranges have a dash and negatives a minus sign, which spreadsheets leave as they are."""
    own = Shelf(viewer).own[uid]
    table = with_tables_named(_as_seen(viewer, own), lambda name: _title_now(own, name))
    rows = [
        ["–".join(str(n).replace("-", "−") for n in dict.fromkeys([row.low, row.high])), row.text]
        for row in table.rows
    ]
    return write_csv([[table.dice, own.name], *rows])


def _as_seen(viewer: Member, table: AnyTable) -> Table:
    return table.table if viewer.is_gm else unmarked(table.table)


def _title_now(table: OwnTable, name: str) -> str:
    other = table.linked(name)
    return as_title(other.name) if isinstance(other, OwnTable) else name


def _own_tables_named_in(table: OwnTable) -> dict[str, OwnTable]:
    names = (name for row in table.table.rows for name in table_names(row.text))
    linked = {name: table.linked(name) for name in names}
    return {name: other for name, other in linked.items() if isinstance(other, OwnTable)}


def _saved(viewer: Member, table: OwnTable, linked: dict[str, OwnTable]) -> _SavedTable:
    stored = table.stored
    return _SavedTable.model_validate(
        {
            "id": table.key,
            "title": table.name,
            "notes": stored.entry.body,
            "credit": stored.credit,
            "licence": stored.licence,
            "dice": stored.dice,
            "rows": [asdict(row) for row in _as_seen(viewer, table).rows],
            "source": stored.source if viewer.is_gm else "",
            "rolls_on": {name: other.key for name, other in linked.items()},
        }
    )


def _read(source: Source, run: Run) -> Tables:
    tables = []
    for file in run.through("Reading tables", source.files):
        if not says_it_is(file, _FORMAT):
            run.report.skip(file.path, "It is not a table that Muster exported.")
            continue
        for saved in read_document(file, TablesFile, _FORMAT, _VERSION).tables:
            with blaming(file.path, place_of(saved.title)):
                tables.append(_incoming(file.path, saved))
    # Two files that roll on a third table each carry it.
    return Tables(source, run, list({table.key: table for table in tables}.values()))


def _incoming(path: str, saved: _SavedTable) -> IncomingTable:
    """The rows are the table. Its source is kept only while it still says the same."""
    table = Table.from_json({"dice": saved.dice, "rows": saved.rows})
    is_current = bool(saved.source) and read_table(saved.source).table == table
    return IncomingTable(
        key=saved.id,
        file=path,
        title=clean_lines(saved.title),
        source=saved.source if is_current else write_table(table),
        notes=saved.notes,
        credit=saved.credit,
        licence=saved.licence,
        rolls_on=saved.rolls_on,
    )


def _recognises(source: Source) -> bool:
    return all(says_it_is(file, _FORMAT) for file in source.files)


TABLE = Format("muster-table", "tables exported from Muster", _recognises, _read)
