"""The numbers that a ruleset's formulas read from a sheet."""

import re
from collections.abc import Callable, Container
from functools import lru_cache, partial
from itertools import pairwise
from math import floor

from rules.dice import formula
from rules.errors import RulesError
from rules.rulesets import Group, Ruleset
from rules.rulesets.content import PREFIXES
from rules.rulesets.layout import NumberField, TrackerField
from rules.sheets._sheet import Sheet
from rules.sheets._shifts import skill_targets, total_shift

_NAME = re.compile(r"[A-Za-z][\w.]*")


def evaluate(amount: int | str, value_of: Callable[[str], int]) -> int:
    """Work out a formula without dice, rounding down."""
    if isinstance(amount, int):
        return amount
    return _worked_out(amount, *map(value_of, formula(amount).ordered_names))


@lru_cache(maxsize=8192)
def _worked_out(text: str, *values: int) -> int:
    """Sheets hold small numbers, so a formula meets the same ones again and again."""
    parsed = formula(text)
    return floor(parsed.number(dict(zip(parsed.ordered_names, values, strict=True))))


def with_names_replaced(text: str, replacement: Callable[[str], object]) -> str:
    """A formula as a player should read it: "2d6 + 1", not "2d6 + bonus.agility"."""
    parts = list(_around_names(text))
    parts[1::2] = [str(replacement(name)) for name in parts[1::2]]
    return "".join(parts)


@lru_cache(maxsize=1024)
def _around_names(text: str) -> tuple[str, ...]:
    """The formula cut up so that every second part is a name."""
    names = formula(text).names
    cuts = [cut for word in _NAME.finditer(text) if word[0] in names for cut in word.span()]
    return tuple(text[start:end] for start, end in pairwise([0, *cuts, len(text)]))


def attribute_value(ruleset: Ruleset, sheet: Sheet, key: str) -> int:
    """The attribute as it counts in play. Shifts never take it out of its range."""
    ruleset.lookup("attributes", key)
    attribute, stored = ruleset.attributes[key], sheet.attributes.get(key, 0)
    shifted = stored + total_shift(ruleset, sheet, key)
    return min(max(shifted, min(attribute.minimum, stored)), max(attribute.maximum, stored))


def skill_rank(ruleset: Ruleset, sheet: Sheet, key: str) -> int:
    return (sheet.powers if key in ruleset.powers else sheet.skills).get(key, 0)


def skill_level(ruleset: Ruleset, sheet: Sheet, key: str) -> int:
    """A skill's or power's base, rank and shifts together."""
    skill, rank = ruleset.skill_or_power(key), skill_rank(ruleset, sheet, key)
    base = skill.base or ruleset.skill_rules.base or 0
    if rank == 0:
        base = skill.untrained or ruleset.skill_rules.untrained or base
    aliases = {"attribute": skill.attribute, "bonus": f"bonus.{skill.attribute}"}
    start = evaluate(base, lambda name: sheet_value(ruleset, sheet, aliases.get(name, name)))
    return start + rank + total_shift(ruleset, sheet, *skill_targets(ruleset, "level", key))


def load(ruleset: Ruleset, sheet: Sheet) -> float:
    """The weight of all the sheet's gear, in the ruleset's `weight_unit`."""
    weights = (gear.weight * sheet.gear.get(key, 0) for key, gear in ruleset.gear.items())
    return round(sum(weights), 6)


def characteristic_names(ruleset: Ruleset, sheet: Sheet, key: str) -> list[str]:
    """What the sheet has of a characteristic, as players read it."""
    if key not in ruleset.characteristics:
        raise RulesError(f"{ruleset.name} has no “{key}” among its characteristics.")
    options = ruleset.characteristics[key].options
    return [options[held].name for held in sheet.characteristics.get(key, ()) if held in options]


def rating_limits(ruleset: Ruleset, sheet: Sheet, group: Group, key: str) -> tuple[int, int | None]:
    """The lowest and highest that a new character's rating may be."""
    ruleset.lookup(group, key)
    match group:
        case "skills" | "powers":
            own, cap = ruleset.skill_or_power(key).maximum, ruleset.lifepath.skill_cap
            return 0, min(cap, own or ruleset.skill_rules.maximum or cap)
        case "attributes":
            return ruleset.attributes[key].minimum, ruleset.attributes[key].maximum
        case "advantages":
            return 0, ruleset.advantages[key].maximum
        case "trackers" | "measures":
            tracker = (ruleset.trackers if group == "trackers" else ruleset.measures)[key]
            if tracker.maximum is None:
                return tracker.minimum, None
            value_of = partial(sheet_value, ruleset, sheet)
            return tracker.minimum, evaluate(tracker.maximum, value_of)
        case _:
            return 0, None


def attribute_bonus(ruleset: Ruleset, value: int) -> int:
    return evaluate(ruleset.attribute_bonus, lambda _: value)


def derived_values(ruleset: Ruleset, sheet: Sheet) -> dict[str, int]:
    """Every derived value, by key."""
    return _derive(ruleset, sheet, ruleset.derived)


def _derived_value(ruleset: Ruleset, sheet: Sheet, key: str) -> int:
    needed = {key}
    for each, derived in reversed(ruleset.derived.items()):
        if each in needed and isinstance(text := sheet.fixed.get(each, derived.formula), str):
            needed |= formula(text).names
    return _derive(ruleset, sheet, needed)[key]


def _derive(ruleset: Ruleset, sheet: Sheet, keys: Container[str]) -> dict[str, int]:
    values: dict[str, int] = {}

    def value_of(name: str) -> int:
        return values[name] if name in values else sheet_value(ruleset, sheet, name)

    # Each rests only on those above it, so one pass works each out once.
    for key, derived in ruleset.derived.items():
        if key in keys:
            unshifted = evaluate(sheet.fixed.get(key, derived.formula), value_of)
            values[key] = unshifted + total_shift(ruleset, sheet, key)
    return values


def sheet_value(ruleset: Ruleset, sheet: Sheet, name: str) -> int:
    """The value of a name such as `age`, `strength`, `bonus.strength` or `skill.pilot`."""
    if name in ruleset.attributes:
        return attribute_value(ruleset, sheet, name)
    match name.split("."):
        case ["sheet", "load"]:
            return floor(load(ruleset, sheet))
        case ["sheet", "damage"]:
            return sheet.injury
        case ["bonus", key]:
            return attribute_bonus(ruleset, attribute_value(ruleset, sheet, key))
        case ["level", key]:
            return skill_level(ruleset, sheet, key)
        case [prefix, key] if prefix in PREFIXES:
            return sheet.group(PREFIXES[prefix]).get(key, 0)
        case [characteristic, key]:
            return int(key in sheet.characteristics.get(characteristic, ()))
        case _:
            return _undotted_value(ruleset, sheet, name)


def _undotted_value(ruleset: Ruleset, sheet: Sheet, key: str) -> int:
    if key == "age":
        return sheet.age
    if key == "money":
        return sheet.money
    if key in ruleset.derived:
        return _derived_value(ruleset, sheet, key)
    if key in ruleset.trackers:
        return sheet.trackers.get(key, 0)
    if key in ruleset.measures:
        return sheet.measures.get(key, 0)
    if key in ruleset.characteristics:
        return len(characteristic_names(ruleset, sheet, key))
    if isinstance(field := ruleset.layout_field(key), NumberField | TrackerField):
        stored = sheet.fields.get(key)
        return stored if isinstance(stored, int) else field.default
    return attribute_value(ruleset, sheet, key)
