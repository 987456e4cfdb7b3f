"""Tables that have been read, whatever their format, and how they go into a campaign."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.urls import reverse
from django.utils.text import Truncator

from accounts.models import name_key
from accounts.text import clean_lines
from campaigns.actions.entries import edit_entry
from campaigns.models import Member, Visibility
from campaigns.models.entries import TITLE_LENGTH
from exchange.importing import (
    LEAVE_OUT,
    SHOW_ALL,
    BadFile,
    Contents,
    Picks,
    Run,
    Source,
    Switch,
    blaming,
)
from rules.tables import table_names
from worlds.actions.tables import edit_table, make_table
from worlds.models.tables import CREDIT_LENGTH, RandomTable
from worlds.tables import Shelf

_SHARE = Switch(SHOW_ALL, "Let the players read the new tables and roll on them")


@dataclass(frozen=True)
class IncomingTable:
    """`source` is as a GM would paste it. `rolls_on` has the key for each `[[name]]` in its rows.

    A name that is not there means the table of that title. `group` is a part that can be left out.
    """

    key: str
    file: str
    title: str
    source: str
    notes: str = ""
    credit: str = ""
    licence: str = ""
    group: str = ""
    rolls_on: Mapping[str, str] = field(default_factory=dict)
    warnings: Sequence[str] = ()


def as_title(name: str) -> str:
    """One that a row can name between double brackets."""
    words = clean_lines(name).translate(str.maketrans("[]|", "()/")).split()
    return Truncator(" ".join(words)).chars(TITLE_LENGTH) or "Table"


def place_of(title: str) -> str:
    return f"table “{title}”"


class Tables(Contents):
    def __init__(self, source: Source, run: Run, tables: Sequence[IncomingTable], title: str = ""):
        if not tables:
            reasons = " ".join(run.report.skipped[:3])
            raise BadFile(source.name, f"There is no table in it to import. {reasons}".strip())
        self.title = title or (tables[0].title if len(tables) == 1 else source.stem)
        self._tables = _with_own_keys(tables)
        groups = list(dict.fromkeys(table.group for table in tables if table.group))
        leave_out = Picks(LEAVE_OUT, "Leave out", groups)
        self.options = [_SHARE, leave_out] if len(groups) > 1 else [_SHARE]

    def write(self, actor: Member, run: Run) -> None:
        left_out = run.picked(LEAVE_OUT)
        for group in sorted(left_out & {table.group for table in self._tables}):
            run.report.skip(group, "You chose to leave it out.")
        wanted = [table for table in self._tables if table.group not in left_out]
        saved: dict[str, RandomTable] = {}
        for table in run.through("Adding tables", wanted):
            with blaming(table.file, place_of(table.title)):
                if stored := _save(actor, run, table):
                    saved[table.key] = stored
        _link(actor, run, wanted, saved)
        if len(saved) == 1:
            run.url = next(iter(saved.values())).entry.url_in(actor.campaign)
        else:
            run.url = reverse("tables", args=[actor.campaign.uid])


def _with_own_keys(tables: Sequence[IncomingTable]) -> list[IncomingTable]:
    """A copied file repeats the id of its original."""
    seen: Counter[str] = Counter()
    distinct = []
    for table in tables:
        seen[table.key] += 1
        suffix = f" #{seen[table.key]}" if seen[table.key] > 1 else ""
        distinct.append(replace(table, key=clean_lines(table.key) + suffix))
    return distinct


def _save(actor: Member, run: Run, table: IncomingTable) -> RandomTable | None:
    """None if an earlier import of it is left as it is."""
    credit, licence = (Truncator(t).chars(CREDIT_LENGTH) for t in (table.credit, table.licence))
    entry = run.earlier(table.key)
    if entry is None:
        stored = make_table(
            actor=actor,
            source=table.source,
            title=table.title,
            notes=table.notes,
            visibility=Visibility.PLAYERS if run.is_on(_SHARE.key) else Visibility.GM,
            credit=credit,
            licence=licence,
        )
        run.created(stored.entry, table.key)
    elif run.should_update(entry):
        before = RandomTable.objects.find(actor, entry.uid)
        stored = edit_table(
            actor=actor,
            uid=entry.uid,
            source=table.source,
            credit=credit or before.credit,
            licence=licence or before.licence,
        )
        for name, value in {"title": table.title, "body": table.notes}.items():
            if value and value != getattr(entry, name):
                edit_entry(actor=actor, uid=entry.uid, field=name, value=value)
    else:
        return None
    for warning in [*table.warnings, *stored.warnings]:
        run.report.warn(table.file, warning, place_of(table.title))
    return stored


def _link(
    actor: Member, run: Run, tables: Sequence[IncomingTable], saved: Mapping[str, RandomTable]
) -> None:
    """Once all exist, so that a row rolls on its own neighbour and not on an older namesake."""
    keys_by_title = {name_key(table.title): table.key for table in reversed(tables)}
    shelf = Shelf(actor)
    for table in (table for table in tables if table.key in saved):
        stored, links = saved[table.key], {}
        for name in dict.fromkeys(n for row in stored.rows for n in table_names(row["text"])):
            key = table.rolls_on.get(name) or keys_by_title.get(name_key(name), "")
            if target := saved[key].entry if key in saved else run.earlier(key):
                links[name_key(name)] = target.uid
            elif shelf.named(name) is None:
                warning = f"It rolls on “{name}”, but no table has that name yet."
                run.report.warn(table.file, warning, place_of(table.title))
        if links:
            stored.links |= links
            stored.save(update_fields=["links"])
