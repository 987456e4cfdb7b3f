"""Checks that the sheet's rules name only things that exist."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import TYPE_CHECKING

from rules.dice import formula
from rules.errors import RulesError
from rules.rulesets.checks import EFFORT_MARKERS, HERO_POINTS

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset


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


def check_sheet_formula(place: str, text: str | None, names: Collection[str]) -> None:
    """It must also work on a sheet that lacks what it names, where each of those reads as 0."""
    check_formula(place, text, names)
    if text is not None:
        try:
            formula(text).number(dict.fromkeys(formula(text).names, 0))
        except RulesError as error:
            raise RulesError(f"{place}: this fails on a blank sheet. {error}") from None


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
    _check_distinct(ruleset, ["attributes", "derived"], reserved={"age", "money"})
    _check_distinct(ruleset, ["edges", "traits"], reserved={EFFORT_MARKERS, HERO_POINTS})
    check_sheet_formula("attribute_bonus", ruleset.attribute_bonus, {"attribute"})
    for key, skill in ruleset.skills.items():
        check_known(f"skills.{key}.attribute", [skill.attribute], ruleset.attributes, "attributes")

    # A derived value sees only those above it, which rules out circles.
    names = sheet_names(ruleset) - ruleset.derived.keys()
    for key, derived in ruleset.derived.items():
        check_sheet_formula(f"derived.{key}.formula", derived.formula, names)
        names.add(key)
    check_known("health.pool", [ruleset.health.pool], ruleset.derived, "derived values")


def _check_distinct(ruleset: "Ruleset", sections: Iterable[str], reserved: set[str]) -> None:
    taken = set(reserved)
    for section in sections:
        for key in getattr(ruleset, section):
            if key in taken:
                raise RulesError(f"{section}.{key}: the key “{key}” is already in use.")
            taken.add(key)
