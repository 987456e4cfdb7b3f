"""Feeds a sheet to the resolution system in use."""

from collections.abc import Mapping

from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.sheets._health import health, wound_shifts
from rules.sheets._questions import roll_questions
from rules.sheets._sheet import Sheet
from rules.sheets._shifts import Shift, shifts, skill_targets
from rules.sheets.values import (
    attribute_bonus,
    attribute_value,
    evaluate,
    sheet_value,
    skill_level,
    skill_rank,
)


def check_inputs(
    ruleset: Ruleset,
    sheet: Sheet,
    *,
    skill: str | None = None,
    attribute: str | None = None,
    modifier: int = 0,
    effort: int = 0,
    difficulty: str | None = None,
    assist: str | None = None,
    extras: Mapping[str, int] | None = None,
    specialty: bool = False,
) -> dict[str, int]:
    """The inputs for `ruleset.system_in_use`, with wounds and conditions included.

    `skill` may be a power's key, and `specialty` says that the sheet's specialty in it applies.

    `attribute` defaults to the skill's own. With no skill it is a plain attribute check.
    `difficulty` and `assist` are the keys of a named difficulty and of an assisting skill.
    `extras` answers `roll_questions(ruleset).inputs`, and a named difficulty overrides it.
    """
    if effort < 0:
        raise RulesError("Effort cannot be negative.")
    if assist is not None:
        if assist == skill:
            raise RulesError("A skill cannot assist itself.")
        modifier += assist_modifier(ruleset, sheet, assist)
    modifier += sum(shift.amount for shift in check_shifts(ruleset, sheet, skill))
    set_by_difficulty = _difficulty_inputs(ruleset, difficulty)
    check = _ratings(ruleset, sheet, skill, attribute) | {
        "modifier": modifier + set_by_difficulty.pop("modifier", 0),
        "wounds": health(ruleset, sheet).modifier,
        "effort": effort,
        "specialty": int(specialty and skill in sheet.specialties),
    }
    if skill is not None:
        check |= {f"tagged.{tag}": 1 for tag in ruleset.skill_or_power(skill).tags}
    return _fed(ruleset, sheet, check) | _checked_extras(ruleset, extras or {}) | set_by_difficulty


def check_shifts(ruleset: Ruleset, sheet: Sheet, skill: str | None = None) -> list[Shift]:
    """What conditions, hurt parts and the like add to a check with this skill or power."""
    targets = skill_targets(ruleset, "checks", skill) if skill else []
    return shifts(ruleset, sheet, ["checks", *targets]) + wound_shifts(ruleset, sheet, skill)


def assist_modifier(ruleset: Ruleset, sheet: Sheet, skill: str) -> int:
    """What this skill of the sheet's adds to a check that it assists."""
    if ruleset.assist is None:
        raise RulesError(f"{ruleset.name} has no rule for assisting skills.")
    return _work_out(ruleset.assist, ruleset, sheet, _ratings(ruleset, sheet, skill, None))


def _ratings(
    ruleset: Ruleset, sheet: Sheet, skill: str | None, attribute: str | None
) -> dict[str, int]:
    if skill is not None:
        attribute = attribute or ruleset.skill_or_power(skill).attribute
    if attribute is None:
        raise RulesError("A check needs a skill or an attribute.")
    rating = attribute_value(ruleset, sheet, attribute)
    return {
        "rank": skill_rank(ruleset, sheet, skill) if skill else 0,
        "level": skill_level(ruleset, sheet, skill) if skill else rating,
        "attribute": rating,
        "bonus": attribute_bonus(ruleset, rating),
    }


def _fed(ruleset: Ruleset, sheet: Sheet, check: Mapping[str, int]) -> dict[str, int]:
    """Each feed is held within its input's range, so that any sheet can roll in any system."""
    inputs = {}
    for name, feed in ruleset.feeds.for_system(ruleset.system).items():
        spec = ruleset.system_in_use.inputs[name]
        inputs[name] = min(max(_work_out(feed, ruleset, sheet, check), spec.minimum), spec.maximum)
    return inputs


def _work_out(text: str, ruleset: Ruleset, sheet: Sheet, check: Mapping[str, int]) -> int:
    def value_of(name: str) -> int:
        if name in check or name.startswith("tagged."):
            return check.get(name, 0)
        return sheet_value(ruleset, sheet, name)

    return evaluate(text, value_of)


def _difficulty_inputs(ruleset: Ruleset, key: str | None) -> dict[str, int]:
    if key is None:
        return {}
    if key not in ruleset.difficulties:
        raise RulesError(f"{ruleset.name} has no “{key}” among its difficulties.")
    return ruleset.difficulties[key].for_system(ruleset.system)


def _checked_extras(ruleset: Ruleset, extras: Mapping[str, int]) -> dict[str, int]:
    if not extras:
        return {}
    system = ruleset.system_in_use
    if unasked := extras.keys() - roll_questions(ruleset).inputs.keys():
        raise RulesError(f"{system.name} does not ask for “{min(unasked)}”.")
    complete = system.complete_inputs(extras)
    return {name: complete[name] for name in extras}
