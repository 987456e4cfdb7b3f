"""Rolling on a table, and on whatever its row calls for."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from itertools import accumulate
from typing import Any, Protocol

from rules.dice import DiceSource, Roll, formula
from rules.errors import RulesError
from rules.tables._dice import formula_of, totals_of
from rules.tables._limits import MAX_DEPTH, MAX_NESTED_ROLLS, MAX_ROW_LENGTH
from rules.tables._marks import PIECE, Marks, read_marks, table_names
from rules.tables._table import Row, Table

_MOST_TRIES = 100
_LONGEST_RESULT = 4 * MAX_ROW_LENGTH


class Source(Protocol):
    """A table, and what its rows can name. `key` tells it from every other table."""

    @property
    def key(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def table(self) -> Table: ...
    def linked(self, name: str) -> "Source | None": ...
    def words(self, key: str) -> Sequence[str]: ...


@dataclass(frozen=True)
class TableRoll:
    """`text` is Markdown. `working` has a line for each further roll, and names other tables."""

    total: int
    groups: list[dict[str, Any]]
    row: Row
    text: str
    truth: bool | None
    note: str
    severity: int
    foes: tuple[tuple[str, int], ...]
    working: tuple[str, ...]
    warnings: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def roll_table(
    source: Source,
    dice: DiceSource,
    *,
    modifier: int = 0,
    total: int | None = None,
    avoiding: Collection[str] = (),
) -> TableRoll:
    """`total` is that of real dice. Rows whose text is in `avoiding` come up last of all."""
    table = source.table
    if total is None:
        roll, total, row = _pick(table, dice, modifier, avoiding)
        groups = [group.to_json() for group in roll.groups] if roll else []
    else:
        if total not in totals_of(table.dice):
            raise RulesError(f"{table.dice} cannot give {total}.")
        total, groups = total + modifier, []
        if (found := table.row_at(total)) is None:
            raise RulesError(f"No row holds {total}. Roll again.")
        row = found
    roller = _Roller(dice)
    text = roller.result(source, row, depth=0)
    verdict = next((marks for marks in roller.marks if marks.truth is not None), Marks(""))
    return TableRoll(
        total=total,
        groups=groups,
        row=row,
        text=text[:1].upper() + text[1:] if PIECE.match(row.text) else text,
        truth=verdict.truth,
        note=verdict.note,
        severity=max(marks.severity or 0 for marks in roller.marks),
        foes=tuple((+roller.foes).items()),
        working=tuple(roller.working),
        warnings=tuple(dict.fromkeys(roller.warnings)),
    )


def _pick(
    table: Table, dice: DiceSource, modifier: int = 0, avoiding: Collection[str] = ()
) -> tuple[Roll | None, int, Row]:
    rows = [row for row, chance in zip(table.rows, table.chances, strict=True) if chance]
    fresh = [row for row in rows if row.text not in avoiding]
    for _ in range(_MOST_TRIES):
        roll = formula_of(table.dice).roll({}, dice)
        row = table.row_at(roll.total + modifier)
        if row and not (fresh and row.text in avoiding):
            return roll, roll.total + modifier, row
    # The table is nearly all gaps, so draw from what is left, by its chances.
    wanted = set(fresh or rows)
    totals = [total for total, number in table.row_numbers.items() if table.rows[number] in wanted]
    bounds = list(accumulate(totals_of(table.dice)[total] for total in totals))
    total = totals[bisect_left(bounds, bounds[-1] * (dice.roll(10_000) / 10_000))]
    return None, total, table.rows[table.row_numbers[total]]


class _Roller:
    def __init__(self, dice: DiceSource) -> None:
        self._dice = dice
        self._rolls = self._length = 0
        self.marks: list[Marks] = []
        self.foes: Counter[str] = Counter()
        self.working: list[str] = []
        self.warnings: list[str] = []

    def result(self, source: Source, row: Row, depth: int) -> str:
        self.marks.append(marks := read_marks(row.text))
        return self._filled(source, marks.text, depth)

    def _filled(self, source: Source, text: str, depth: int) -> str:
        self._length += len(text)
        return PIECE.sub(lambda piece: self._piece(source, piece, depth), text)

    def _piece(self, source: Source, piece: re.Match[str], depth: int) -> str:
        try:
            if piece["foe"]:
                count = self._number(piece["count"] or "1")
                self.foes[piece["foe"]] += count
                return f"{count} {piece['label']}" if piece["count"] else piece["label"]
            if piece["table"] and (other := source.linked(piece["table"].strip())):
                times = range(self._number(piece["times"] or "1"))
                return "; ".join(self._nested(other, depth + 1) for _ in times)
            if piece["words"] and (words := source.words(piece["words"])):
                self._go_deeper(depth + 1)
                return self._filled(source, words[self._dice.roll(len(words)) - 1], depth + 1)
            if dice := piece["dice"] or piece["bracketed"]:
                return f"{self._number(dice):,}"
        except RulesError as error:
            self.warnings.append(str(error))
        return piece[0]

    def _nested(self, source: Source, depth: int) -> str:
        self._go_deeper(depth)
        _, total, row = _pick(source.table, self._dice)
        self.working.append(f"{source.name}: {total}")
        return self.result(source, row, depth)

    def _go_deeper(self, depth: int) -> None:
        self._rolls += 1
        if depth > MAX_DEPTH:
            raise RulesError(f"Tables can be nested {MAX_DEPTH} deep at most, so this stops there.")
        if self._rolls > MAX_NESTED_ROLLS or self._length > _LONGEST_RESULT:
            raise RulesError(
                f"One result can take {MAX_NESTED_ROLLS} further rolls and {_LONGEST_RESULT:,} "
                "characters at most, so this stops there."
            )

    def _number(self, text: str) -> int:
        if text.isdecimal():
            return int(text)
        if len(self.working) > 2 * MAX_NESTED_ROLLS:
            raise RulesError("This result has too many dice, so some were left unrolled.")
        notation = re.sub("[x×]", "*", text.lower()).replace(",", "").replace("−", "-")
        total = formula(notation).roll({}, self._dice).total
        self.working.append(f"{text} = {total:,}")
        return total


def never_finishes(source: Source) -> bool:
    """Whether every row leads round a circle of tables. A row that says "roll twice" does not."""
    needs: dict[str, list[set[str]]] = {}
    waiting = [source]
    while waiting:
        each = waiting.pop()
        if each.key not in needs:
            rows = [
                [other for name in table_names(row.text) if (other := each.linked(name))]
                for row, chance in zip(each.table.rows, each.table.chances, strict=True)
                if chance
            ]
            needs[each.key] = [{other.key for other in row} for row in rows]
            waiting += [other for row in rows for other in row]
    finish: set[str] = set()
    while more := {k for k in needs.keys() - finish if any(row <= finish for row in needs[k])}:
        finish |= more
    return source.key not in finish
