"""What the JSON inside a row must be like, and the checks that span a row's fields."""

from typing import Annotated, Any

from django.core.exceptions import ValidationError
from pydantic import AllowInfNan, Field, Strict, StrictInt
from typing_extensions import TypedDict

from campaigns.actions.entries import clean_body
from campaigns.kinds import KINDS
from exchange.archives.parts import Record
from rules.dates import Date
from rules.fights.foes import Foes
from rules.relations import RELATION_KINDS
from rules.tables import Table
from rules.worlds import Hex
from worlds.gods import FEELINGS

Anything = dict[str, Any]
Number = Annotated[float, Strict(), AllowInfNan(False)]
Facts = dict[str, Number | str]
Numbers = dict[str, Annotated[StrictInt, Field(ge=0)]]
Words = dict[str, str]


class Body(TypedDict):
    kind: str
    orbit_au: Annotated[Number, Field(gt=0)]


class TableRow(TypedDict):
    low: StrictInt
    high: StrictInt
    text: str


class Order(TypedDict):
    role: str
    family_name: str
    youngest: StrictInt | None
    oldest: StrictInt | None
    choices: Words


class FoeGroup(TypedDict):
    key: str
    foes: Foes


class Meeting(TypedDict, total=False):
    text: str
    foes: list[tuple[str, StrictInt]]


def check_name(record: Record) -> None:
    _require(record["name"].strip(), "The name cannot be blank.")


def check_entry(record: Record) -> None:
    _require(record["kind"] in KINDS, f"There is no kind of entry called “{record['kind']}”.")
    _require(record["title"].strip(), "The title cannot be blank.")
    clean_body(record["body"])


def check_size(record: Record) -> None:
    _require(record["width"] and record["height"], "A picture has a width and a height.")


def check_system(record: Record) -> None:
    if record["hex"]:
        Hex.parse(record["hex"])


def check_dates(record: Record) -> None:
    for date in filter(None, (record["start"], record["end"])):
        _require(Date.from_stored(date), f"“{date}” is not a date, such as 1425-04-12.")


def check_timeline_event(record: Record) -> None:
    _require(record["start"], "An event has a start.")
    check_dates(record)


def check_relation(record: Record) -> None:
    kind = record["kind"]
    _require(kind in RELATION_KINDS, f"There is no kind of relation called “{kind}”.")
    check_dates(record)


def check_feeling(record: Record) -> None:
    _require(record["value"] in FEELINGS, "The value runs from −3 to 3.")


def check_table(record: Record) -> None:
    table = Table.from_json(record)
    _require(any(table.chances), f"No row can come up on {table.dice}.")


def check_tracker(record: Record) -> None:
    runners, progress = record["runners"], record["progress"]
    _require(runners and len(runners) == len(progress), "Each runner has its progress.")


def check_length(record: Record) -> None:
    _require(record["length"], "The length cannot be 0.")


def _require(condition: object, cause: str) -> None:
    if not condition:
        raise ValidationError(cause)
