"""Reads, sets and rolls the fields of a sheet that a GM laid out."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.dice import DiceSource, Odds, Roll, formula
from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.rulesets.layout import (
    ComputedField,
    LayoutField,
    ListField,
    NumberField,
    RollField,
    TextField,
    TrackerField,
)
from rules.sheets._sheet import FieldValue, Sheet
from rules.sheets.values import evaluate, sheet_value, with_names_replaced


@dataclass(frozen=True)
class FieldReading:
    """A roll button's `value` is its dice with the numbers filled in.

    A formula that fails on this sheet, as by dividing by zero, has a `problem` and no value.
    """

    key: str
    field: LayoutField
    value: FieldValue | None
    maximum: int | None = None
    problem: str = ""


def read_layout(ruleset: Ruleset, sheet: Sheet) -> dict[str, list[FieldReading]]:
    """Every field, under the key of its section."""
    value_of = field_reader(ruleset, sheet)
    return {
        name: [_reading(sheet, key, field, value_of) for key, field in section.fields.items()]
        for name, section in ruleset.layout.items()
    }


def with_field(ruleset: Ruleset, sheet: Sheet, key: str, value: FieldValue) -> Sheet:
    """The sheet with a number, tracker, text or list set."""
    field = ruleset.layout_field(key)
    match field, value:
        case TrackerField(name=name, maximum=maximum), int(number):
            highest = evaluate(maximum, field_reader(ruleset, sheet))
            if not 0 <= number <= highest:
                raise RulesError(f"{name} runs from 0 to {highest}.")
        case (NumberField(), int()) | (TextField(), str()) | (ListField(), tuple()):
            pass
        case _:
            raise RulesError(f"“{field.name if field else key}” cannot be set to that.")
    return sheet.changed(fields=sheet.fields | {key: value})


def roll_field(ruleset: Ruleset, sheet: Sheet, key: str, source: DiceSource) -> Roll:
    dice, names = _button(ruleset, sheet, key)
    return formula(dice).roll(names, source)


def field_odds(ruleset: Ruleset, sheet: Sheet, key: str) -> Odds:
    dice, names = _button(ruleset, sheet, key)
    return formula(dice).odds(names)


def field_reader(ruleset: Ruleset, sheet: Sheet) -> Callable[[str], int]:
    """Reads any name of the sheet, computed fields included, working each of those out once."""
    computed: dict[str, int | RulesError] = {}

    def value_of(name: str) -> int:
        value = computed[name] if name in computed else sheet_value(ruleset, sheet, name)
        if isinstance(value, RulesError):
            raise value
        return value

    for section in ruleset.layout.values():
        for key, field in section.fields.items():
            if isinstance(field, ComputedField):
                try:
                    computed[key] = evaluate(field.formula, value_of)
                except RulesError as error:
                    computed[key] = error
    return value_of


def _button(ruleset: Ruleset, sheet: Sheet, key: str) -> tuple[str, dict[str, int]]:
    field = ruleset.layout_field(key)
    if not isinstance(field, RollField):
        raise RulesError(f"This sheet has no roll button “{key}”.")
    value_of = field_reader(ruleset, sheet)
    return field.dice, {name: value_of(name) for name in formula(field.dice).names}


def _reading(
    sheet: Sheet, key: str, field: LayoutField, value_of: Callable[[str], int]
) -> FieldReading:
    stored = sheet.fields.get(key)
    try:
        match field:
            case TextField():
                return FieldReading(key, field, stored if isinstance(stored, str) else "")
            case ListField():
                return FieldReading(key, field, stored if isinstance(stored, tuple) else ())
            case TrackerField():
                return FieldReading(key, field, value_of(key), evaluate(field.maximum, value_of))
            case RollField():
                return FieldReading(key, field, with_names_replaced(field.dice, value_of))
            case _:
                return FieldReading(key, field, value_of(key))
    except RulesError as error:
        return FieldReading(key, field, None, problem=str(error))
