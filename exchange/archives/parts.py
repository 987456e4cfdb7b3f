"""How one model's rows appear in an export."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.db.models import Field, ForeignKey, ManyToManyField, Model, QuerySet

from campaigns.models import Campaign, Member

Record = dict[str, Any]
"""A row as it is in the file."""
Key = str | tuple[str | int, ...]
"""What names a row outside the database: a uid, or for a few parts several values."""
Gate = Callable[[Member], QuerySet[Any]]
Projection = Callable[[Member, dict[int, Record]], None]


@dataclass(frozen=True, eq=False)
class Part:
    """`fields` and `gm_fields` are names, with `in_the_file=in_the_model` where the two differ.

    Anyone but a GM gets the `fields` of the rows that `gate` lets through, or with no gate none.
    `projection` then blanks or drops what is secret, given the records by primary key.

    `key` has the paths to what other parts call a row, if that is not a uid. `shapes` has the type
    of each JSON field, and `check` refuses a record that is at odds with itself. A player's export
    lacks the field `numbered_by`, so importing one counts the rows off instead.
    """

    name: str
    model: type[Model]
    fields: str = ""
    gm_fields: str = ""
    gate: Gate | None = None
    projection: Projection | None = None
    key: tuple[str, ...] = ()
    order: tuple[str, ...] = ("pk",)
    numbered_by: str = ""
    never_changes: bool = False
    shapes: Mapping[str, Any] = field(default_factory=dict)
    check: Callable[[Record], object] | None = None

    def __str__(self) -> str:
        return self.name

    @cached_property
    def columns(self) -> dict[str, "Field[Any, Any]"]:
        """By their names in the file."""
        return self._named(f"{self.fields} {self.gm_fields}")

    @cached_property
    def open_columns(self) -> dict[str, "Field[Any, Any]"]:
        return self._named(self.fields)

    def _named(self, names: str) -> dict[str, "Field[Any, Any]"]:
        meta = self.model._meta
        known = {each.name: each for each in (*meta.fields, *meta.many_to_many)}
        pairs = (each.partition("=") for each in names.split())
        return {name: known[stored or name] for name, _, stored in pairs}

    @cached_property
    def references(self) -> dict[str, "ForeignKey[Any, Any]"]:
        return {name: f for name, f in self.columns.items() if isinstance(f, ForeignKey)}

    @cached_property
    def lists(self) -> dict[str, "ManyToManyField[Any, Any]"]:
        return {name: f for name, f in self.columns.items() if isinstance(f, ManyToManyField)}

    @cached_property
    def key_paths(self) -> tuple[str, ...]:
        return self.key or (("uid",) if "uid" in self.columns else ("entry__uid",))

    def key_of(self, values: list[Any]) -> Key:
        """From the values at `key_paths`."""
        return tuple(values) if self.key else str(values[0])

    def rows_in(self, campaign_id: int) -> QuerySet[Any]:
        path = "__".join(_path_to_campaign(self.model)) or "pk"
        return self.model._default_manager.filter(**{path: campaign_id})


def _path_to_campaign(model: type[Model]) -> list[str]:
    if model is Campaign:
        return []
    owner = next(f for f in model._meta.fields if isinstance(f, ForeignKey) and not f.null)
    return [owner.name, *_path_to_campaign(owner.related_model)]


def link_table(field: "ManyToManyField[Any, Any]") -> tuple[type[Model], str, str]:
    """The model behind a list, and its fields for the list's owner and for an item."""
    through = field.remote_field.through
    assert through
    return through, field.m2m_field_name(), field.m2m_reverse_field_name()
