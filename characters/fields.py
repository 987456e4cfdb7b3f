"""The numbers on a sheet that can be edited, each under a name such as `skills.pilot`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from django.core.exceptions import ValidationError

from rules.rulesets import Group, Ruleset
from rules.sheets import Pool, Sheet, health, pools

HIGHEST_RATING = 20
_MOST_POINTS = 999
_OLDEST = 10_000
_RICHEST = 10**12


@dataclass(frozen=True)
class SheetField:
    name: str
    label: str
    value: int
    minimum: int
    maximum: int
    with_value: Callable[[int], Sheet]


def sheet_field(ruleset: Ruleset, sheet: Sheet, name: str) -> SheetField:
    match name.split("."):
        case ["age"]:
            return SheetField(name, "Age", sheet.age, 0, _OLDEST, lambda n: sheet.changed(age=n))
        case ["money"]:
            label = ruleset.money_unit.capitalize()
            return SheetField(
                name, label, sheet.money, -_RICHEST, _RICHEST, lambda n: sheet.changed(money=n)
            )
        case ["health"]:
            return _health(ruleset, sheet)
        case ["attributes", key] if key in ruleset.attributes:
            attribute = ruleset.attributes[key]
            return _rating(ruleset, sheet, "attributes", key, attribute.minimum, attribute.maximum)
        case ["skills" | "edges" | "traits" as group, key]:
            return _rating(ruleset, sheet, cast(Group, group), key)
        case ["hero_points"] if ruleset.hero_points:
            label, points = ruleset.hero_points.name, sheet.hero_points
            return SheetField(
                name, label, points, 0, _MOST_POINTS, lambda n: sheet.changed(hero_points=n)
            )
        case ["left", key]:
            for pool in pools(ruleset, sheet):
                if pool.key == key and pool.renews:
                    return _points_left(sheet, pool)
    raise ValidationError(f"A sheet has no “{name}”.")


def _rating(
    ruleset: Ruleset, sheet: Sheet, group: Group, key: str, low: int = 0, high: int = HIGHEST_RATING
) -> SheetField:
    ratings = sheet.group(group)
    return SheetField(
        f"{group}.{key}",
        ruleset.lookup(group, key).name,
        ratings.get(key, 0),
        low,
        high,
        lambda n: sheet.changed(**{group: {**ratings, key: n}}),
    )


def _health(ruleset: Ruleset, sheet: Sheet) -> SheetField:
    pool = health(ruleset, sheet)
    return SheetField(
        "health",
        pool.name,
        pool.current,
        -pool.maximum,
        pool.maximum,
        lambda n: sheet.changed(damage=pool.maximum - n),
    )


def _points_left(sheet: Sheet, pool: Pool) -> SheetField:
    return SheetField(
        f"left.{pool.key}",
        f"{pool.name} points left",
        pool.left,
        0,
        pool.total,
        lambda n: sheet.changed(spent={**sheet.spent, pool.key: pool.total - n}),
    )
