"""The numbers that a ruleset's formulas read from a sheet."""

from collections.abc import Callable
from math import floor

from rules.dice import formula
from rules.rulesets import Ruleset
from rules.sheets._sheet import Sheet


def evaluate(amount: int | str, value_of: Callable[[str], int]) -> int:
    """Work out a formula without dice, rounding down."""
    if isinstance(amount, int):
        return amount
    parsed = formula(amount)
    return floor(parsed.number({name: value_of(name) for name in parsed.names}))


def attribute_bonus(ruleset: Ruleset, value: int) -> int:
    return evaluate(ruleset.attribute_bonus, lambda _: value)


def derived_values(ruleset: Ruleset, sheet: Sheet) -> dict[str, int]:
    """Every derived value, by key."""
    values: dict[str, int] = {}

    def value_of(name: str) -> int:
        return values[name] if name in values else sheet_value(ruleset, sheet, name)

    # Each rests only on those above it, so one pass works each out once.
    for key, derived in ruleset.derived.items():
        values[key] = evaluate(derived.formula, value_of)
    return values


def sheet_value(ruleset: Ruleset, sheet: Sheet, name: str) -> int:
    """The value of a name such as `age`, `strength`, `bonus.strength` or `skill.pilot`."""
    match name.split("."):
        case ["age"]:
            return sheet.age
        case ["money"]:
            return sheet.money
        case ["skill", key]:
            return sheet.skills.get(key, 0)
        case ["bonus", key]:
            return attribute_bonus(ruleset, sheet.attributes.get(key, 0))
        case [key] if key in ruleset.derived:
            return derived_values(ruleset, sheet)[key]
        case _:
            ruleset.lookup("attributes", name)
            return sheet.attributes.get(name, 0)
