"""A table as a value: its dice, its rows, the chance of each, and its faults."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import groupby, islice
from textwrap import shorten
from typing import Any, Self

from rules.errors import RulesError
from rules.tables._dice import dice_implied_by, dice_named_in, flat_die, totals_of
from rules.tables._limits import MAX_ROW_LENGTH, MAX_ROWS, MAX_WARNINGS
from rules.tables._marks import in_words, read_marks, renamed, split_weight
from rules.tables._spans import Span, span_in_cell, with_zeros_read


@dataclass(frozen=True)
class Row:
    low: int
    high: int
    text: str

    @property
    def span(self) -> str:
        return _span_text(self.low, self.high)

    def __str__(self) -> str:
        words = in_words(read_marks(self.text).text, str).replace("*", "")
        return f"{self.span} “{shorten(words, 32, placeholder='…')}”"


@dataclass(frozen=True)
class Table:
    """Rows are in rising order. Of two that overlap the first wins, and a gap is rolled again."""

    dice: str
    rows: tuple[Row, ...]

    def __post_init__(self) -> None:
        check_size(len(self.rows))
        if long := next((row for row in self.rows if len(row.text) > MAX_ROW_LENGTH), None):
            raise RulesError(f"Row {long} is past the limit of {MAX_ROW_LENGTH:,} characters.")

    @cached_property
    def row_numbers(self) -> Mapping[int, int]:
        """For each total that the dice can give and a row holds, that row's place in `rows`."""
        found: dict[int, int] = {}
        totals, start = list(totals_of(self.dice)), 0
        for number, row in enumerate(self.rows):
            end = bisect_right(totals, row.high)
            found |= dict.fromkeys(totals[max(start, bisect_left(totals, row.low)) : end], number)
            start = max(start, end)
        return found

    @cached_property
    def chances(self) -> tuple[float, ...]:
        shares, totals = [0.0] * len(self.rows), totals_of(self.dice)
        for total, number in self.row_numbers.items():
            shares[number] += totals[total]
        whole = math.fsum(shares) or 1
        return tuple(share / whole for share in shares)

    def row_at(self, total: int) -> Row | None:
        """A total beyond either end, which a modifier can give, takes the row at that end."""
        if total in totals_of(self.dice):
            return self.rows[self.row_numbers[total]] if total in self.row_numbers else None
        held = min(max(total, self.rows[0].low), max(row.high for row in self.rows))
        return next((row for row in self.rows if row.low <= held <= row.high), None)

    def faults(self) -> list[str]:
        found = (fault for kind in (self._overlaps, self._gaps, self._strays) for fault in kind())
        faults = list(islice(found, MAX_WARNINGS))
        if more := sum(1 for _ in found):
            faults.append(f"There are {more:,} more faults like these.")
        return faults

    def _overlaps(self) -> Iterator[str]:
        widest = self.rows[0]
        for row in self.rows[1:]:
            if row.low <= widest.high:
                shared = _span_text(row.low, min(row.high, widest.high))
                yield f"Rows {widest} and {row} overlap at {shared}. The first of them wins."
            widest = max(widest, row, key=lambda each: each.high)

    def _gaps(self) -> Iterator[str]:
        lows = [row.low for row in self.rows]
        for is_held, run in groupby(totals_of(self.dice), self.row_numbers.__contains__):
            if not is_held:
                totals = list(run)
                after = bisect_right(lows, totals[0])
                sides = self.rows[max(0, after - 1) : after + 1]
                where = (
                    "between rows" if len(sides) == 2 else "after row" if after else "before row"
                )
                yield (
                    f"There is a gap at {_span_text(totals[0], totals[-1])}, {where} "
                    f"{' and '.join(map(str, sides))}. Such a roll is made again."
                )

    def _strays(self) -> Iterator[str]:
        totals = list(totals_of(self.dice))
        for row in self.rows:
            if bisect_left(totals, row.low) == bisect_right(totals, row.high):
                yield f"Row {row} cannot come up on {self.dice} without a modifier."

    def to_json(self) -> dict[str, Any]:
        return {"dice": self.dice, "rows": [asdict(row) for row in self.rows]}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(data["dice"], tuple(Row(**row) for row in data["rows"]))


def check_size(rows: int) -> None:
    if not rows:
        raise RulesError("There are no rows here. Put each result on a line of its own.")
    if rows > MAX_ROWS:
        raise RulesError(f"A table can have {MAX_ROWS:,} rows at most, and this has {rows:,}.")


def spanned_table(dice: str | None, rows: Sequence[tuple[Span, str]]) -> Table:
    """With no `dice`, they are worked out from the spans."""
    check_size(len(rows))
    spans = with_zeros_read([span for span, _ in rows])
    dice = dice or dice_implied_by(spans)
    if dice in ("d66", "d666") and min(span.low for span in spans) < 10:
        dice = f"1d({dice[1:]})"
    if dice in ("1d10", "1d100") and min(span.low for span in spans) == 0:
        dice += "-1"
    lowest, *_, highest = 2 * list(totals_of(dice))
    closed = [
        Row(
            min(span.low, lowest) if span.is_open_below else span.low,
            max(span.high, highest) if span.is_open_above else span.high,
            text,
        )
        for span, (_, text) in zip(spans, rows, strict=True)
    ]
    return Table(dice, tuple(sorted(closed, key=lambda row: row.low)))


def ranged_table(dice: str | None, rows: Mapping[str, str]) -> Table:
    """From texts by their ranges, as in `{"1-3": "Rain"}`."""
    named = dice_named_in(dice) if dice else (None, "")
    if named is None or named[1]:
        raise RulesError(f"A table is rolled with plain dice, such as 2d6 or d66, not “{dice}”.")
    spanned = []
    for typed, text in rows.items():
        span = span_in_cell(typed)
        if span is None:
            raise RulesError(f"“{typed}” is not a range, such as 7, 2-5 or 11+.")
        spanned.append((span, text))
    return spanned_table(named[0], spanned)


def weighted_table(texts: Sequence[str]) -> Table:
    """Each is as likely as the next, unless it is marked `(weight 3)`. Weight 0 leaves it out."""
    weighted = [(weight, text) for weight, text in map(split_weight, texts) if weight]
    check_size(len(weighted))
    unit = math.gcd(*(weight for weight, _ in weighted))
    rows, top = [], 0
    for weight, text in weighted:
        rows.append(Row(top + 1, top + weight // unit, text))
        top = rows[-1].high
    if top > MAX_ROWS:
        raise RulesError(f"The weights can add up to {MAX_ROWS:,} at most, and these make {top:,}.")
    return Table(flat_die(top), tuple(rows))


def with_tables_named(table: Table, name_of: Callable[[str], str]) -> Table:
    rows = (replace(row, text=renamed(row.text, name_of)) for row in table.rows)
    return Table(table.dice, tuple(rows))


def _span_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"
