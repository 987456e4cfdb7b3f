"""Puts a ruleset together from its files, and from what they refer to."""

from functools import cache
from pathlib import Path
from typing import Any

from rules.errors import RulesError
from rules.resolution import shipped_system
from rules.rulesets._references import check_known
from rules.rulesets._ruleset import Ruleset
from rules.yaml_files import read_yaml, validated

_SHIPPED = Path(__file__).parent


def shipped_ruleset_ids() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in _SHIPPED.glob("*/ruleset.yaml")))


@cache
def shipped_ruleset(id: str) -> Ruleset:
    if id not in shipped_ruleset_ids():
        choices = ", ".join(shipped_ruleset_ids())
        raise RulesError(f"There is no ruleset “{id}”. Choose from: {choices}.")
    return load_ruleset(_SHIPPED / id)


def load_ruleset(folder: Path) -> Ruleset:
    """Merge the folder's YAML files, and flatten the result."""
    data: dict[str, Any] = {}
    for path in sorted(folder.glob("*.yaml")):
        data = _merged(data, read_yaml(path), path.name, ())
    return validated(Ruleset, flattened(data), folder.name)


def flattened(data: dict[str, Any]) -> dict[str, Any]:
    """Copy in the shipped systems that the data lists by id, and the ruleset that it extends."""
    data = dict(data)
    if isinstance(data.get("systems"), list):
        data["systems"] = dict(_listed_system(*item) for item in enumerate(data["systems"]))
    if "extends" not in data:
        return data
    try:
        parent = shipped_ruleset(str(data.pop("extends")))
    except RulesError as error:
        raise RulesError(f"extends: {error}") from None
    return _overlaid(parent.to_data(), data, ())


def _listed_system(position: int, id: object) -> tuple[str, dict[str, Any]]:
    try:
        return str(id), shipped_system(str(id)).model_dump(exclude_unset=True)
    except RulesError as error:
        raise RulesError(f"systems.{position}: {error}") from None


def _overlaid(
    parent: dict[str, Any], changes: dict[str, Any], place: tuple[str, ...]
) -> dict[str, Any]:
    result = dict(parent)
    for key, change in changes.items():
        if change is None:
            where = ".".join([*place, str(key)])
            check_known(where, [str(key)], [*map(str, parent)], "keys that can be removed here")
            result.pop(key, None)
        elif isinstance(change, dict) and isinstance(parent.get(key), dict):
            result[key] = _overlaid(parent[key], change, (*place, str(key)))
        else:
            result[key] = change
    # A published rule that has been changed is a house rule.
    if parent.get("given") is True and "given" not in changes and result != parent:
        del result["given"]
    return result


def _merged(earlier: object, later: object, source: str, place: tuple[str, ...]) -> dict[str, Any]:
    if not (isinstance(earlier, dict) and isinstance(later, dict)):
        problem = f"{'.'.join(place)} is already set by another file"
        raise RulesError(f"{source}: {problem if place else 'expected keys with values'}.")
    return earlier | {
        key: _merged(earlier[key], value, source, (*place, str(key))) if key in earlier else value
        for key, value in later.items()
    }
