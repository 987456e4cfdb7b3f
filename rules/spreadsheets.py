"""CSV that a spreadsheet shows as text, whatever people have typed into it."""

import csv
import io
import re
from collections.abc import Iterable

# Where a spreadsheet splits on semicolons, what follows one starts a cell too.
_START = r"^ *|[;\t\r\n]"
_FORMULA = re.compile(rf"({_START})(?='*\"?[-=+@＝＋－＠])")
_GUARDED = re.compile(rf"({_START})'(?='*\"?[-=+@＝＋－＠])")


def write_csv(rows: Iterable[Iterable[str]]) -> str:
    """With a byte-order mark, without which Excel misreads accents."""
    text = io.StringIO()
    csv.writer(text).writerows([_FORMULA.sub(r"\1'", cell) for cell in row] for row in rows)
    return f"\ufeff{text.getvalue()}"


def as_typed(cell: str) -> str:
    """Without the apostrophes that `write_csv` puts before what could be a formula."""
    return _GUARDED.sub(r"\1", cell) if "'" in cell else cell
