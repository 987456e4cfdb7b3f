"""A sheet that a GM lays out, for a game with no ruleset of its own."""

from typing import Annotated, Literal

from pydantic import Field

from rules.dice import FormulaText
from rules.rulesets._limits import MAX_FIELDS
from rules.rulesets.base import Amount, Key, Named


class NumberField(Named):
    kind: Literal["number"]
    default: int = 0


class TextField(Named):
    kind: Literal["text"]


class ListField(Named):
    kind: Literal["list"]


class TrackerField(Named):
    """A number that goes up and down in play, between 0 and its `maximum`."""

    kind: Literal["tracker"]
    default: int = 0
    maximum: Amount


class ComputedField(Named):
    kind: Literal["computed"]
    formula: FormulaText


class RollField(Named):
    kind: Literal["roll"]
    dice: FormulaText


LayoutField = NumberField | TextField | ListField | TrackerField | ComputedField | RollField


class Section(Named):
    fields: dict[Key, Annotated[LayoutField, Field(discriminator="kind")]] = Field(
        default={}, max_length=MAX_FIELDS
    )
