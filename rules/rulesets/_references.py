"""Checks that the sheet's rules name only things that exist."""

from collections import Counter
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import TYPE_CHECKING

from rules.dice import formula
from rules.errors import RulesError

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset

_CHECK_NAMES = {"rank", "attribute", "bonus", "modifier", "wounds", "effort"}


def check_known(place: str, keys: Iterable[str], known: Collection[str], what: str) -> None:
    for key in keys:
        if key not in known:
            hint = "".join(f" Did you mean “{near}”?" for near in get_close_matches(key, known, 1))
            raise RulesError(f"{place}: “{key}” is not among the {what}.{hint}")


def check_formula(
    place: str, amount: int | str | None, names: Collection[str], *, dice: bool = False
) -> None:
    if isinstance(amount, str):
        parsed = formula(amount)
        check_known(place, sorted(parsed.names), names, "names that this formula can use")
        if parsed.has_dice and not dice:
            raise RulesError(f"{place}: this formula cannot roll dice.")


def sheet_names(ruleset: "Ruleset") -> set[str]:
    """The names by which a formula reads a sheet."""
    return {
        "age",
        "money",
        *ruleset.attributes,
        *ruleset.derived,
        *(f"bonus.{key}" for key in ruleset.attributes),
        *(f"skill.{key}" for key in ruleset.skills),
    }


def check_sheet_rules(ruleset: "Ruleset") -> None:
    _check_distinct(
        "attributes and derived", ["age", "money", *ruleset.attributes, *ruleset.derived]
    )
    _check_distinct("edges and traits", [*ruleset.edges, *ruleset.traits])
    check_formula("attribute_bonus", ruleset.attribute_bonus, {"attribute"})
    for key, skill in ruleset.skills.items():
        check_known(f"skills.{key}.attribute", [skill.attribute], ruleset.attributes, "attributes")

    # A derived value sees only those above it, which rules out circles.
    names = sheet_names(ruleset) - ruleset.derived.keys()
    for key, derived in ruleset.derived.items():
        check_formula(f"derived.{key}.formula", derived.formula, names)
        names.add(key)
    check_known("health.pool", [ruleset.health.pool], ruleset.derived, "derived values")
    _check_feeds(ruleset, names | _CHECK_NAMES)


def _check_distinct(place: str, keys: list[str]) -> None:
    for key, uses in Counter(keys).items():
        if uses > 1:
            raise RulesError(f"{place}: the key “{key}” is already in use.")


def _check_feeds(ruleset: "Ruleset", names: set[str]) -> None:
    check_known("system", [ruleset.system], ruleset.systems, "systems")
    check_known("feeds.systems", ruleset.feeds.systems, ruleset.systems, "systems")
    for id, system in ruleset.systems.items():
        feeds = ruleset.feeds.for_system(id)
        check_known("feeds", feeds, system.inputs, f"inputs of {id}")
        for name, feed in feeds.items():
            check_formula(f"feeds.{name}", feed, names)
