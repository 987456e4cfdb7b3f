"""Checks that the sheet's rules name only things that exist."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import TYPE_CHECKING

from rules.dice import formula
from rules.errors import RulesError
from rules.rulesets.checks import EFFORT_MARKERS, HERO_POINTS
from rules.rulesets.content import PREFIXES
from rules.rulesets.layout import NumberField, TrackerField

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset

RESERVED = {
    "age",
    "bonus",
    "choice",
    "count",
    "level",
    "money",
    "name",
    "points",
    "roll",
    "sheet",
    "tag",
    "took",
    *PREFIXES,
}
"""What formulas and texts already mean something by."""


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


def base_names(ruleset: "Ruleset") -> set[str]:
    """The names for what a sheet stores, which rest on no other formula."""
    names = {"age", "money", "sheet.load", "sheet.damage"}
    names |= {*ruleset.attributes, *ruleset.trackers, *ruleset.measures, *ruleset.characteristics}
    names |= {f"bonus.{key}" for key in ruleset.attributes}
    for prefix, group in PREFIXES.items():
        names |= {f"{prefix}.{key}" for key in ruleset.group(group)}
    for name, characteristic in ruleset.characteristics.items():
        names |= {f"{name}.{key}" for key in characteristic.options}
    for section in ruleset.layout.values():
        names |= {k for k, f in section.fields.items() if isinstance(f, NumberField | TrackerField)}
    return names


def sheet_names(ruleset: "Ruleset") -> set[str]:
    """The names by which a formula reads a sheet."""
    levels = {f"level.{key}" for key in (*ruleset.skills, *ruleset.powers)}
    return base_names(ruleset) | levels | ruleset.derived.keys()


def skill_tags(ruleset: "Ruleset") -> set[str]:
    return {tag for skill in (ruleset.skills | ruleset.powers).values() for tag in skill.tags}


def check_sheet_rules(ruleset: "Ruleset") -> None:
    bare = ["attributes", "derived", "trackers", "measures", "characteristics"]
    taken = _check_distinct(ruleset, bare, reserved={"age", "money"})
    for name, section in ruleset.layout.items():
        _claim(f"layout.{name}.fields", section.fields, taken)
    _check_distinct(ruleset, ["characteristics"], reserved=RESERVED)
    _check_distinct(ruleset, ["skills", "powers"], reserved=set())
    _check_distinct(ruleset, ["edges", "traits"], reserved={EFFORT_MARKERS, HERO_POINTS})
    check_sheet_formula("attribute_bonus", ruleset.attribute_bonus, {"attribute"})

    # A derived value sees only those above it, which rules out circles.
    names = sheet_names(ruleset) - ruleset.derived.keys()
    for key, derived in ruleset.derived.items():
        check_sheet_formula(f"derived.{key}.formula", derived.formula, names)
        names.add(key)
    check_known("health.pool", [ruleset.health.pool], ruleset.derived, "derived values")


def _check_distinct(ruleset: "Ruleset", sections: Iterable[str], reserved: set[str]) -> set[str]:
    taken = set(reserved)
    for section in sections:
        _claim(section, getattr(ruleset, section), taken)
    return taken


def _claim(place: str, keys: Iterable[str], taken: set[str]) -> None:
    for key in keys:
        if key in taken:
            raise RulesError(f"{place}.{key}: the key “{key}” is already in use.")
        taken.add(key)
