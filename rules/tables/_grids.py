"""Tables laid out in columns: Markdown, or cells from a spreadsheet."""

import csv
import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from rules.spreadsheets import as_typed
from rules.tables._draft import Draft, filled, is_blank, names_a_roll, plain
from rules.tables._spans import Span, links, run_on, span_at_start, span_in_cell

_DELIMITERS = "\t|;,"
_PIPE = re.compile(r"(?<!\\)\|(?![^\[\]|]{1,200}\]\])")
_WEIGHT_LABEL = re.compile(r"weights?|wt\.?|chances?|odds|frequency|probability", re.IGNORECASE)
_TRUTH_LABEL = re.compile(r"truth|true\??|t/f|true/false|true or false\??", re.IGNORECASE)
_WEIGHT = re.compile(r"(\d{1,6})(?:[.,](\d{1,2}))? ?%?")
_MOST_COLUMNS = 40


@dataclass(frozen=True)
class _Record:
    line: int
    cells: list[str]

    @property
    def width(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)

    def is_empty_row(self, numeric: list[int]) -> bool:
        return len(self.cells) > self.width == 1 and any(_is_number(self.cell(c)) for c in numeric)

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


def read_grid(lines: list[str]) -> Draft | None:
    """None if the text is not in columns."""
    grids = [_Grid(lines, mark) for mark in _DELIMITERS if any(mark in line for line in lines)]
    best = max(grids, key=lambda grid: grid.strength, default=None)
    if best is None or not best.strength:
        return None
    # A stray comma after a number does not make columns of a numbered list.
    numbered = sum(1 for line in lines if span_at_start(line.strip()))
    return best.draft() if 2 * best.strength > numbered or best.header else None


def _records(lines: list[str], delimiter: str) -> list[_Record]:
    if delimiter == "|":
        split = (_PIPE.split(line.strip().removeprefix("|")) for line in lines)
        return [
            _Record(number, [cell.replace("\\|", "|") for cell in cells])
            for number, cells in enumerate(split, 1)
        ]
    spaced_quote = re.compile(f'{delimiter} +"')
    tidy = [spaced_quote.sub(f'{delimiter}"', line).rstrip(" ") + "\n" for line in lines]
    reader = csv.reader(tidy, delimiter=delimiter, strict=True)
    try:
        return [_Record(reader.line_num, list(map(as_typed, cells))) for cells in reader]
    except csv.Error:
        # Its quotation marks are part of the text.
        return [_Record(number, line.split(delimiter)) for number, line in enumerate(lines, 1)]


class _Grid:
    def __init__(self, lines: list[str], delimiter: str) -> None:
        self._delimiter = delimiter
        self._records = [each for each in _records(lines, delimiter) if filled(each.cells)]
        wide = [record for record in self._records if record.width > 1]
        counts = Counter(
            column
            for record in wide
            for column, cell in enumerate(record.cells[:_MOST_COLUMNS])
            if span_in_cell(cell) or (cell.strip().endswith("%") and _weight(cell))
        )
        most = max(counts.values(), default=0)
        numeric = sorted(column for column, count in counts.items() if 2 * count > most)
        first = next((r for r in wide if any(_is_number(r.cell(c)) for c in numeric)), None)
        self._start = self._records.index(first) if first else 0
        while self._start > 1 and self._records[self._start - 1].is_empty_row(numeric):
            self._start -= 1
        before = self._records[self._start - 1] if self._start else None
        self.header = self._as_header(before, numeric) if before else []
        self._column = min(numeric, key=self._unlikeliness, default=0)
        self.strength = most if most > 1 or self.header or len(self._records) == 1 else 0
        # A number after a comma in running text is not a column.
        is_bare = self._column and not self.header and most < len(self._records) - 1
        if is_bare and any(record.cell(0) for record in wide):
            self.strength = 0

    def _as_header(self, record: _Record, numeric: list[int]) -> list[str]:
        cells = [plain(cell) for cell in record.cells]
        if len(cells) < 2 or any(len(cell) > 60 for cell in cells):
            return []
        labels = [cells[column] for column in numeric if column < len(cells)]
        is_known = any(names_a_roll(cell) or _WEIGHT_LABEL.fullmatch(cell) for cell in labels)
        is_prose = self._delimiter in ",;" and record.cells[1].startswith(" ")
        is_padded_title = len(filled(cells)) == 1 and cells[0]
        return cells if is_known or not (is_prose or is_padded_title) else []

    def _label(self, column: int) -> str:
        return self.header[column] if column < len(self.header) else ""

    def _spans(self, column: int) -> list[Span]:
        found = (span_in_cell(record.cell(column)) for record in self._records[self._start :])
        return [span for span in found if span]

    def _unlikeliness(self, column: int) -> tuple[bool, bool, bool, int]:
        label, spans = self._label(column), self._spans(column)
        has_ranges = any(not span.is_plain for span in spans)
        return not names_a_roll(label), not has_ranges, not _WEIGHT_LABEL.fullmatch(label), column

    def draft(self) -> Draft:
        above = self._records[: self._start - bool(self.header)]
        draft = Draft(header=self.header, above=[self._as_line(record) for record in above])
        body = [r for r in self._records[self._start :] if not self._repeats_header(r)]
        label, spans = self._label(self._column), self._spans(self._column)
        is_said = _WEIGHT_LABEL.fullmatch(label) or body[0].cell(self._column).endswith("%")
        are_ranges = names_a_roll(label) or any(not span.is_plain for span in spans)
        rise = all(a.low < b.low for a, b in pairwise(spans)) and not self._column
        if is_said and all(span.is_plain for span in spans):
            self._read_weights(draft, body)
        elif are_ranges or rise or run_on(sorted(spans, key=lambda span: span.low)):
            self._read_ranges(draft, body)
        else:
            draft.warnings.append(
                "The numbers do not count upwards, so they were read as weights. "
                "If they are rolls, name the dice above them."
            )
            self._read_weights(draft, body)
        return draft

    def _repeats_header(self, record: _Record) -> bool:
        is_row = _is_number(record.cell(self._column))
        return not is_row and [plain(cell) for cell in record.cells] == self.header

    def _read_weights(self, draft: Draft, body: list[_Record]) -> None:
        for record in body:
            weight = _weight(record.cell(self._column))
            if weight is None:
                draft.warnings.append(f"Line {record.line} has no weight, and was left out.")
            elif text := self._text(record, range(len(record.cells)), self._column):
                draft.texts.append(f"{text} (weight {weight})")

    def _read_ranges(self, draft: Draft, body: list[_Record]) -> None:
        between: list[_Record] = []
        starts, last_line = self._side_by_side(), 0
        for record in body:
            is_apart = between or record.line > last_line + 1
            rows = self._rows_in(record, starts) or ([] if is_apart else self._typed_in(record))
            if rows and is_apart and draft.starts_again(rows[0][0]):
                draft.stop_at(record.line)
                return
            if rows:
                draft.warnings += [
                    f"Line {each.line} has no number, and was left out: “{self._as_line(each)}”"
                    for each in between
                ]
                draft.rows += rows
                between = []
            elif not record.cell(self._column) and not between and draft.rows:
                draft.continue_row(self._as_line(record))
            else:
                between.append(record)
            last_line = record.line
        draft.below = [self._as_line(record) for record in between]

    def _side_by_side(self) -> list[int]:
        """The columns of ranges. A book often prints a table's second half beside its first."""
        starts = [self._column]
        width = min(_MOST_COLUMNS, max(len(record.cells) for record in self._records))
        for column in range(self._column + 2, width):
            spans = self._spans(column)
            if spans and links([*self._spans(starts[-1])[-1:], spans[0]]) and run_on(spans):
                starts.append(column)
        return starts

    def _rows_in(self, record: _Record, starts: list[int]) -> list[tuple[Span, str]]:
        rows = []
        edges = pairwise([0, *starts[1:], len(record.cells)])
        for column, (left, right) in zip(starts, edges, strict=True):
            if span := span_in_cell(record.cell(column)):
                text = self._text(record, range(left, right), column)
                rows.append((replace(span, is_plain=False), text))
        return rows

    def _typed_in(self, record: _Record) -> list[tuple[Span, str]]:
        """A row that was added by hand, without the delimiter."""
        row = span_at_start(self._as_line(record)) if len(record.cells) == 1 else None
        return [row] if row else []

    def _text(self, record: _Record, columns: range, number_column: int) -> str:
        written = [c for c in columns if c != number_column and record.cell(c)]
        # Beside words, a dash only fills an empty cell. Alone, it is the result.
        kept = [c for c in written if not is_blank(record.cell(c))] or written[:1]
        if self._delimiter in ",;" and len(filled(self.header)) < 3:
            return self._delimiter.join(record.cells[column] for column in kept).strip()
        words, marks = [], []
        for column in kept:
            label, cell = self._label(column), record.cell(column)
            if _TRUTH_LABEL.fullmatch(label) and cell[0].lower() in "ty1fn0":
                marks.append("(true)" if cell[0].lower() in "ty1" else "(false)")
            elif label.lower() == "severity" and cell.isdecimal():
                marks.append(f"(severity {cell})")
            elif not (_WEIGHT_LABEL.fullmatch(label) and _weight(cell) is not None):
                words.append(cell)
        return " ".join([" · ".join(words), *marks])

    def _as_line(self, record: _Record) -> str:
        joint = self._delimiter if self._delimiter in ",;" else " "
        return joint.join(cell for cell in record.cells if cell.strip()).strip()


def _is_number(cell: str) -> bool:
    return span_in_cell(cell) is not None or _weight(cell) is not None


def _weight(cell: str) -> int | None:
    """In hundredths, so that 2.5% is whole."""
    match = _WEIGHT.fullmatch(cell.strip())
    return 100 * int(match[1]) + int((match[2] or "").ljust(2, "0")) if match else None
