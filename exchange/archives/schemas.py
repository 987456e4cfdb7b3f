"""The type that each part's records must have, worked out from its model."""

from datetime import UTC, date, datetime, time
from functools import cache
from typing import Annotated, Any, Literal, NotRequired

from django.contrib.postgres.fields import ArrayField
from django.db import connection, models
from pydantic import (
    AwareDatetime,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    StringConstraints,
    TypeAdapter,
    with_config,
)
from typing_extensions import TypedDict

from exchange.archives.catalogue import target_of
from exchange.archives.manifest import UPLOAD_PATTERN, Uid
from exchange.archives.parts import Part, Record
from exchange.archives.shapes import Number

# Well within what every time zone can show.
_EARLIEST, _LATEST = datetime(1000, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)
# A JSON field is not among these, because each needs its own shape in the catalogue.
_PLAIN_TYPES: dict[type, Any] = {
    models.BooleanField: StrictBool,
    models.DecimalField: StrictInt,
    models.FloatField: Number,
    models.DateTimeField: Annotated[AwareDatetime, Field(ge=_EARLIEST, le=_LATEST)],
    models.DateField: date,
    models.TimeField: time,
}


@cache
def schema_of(part: Part, *, is_whole: bool) -> TypeAdapter[Record]:
    """A field that has a default may be missing, which is how an older export still opens."""
    fields: dict[str, Any] = {}
    for name, field in part.columns.items():
        shape = part.shapes.get(name) or _type_of(field)
        shape = shape | None if field.null else shape
        has_default = field.has_default() or field.null or field.blank or field.many_to_many
        is_withheld = not is_whole and name not in part.open_columns
        is_optional = name != "uid" and (has_default or is_withheld)
        fields[name] = NotRequired[shape] if is_optional else shape
    record = TypedDict("record", fields)  # type: ignore[misc]
    return TypeAdapter(with_config(ConfigDict(extra="forbid"))(record))  # type: ignore[arg-type]


def _type_of(field: "models.Field[Any, Any]") -> Any:
    if field.choices:
        return Literal[tuple(value for value, _ in field.flatchoices)]
    match field:
        case models.ManyToManyField():
            return list[_key_of(target_of(field))]  # type: ignore[misc]
        case models.ForeignKey():
            return _key_of(target_of(field))
        case ArrayField():
            return list[_type_of(field.base_field)]  # type: ignore[misc]
        case models.FileField():
            return _text(pattern=f"^({UPLOAD_PATTERN}){'?' if field.blank else ''}$")
        case models.CharField() | models.TextField():
            return Uid if field.name == "uid" else _text(max_length=field.max_length)
        case models.IntegerField():
            low, high = connection.ops.integer_field_range(field.get_internal_type())
            return Annotated[StrictInt, Field(ge=low, le=high)]
    return _PLAIN_TYPES[type(field)]


def _text(**limits: Any) -> Any:
    return Annotated[str, StringConstraints(strict=True, **limits)]


def _key_of(part: Part) -> Any:
    number = Annotated[StrictInt, Field(ge=0, lt=2**31)]
    types = tuple(Uid if path.endswith("uid") else number for path in part.key_paths)
    return tuple[types] if part.key else Uid  # type: ignore[valid-type]
