"""Shows how a number on a sheet comes about."""

from dataclasses import dataclass

from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.rulesets.content import PREFIXES
from rules.rulesets.layout import ComputedField
from rules.sheets._layout import field_reader
from rules.sheets._sheet import Sheet
from rules.sheets._shifts import Shift, shifts
from rules.sheets.values import with_names_replaced

_SHEET_LABELS = {"sheet.load": "Load", "sheet.damage": "Damage"}


@dataclass(frozen=True)
class Explanation:
    """Such as "2 × (Strength + Agility)" and "2 × (7 + 9)". `value` includes the `shifts`."""

    name: str
    in_words: str
    in_numbers: str
    shifts: tuple[Shift, ...]
    value: int


def explain(ruleset: Ruleset, sheet: Sheet, key: str) -> Explanation:
    """The working of a derived value or a computed field."""
    if key in ruleset.derived:
        text = str(sheet.fixed.get(key, ruleset.derived[key].formula))
    elif isinstance(field := ruleset.layout_field(key), ComputedField):
        text = field.formula
    else:
        raise RulesError(f"{ruleset.name} does not work out “{key}”.")
    text = text.replace("*", "×")
    value_of = field_reader(ruleset, sheet)
    return Explanation(
        name=_label(ruleset, key),
        in_words=with_names_replaced(text, lambda name: _label(ruleset, name)),
        in_numbers=with_names_replaced(text, value_of),
        shifts=tuple(shifts(ruleset, sheet, [key])),
        value=value_of(key),
    )


def _label(ruleset: Ruleset, name: str) -> str:
    match name.split("."):
        case ["bonus", key]:
            return f"{ruleset.attributes[key].name} bonus"
        case ["level", key]:
            return ruleset.skill_or_power(key).name
        case [prefix, key] if prefix in PREFIXES:
            return ruleset.lookup(PREFIXES[prefix], key).name
        case [prefix, key] if prefix in ruleset.characteristics:
            return ruleset.characteristics[prefix].options[key].name
    sections = (ruleset.attributes, ruleset.derived, ruleset.trackers, ruleset.measures)
    for section in (*sections, ruleset.characteristics):
        if name in section:
            return section[name].name
    field = ruleset.layout_field(name)
    return field.name if field else _SHEET_LABELS.get(name, name.capitalize())
