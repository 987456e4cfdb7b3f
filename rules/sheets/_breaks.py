"""Where a sheet that was typed in breaks the rules for a new character."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import get_args

from rules.dice import formula
from rules.rulesets import Group, Ruleset
from rules.rulesets.base import Requirement
from rules.rulesets.content import Rated
from rules.sheets._sheet import Sheet
from rules.sheets.values import evaluate, rating_limits, sheet_value

_Names = Callable[[], set[str]]
_MAY_BE_ABSENT = ("skills", "powers", "advantages", "edges", "traits", "gear", "conditions")


def rule_breaks(ruleset: Ruleset, sheet: Sheet) -> tuple[str, ...]:
    """Warnings fit to show a player. What only a life's history could settle is not judged."""
    names = cache(ruleset.sheet_names)  # Slow to list, and only a requirement needs them.
    warnings = list(_characteristic_breaks(ruleset, sheet, names))
    for group in get_args(Group):
        warnings += _rating_breaks(ruleset, sheet, group, names)
    held = {key: item for key, item in ruleset.advantages.items() if sheet.advantages.get(key)}
    for advantage in held.values():
        for other in advantage.excludes:
            if other in held:
                warnings.append(f"{advantage.name} cannot go with {held[other].name}.")
    return tuple(warnings)


def _rating_breaks(ruleset: Ruleset, sheet: Sheet, group: Group, names: _Names) -> Iterator[str]:
    content, ratings = ruleset.group(group), sheet.group(group)
    for key in sorted(ratings.keys() - content.keys()):
        yield f"{ruleset.name} has no “{key}” among its {group}."
    for key, item in content.items():
        rating = ratings.get(key, 0)
        if rating == 0 and group in _MAY_BE_ABSENT:
            continue
        lowest, highest = rating_limits(ruleset, sheet, group, key)
        if rating < lowest:
            yield f"{item.name} is {rating}, and the least allowed is {lowest}."
        if highest is not None and rating > highest:
            yield f"{item.name} is {rating}, and the most allowed is {highest}."
        if rating and isinstance(item, Rated):
            yield from _unmet(ruleset, sheet, item.name, item.requires, names)


def _characteristic_breaks(ruleset: Ruleset, sheet: Sheet, names: _Names) -> Iterator[str]:
    for name, held in sheet.characteristics.items():
        characteristic = ruleset.characteristics.get(name)
        if characteristic is None:
            yield f"{ruleset.name} has no “{name}” among its characteristics."
            continue
        if len(held) > 1 and not characteristic.many:
            yield f"{characteristic.name}: a character can have only one."
        for key in held:
            if option := characteristic.options.get(key):
                # An option's requirements speak of the character who has yet to take it.
                others = {name: tuple(other for other in held if other != key)}
                before = sheet.changed(characteristics=sheet.characteristics | others)
                yield from _unmet(ruleset, before, option.name, option.requires, names)
            else:
                yield f"{characteristic.name}: “{key}” is not an option."


def _unmet(
    ruleset: Ruleset, sheet: Sheet, label: str, needs: Iterable[Requirement], names: _Names
) -> Iterator[str]:
    for need in needs:
        if formula(need.test).names <= names() and not evaluate(
            need.test, lambda name: sheet_value(ruleset, sheet, name)
        ):
            yield f"{label}: {need.reason}"
