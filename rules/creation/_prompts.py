"""What a page shows for one decision, and what it sends back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import ClassVar, Final, NamedTuple


class _Roll(Enum):
    FOR_ME = "roll it for me"


ROLL_FOR_ME: Final = _Roll.FOR_ME

Answer = str | Mapping[str, int] | _Roll
"""An option's key for a pick, amounts by item key for a spend, a text, or `ROLL_FOR_ME`."""


@dataclass(frozen=True)
class Offer:
    """Something of the campaign's that a character can choose. `ref` comes back unchanged.

    It grants what the table's row `like` does, with these `values` in place of the row's.
    """

    ref: str
    name: str
    description: str = ""
    tags: tuple[str, ...] = ()
    like: str | None = None
    values: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Offers:
    """Where a list is empty, the ruleset's own table stands in."""

    homeworlds: tuple[Offer, ...] = ()
    birthplaces: tuple[Offer, ...] = ()


NO_OFFERS: Final = Offers()


@dataclass(frozen=True)
class Chance:
    """The exact odds of a roll that follows a choice, such as "Promotion", 0.58."""

    label: str
    probability: float


@dataclass(frozen=True)
class PickOption:
    """`grants` are phrases such as "Mechanics +3", and `opens` are names of skills.

    `closed` is the reason why it cannot be taken, or empty.
    """

    key: str
    label: str
    description: str
    grants: tuple[str, ...]
    opens: tuple[str, ...]
    odds: Chance | None
    closed: str
    given: bool


class SpendItem(NamedTuple):
    """An amount is added to `current`. `costs` maps each allowed amount to its cost in all.

    A negative cost is a refund. `closed` says why it cannot be taken, and `excludes` has the keys
    of the items that it cannot go with.
    """

    key: str
    label: str
    description: str
    current: int
    costs: Mapping[int, int]
    closed: str = ""
    excludes: tuple[str, ...] = ()

    @property
    def minimum(self) -> int:
        return min(self.costs)

    @property
    def maximum(self) -> int:
        return max(self.costs)


@dataclass(frozen=True)
class _Heading:
    key: str
    stage: str
    title: str
    help: str


@dataclass(frozen=True)
class PickPrompt(_Heading):
    shape: ClassVar[str] = "pick"
    options: tuple[PickOption, ...]


@dataclass(frozen=True)
class SpendPrompt(_Heading):
    """An item left out of the answer gets its minimum, and at `most` so many can be taken.

    With a `pattern` such as (3, 2, 2), the amounts above 0 must be exactly those.
    """

    shape: ClassVar[str] = "spend"
    budget: int
    unit: str
    items: tuple[SpendItem, ...]
    pattern: tuple[int, ...]
    must_spend_all: bool = True
    refund_limit: int = 0
    most: int | None = None


@dataclass(frozen=True)
class TextPrompt(_Heading):
    shape: ClassVar[str] = "text"
    max_length: int


Prompt = PickPrompt | SpendPrompt | TextPrompt
"""Each has `shape`, `key`, `stage`, `title` and `help`, and accepts `ROLL_FOR_ME`."""
