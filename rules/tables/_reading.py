"""Reads a table as it was pasted or saved, and writes one out to be edited."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from rules.decoding import decoded
from rules.errors import RulesError
from rules.tables._dice import dice_named_in, totals_of
from rules.tables._draft import ROLL_LABEL, Draft, plain
from rules.tables._grids import read_grid
from rules.tables._limits import MAX_BYTES, MAX_ROWS, MAX_WARNINGS
from rules.tables._lists import read_list
from rules.tables._table import Row, Table, check_size, spanned_table, weighted_table

_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff\ud800-\udfff]")
_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -].*\n)*?)+?---\n|\Asep=.\n")
_CODE_FENCE = re.compile(r"(?m)^```\w* *$")
_TWO_D6 = re.compile(r"1?d6 ?; ?1?d6", re.IGNORECASE)
_TWO_D6_ALONE = re.compile(rf"\A{_TWO_D6.pattern}$", re.IGNORECASE | re.MULTILINE)
_NUMBERED_ROW = re.compile(r"(?m)^[| ]*(?:\d+ ?[-–:;.,)|\t]|1[1-6]\b)")
_TWO_D6_RANGE = re.compile(r"(?m)^([| ]*)([1-6]) ?; ?([1-6])(?:[-–]([1-6]))?\b")
_LONGEST_HEADING = 100
_LONGEST_LINE = 20_000
_NO_TITLES = {"result", "results", "text", "entry", "effect", "description", "outcome"}


@dataclass(frozen=True)
class Reading:
    """`notes` are the prose round the table, in Markdown."""

    table: Table
    title: str
    notes: str
    warnings: tuple[str, ...]


def read_file(path: Path) -> Reading:
    try:
        with path.open("rb") as file:
            return read_table(text_of_file(file.read(MAX_BYTES + 1)))
    except OSError as error:
        raise RulesError(f"Cannot read {path}: {error.strerror}.") from None


def text_of_file(data: bytes) -> str:
    _check_bytes(len(data))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise RulesError(
            "This is a workbook or a document, not text. "
            "Copy the table from it and paste that, or save it as CSV."
        )
    text = decoded(data)
    if "\0" in text:
        raise RulesError("This is not text. Save the table as CSV, Markdown or plain text.")
    return text


def read_table(text: str) -> Reading:
    _check_bytes(len(text.encode(errors="replace")))
    lines = _lines(text)
    if len(lines) > 5 * MAX_ROWS:
        check_size(len(lines))
    if long := next((n for n, line in enumerate(lines, 1) if len(line) > _LONGEST_LINE), None):
        raise RulesError(f"Line {long} is past the limit of {_LONGEST_LINE:,} characters.")
    draft = read_grid(lines) or read_list(lines)
    dice = _dice(draft)
    table = _ranged(draft, dice) if draft.rows else _listed(draft, dice)
    if not any(table.chances):
        raise RulesError(f"No row can come up on {table.dice}. Correct the dice above the rows.")
    title, title_line = _title(draft)
    notes = [line for line in draft.above if line != title_line and not _is_header(line)]
    warnings = (*draft.warnings[:MAX_WARNINGS], *table.faults())
    return Reading(table, title, "\n\n".join([*notes, *draft.below]), warnings)


def write_table(table: Table) -> str:
    """Text that reads back as this table. A plain list stays one, so that it is easy to add to."""
    listed = "".join(f"- {row.text}\n" for row in table.rows)
    numbered = f"{table.dice}\n" + "".join(f"{row.span}: {row.text}\n" for row in table.rows)
    cells = ((row.span, row.text.replace('"', '""')) for row in table.rows)
    in_columns = f"{table.dice}\tResult\n" + "".join(f'{span}\t"{text}"\n' for span, text in cells)
    # A heading cannot name every die that rows imply, such as 1d2+10000.
    unheaded = in_columns.replace(table.dice, "Roll", 1)
    layouts = (listed, numbered, in_columns, unheaded)
    return next((text for text in layouts if _reads_as(text, table)), numbered)


def _reads_as(text: str, table: Table) -> bool:
    try:
        return read_table(text).table == table
    except RulesError:
        return False


def _check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise RulesError(f"A table can be {MAX_BYTES // 1_000_000} MB at most.")


def _lines(text: str) -> list[str]:
    text = "\n".join(unicodedata.normalize("NFC", text).splitlines())
    text = _ODD_SPACES.sub(" ", _UNSEEN.sub("", text))
    # Blank lines take its place, so that a warning counts lines as the file does.
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    text = _CODE_FENCE.sub("", text)
    return _as_d66(text).split("\n")


def _as_d66(text: str) -> str:
    """A heading of "d6;d6" means d66. In a row, the same is two rolls."""
    first_row = _NUMBERED_ROW.search(text)
    end = first_row.start() if first_row else 0
    heading, rows = text[:end], text[end:]
    if not _TWO_D6.search(heading):
        return _TWO_D6_ALONE.sub("d66", text)
    rows = _TWO_D6_RANGE.sub(lambda m: f"{m[1]}{m[2]}{m[3]}-{m[2]}{m[4] or m[3]}", rows)
    return _TWO_D6.sub("d66", heading) + rows


def _tidy(text: str) -> str:
    return " ".join(re.sub(r"<br ?/?>", " ", text).split())


def _dice(draft: Draft) -> str | None:
    headings = [line for line in reversed(draft.above) if len(line) <= _LONGEST_HEADING]
    found = (dice_named_in(plain(heading.strip("| "))) for heading in [*draft.header, *headings])
    return next((named[0] for named in found if named), None)


def _ranged(draft: Draft, dice: str | None) -> Table:
    table = spanned_table(dice, [(span, _tidy(text)) for span, text in draft.rows])
    if dates := sum(span.was_date for span, _ in draft.rows):
        draft.warnings.append(
            f"A spreadsheet seems to have turned ranges into dates, {dates} in all. "
            "They were turned back: check them."
        )
    if not any(row.text for row in table.rows):
        raise RulesError("There are numbers here, but no results. Put each beside its number.")
    draft.warnings += [f"Row {row.span} has no text." for row in table.rows if not row.text]
    return table


def _listed(draft: Draft, dice: str | None) -> Table:
    table = weighted_table([_tidy(text) for text in draft.texts])
    if not any(row.text for row in table.rows):
        check_size(0)
    if dice is None or dice == table.dice:
        return table
    totals = totals_of(dice)
    if len(totals) == len(table.rows) == table.rows[-1].high:
        rows = (Row(total, total, row.text) for total, row in zip(totals, table.rows, strict=True))
        return Table(dice, tuple(rows))
    if table.rows[-1].high == len(table.rows):
        draft.warnings.append(
            f"The heading says {dice}, but there are {len(table.rows):,} rows without numbers. "
            f"They are rolled with {table.dice}."
        )
    return table


def _without_dice(line: str) -> str:
    named = dice_named_in(plain(line))
    return named[1] if named else plain(line)


def _is_header(line: str) -> bool:
    """Such as "d6", "2d6 Result" or "Roll Encounter"."""
    first, _, rest = plain(line).partition(" ")
    is_label = ROLL_LABEL.fullmatch(first) and " " not in rest.strip()
    return bool(is_label) or _without_dice(line).lower() in {"", *_NO_TITLES}


def _title(draft: Draft) -> tuple[str, str]:
    """The title, and the line that it came from."""
    short = [
        line
        for line in draft.above
        if len(line) <= _LONGEST_HEADING and not _is_header(line) and not line.startswith("|")
    ]
    with_dice = [line for line in short[:1] if dice_named_in(plain(line))]
    headings = [line for line in short if re.fullmatch(r"#.*|\*\*[^*]+\*\*", line)]
    labels = [cell for cell in draft.header[1:2] if not _is_header(cell)]
    line = next(iter([*with_dice, *reversed(headings), *short, *labels]), "")
    return re.sub(r"(?i)^table ?[-:–—] ?", "", _without_dice(line)).rstrip(":"), line
