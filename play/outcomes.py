"""A rolled check as an event's payload holds it."""

from typing import Any

from rules.resolution import Check


def dice_of(check: Check) -> list[dict[str, Any]]:
    groups = (group for roll in check.rolls.values() for group in roll.groups)
    return [{"dice": group.to_json()["dice"]} for group in groups]


def outcome_of(check: Check) -> dict[str, Any]:
    return {
        "groups": dice_of(check),
        "faces": list(check.faces),
        "outcome": check.outcome,
        "label": check.label,
        "success": check.success,
        "quality": check.quality,
    }


def steps_of(check: Check) -> dict[str, Any]:
    return {
        "rolls": [(name, roll.reading, roll.total) for name, roll in check.rolls.items()],
        "formulas": list(check.to_json()["values"].items()),
    }
