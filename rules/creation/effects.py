"""The changes that a step stores. They hold results, never formulas, so replay needs no dice."""

from typing import Annotated, Literal

from pydantic import Field

from rules.rulesets import Group, RecordKind
from rules.rulesets.base import Frozen
from rules.sheets import Record


class Rename(Frozen):
    kind: Literal["rename"] = "rename"
    name: str


class Age(Frozen):
    kind: Literal["age"] = "age"
    years: int


class Earn(Frozen):
    kind: Literal["earn"] = "earn"
    money: int


class Gain(Frozen):
    kind: Literal["gain"] = "gain"
    group: Group
    key: str
    amount: int


class Remember(Frozen):
    """Adds a record to the sheet, in place of any of that kind with the same name."""

    kind: Literal["remember"] = "remember"
    under: RecordKind
    record: Record


class Become(Frozen):
    """Sets all that the sheet has of a characteristic."""

    kind: Literal["become"] = "become"
    characteristic: str
    options: tuple[str, ...]


class Specialise(Frozen):
    kind: Literal["specialise"] = "specialise"
    skill: str
    specialty: str


class Die(Frozen):
    kind: Literal["die"] = "die"


class Wish(Frozen):
    """Keywords that sway the rolls to come."""

    kind: Literal["wish"] = "wish"
    keywords: tuple[str, ...]


class Choose(Frozen):
    """Makes an option its table's current one. `offered` marks one of the campaign's.

    Such a one has `values` of its own, and takes the rest from the row that it is `like`.
    """

    kind: Literal["choose"] = "choose"
    table: str
    option: str
    name: str
    tags: tuple[str, ...] = ()
    offered: str | None = None
    like: str | None = None
    values: dict[str, int | str] = {}


class Count(Frozen):
    """Bookkeeping for the lifepath's formulas. It never shows on the sheet."""

    kind: Literal["count"] = "count"
    counter: str
    amount: int


SheetEffect = Rename | Age | Earn | Gain | Remember | Become | Specialise | Die
Effect = Annotated[SheetEffect | Choose | Count | Wish, Field(discriminator="kind")]
