"""The controls of a form. Each reads part of an item as text, and writes it back."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, ClassVar

from django.core.exceptions import ValidationError

from accounts.text import clean_number
from play.rule_forms.shelves import Item, Path, put, value_at
from rules.rulesets import Named

Cells = list[tuple[str, ...]]
"""What a control holds, as typed: rows of columns. A single box is one row of one."""

Choices = Mapping[str, Mapping[str, str]]
"""Labels by value, under headings. The heading may be blank."""

_LARGEST = 10**9


@dataclass(frozen=True)
class Column:
    label: str
    choices: Choices | None = None
    is_wide: bool = False

    @property
    def labels(self) -> dict[str, str]:
        return {k: label for group in (self.choices or {}).values() for k, label in group.items()}


@dataclass(frozen=True)
class Control:
    """`name` is also the dotted path of the item's field. A new item starts with `suggested`."""

    name: str
    label: str
    help: str = ""
    _: KW_ONLY
    required: bool = False
    suggested: Cells = field(default_factory=list)
    widget: ClassVar[str]

    @property
    def path(self) -> Path:
        return tuple(self.name.split("."))

    @property
    def columns(self) -> Sequence[Column]:
        raise NotImplementedError

    def read(self, item: Item) -> Cells:
        raise NotImplementedError

    def write(self, item: Item, cells: Cells) -> None:
        """Called only if the cells differ from what `read` gave. Raises ValidationError."""
        raise NotImplementedError

    def check(self, item: Item, before: Item) -> None:
        """Called after every write of the form, for a rule that spans several controls."""

    def holds(self, place: str) -> bool:
        """Whether a mistake at this dotted place in the item belongs beside this control."""
        return f"{place}.".startswith(f"{self.name}.")


@dataclass(frozen=True, kw_only=True)
class Box(Control):
    """One value: typed, or picked from `choices`."""

    choices: Choices | None = None
    parse: Callable[[str], object] = str
    show: Callable[[Any], str] = str
    widget = "box"

    @property
    def columns(self) -> Sequence[Column]:
        return [Column(self.label, self.choices)]

    def read(self, item: Item) -> Cells:
        value = value_at(item.fields, self.path)
        return [] if value in (None, "") else [(self.show(value),)]

    def write(self, item: Item, cells: Cells) -> None:
        put(item.fields, self.path, self.parse(cells[0][0]) if cells else None)


class Paragraph(Box):
    widget = "paragraph"


@dataclass(frozen=True, kw_only=True)
class Ticks(Control):
    """Any number of the `choices`. They start folded away, unless it `is_main`."""

    choices: Choices
    is_main: bool = False
    widget = "ticks"

    @property
    def columns(self) -> Sequence[Column]:
        return [Column(self.label, self.choices)]

    def held(self, item: Item) -> list[str]:
        return value_at(item.fields, self.path) or []

    def hold(self, item: Item, values: list[str]) -> None:
        put(item.fields, self.path, values)

    def read(self, item: Item) -> Cells:
        held = self.held(item)
        return [(value,) for value in self.columns[0].labels if value in held]

    def write(self, item: Item, cells: Cells) -> None:
        ticked, offered = [value for (value,) in cells], self.columns[0].labels
        kept = [value for value in self.held(item) if value in ticked or value not in offered]
        self.hold(item, list(dict.fromkeys(kept + ticked)))


@dataclass(frozen=True, kw_only=True)
class Amounts(Control):
    """Rows of one of the `choices` and an amount."""

    choices: Choices
    parse: Callable[[str], object]
    show: Callable[[object], str] = str
    widget = "rows"

    @property
    def columns(self) -> Sequence[Column]:
        return [Column("What", self.choices, is_wide=True), Column("Amount")]

    def place_of(self, choice: str) -> Path:
        return (*self.path, choice)

    def read(self, item: Item) -> Cells:
        found = {key: value_at(item.fields, self.place_of(key)) for key in self.columns[0].labels}
        return [(key, self.show(amount)) for key, amount in found.items() if amount is not None]

    def write(self, item: Item, cells: Cells) -> None:
        labels, before = self.columns[0].labels, {row[0]: row[1] for row in self.read(item)}
        picked = [key for key, _ in cells]
        for key, amount in cells:
            if picked.count(key) > 1:
                raise ValidationError(f"{labels[key]} is here twice.")
            if not amount:
                raise ValidationError(f"{labels[key]} needs an amount.")
            if amount != before.get(key):
                put(item.fields, self.place_of(key), self.parse(amount))
        for key in before.keys() - picked:
            put(item.fields, self.place_of(key), None)


def whole_number(lowest: int = -_LARGEST, highest: int = _LARGEST) -> Callable[[str], int]:
    return lambda typed: clean_number(typed, "This", lowest, highest)


def decimal(typed: str) -> float:
    try:
        number = float(typed)
    except ValueError:
        number = math.nan
    if not 0 <= number <= _LARGEST:
        raise ValidationError("This must be a number from 0 up, such as 2 or 0.5.")
    return number


def without_point_zero(number: object) -> str:
    return str(number).removesuffix(".0")


def names_of(content: Mapping[str, Named], prefix: str = "") -> dict[str, str]:
    return {f"{prefix}{key}": item.name for key, item in content.items()}
