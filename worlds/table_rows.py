"""A table's rows as a page shows them to one viewer."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.utils.safestring import SafeString

from campaigns.markdown import render_markdown
from campaigns.models import Member
from rules.tables import Table, foe_keys, in_words, read_marks, table_names
from worlds.tables import AnyTable

Finder = Callable[[str], AnyTable | None]
_MOST_NAMED = 10


@dataclass(frozen=True)
class RowView:
    """The truth and the note are blank for all but a GM, and the chance if odds are hidden."""

    span: str
    html: SafeString
    chance: float | None
    share_of_likeliest: float
    severity: int | None
    truth: bool | None
    note: str


def row_views(
    viewer: Member, table: Table, linked: Finder, numbers: Iterable[int]
) -> list[RowView]:
    urls: dict[str, str] = {}

    def as_link(name: str) -> str:
        other = linked(name)
        if other is None or not (other.entry or viewer.is_gm):
            return f"[[{name}]]"
        urls[other.key] = other.url
        label = other.name.translate(str.maketrans("[]|", "()/"))
        return f"[[{other.key}|{label}]]"

    likeliest, views = max(table.chances), []
    for number in numbers:
        row, chance = table.rows[number], table.chances[number]
        marks = read_marks(row.text)
        views.append(
            RowView(
                span=row.span.replace("-", "–") if row.low >= 0 else row.span,
                html=render_markdown(in_words(marks.text, as_link), urls),
                chance=chance if viewer.sees_odds else None,
                share_of_likeliest=chance / likeliest,
                severity=marks.severity,
                truth=marks.truth if viewer.is_gm else None,
                note=marks.note if viewer.is_gm else "",
            )
        )
    return views


def loose_ends(gm: Member, table: Table, linked: Finder) -> list[str]:
    """Warnings about the tables and foes that its rows name, and that the campaign lacks."""
    stock = gm.campaign.ruleset.stock
    missing = {
        f"Row {row} rolls on “{name}”, but no table has that name yet."
        for row in table.rows
        for name in table_names(row.text)
        if linked(name) is None
    } | {
        f"Row {row} names the foe “{key}”, which is not among the ruleset’s stock."
        for row in table.rows
        for key in foe_keys(row.text)
        if key not in stock
    }
    return sorted(missing)[:_MOST_NAMED]
