"""Reads a folder of YAML files as one ruleset."""

from functools import cache
from pathlib import Path
from typing import Any

from rules.errors import RulesError
from rules.resolution import shipped_system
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
    """Merge the folder's YAML files, and copy in the shipped systems that they list by id."""
    data: dict[str, Any] = {}
    for path in sorted(folder.glob("*.yaml")):
        data = _merged(data, read_yaml(path), path.name, ())
    if isinstance(data.get("systems"), list):
        data["systems"] = {id: shipped_system(str(id)) for id in data["systems"]}
    return validated(Ruleset, data, folder.name)


def _merged(earlier: object, later: object, source: str, place: tuple[str, ...]) -> dict[str, Any]:
    if not (isinstance(earlier, dict) and isinstance(later, dict)):
        problem = f"{'.'.join(place)} is already set by another file"
        raise RulesError(f"{source}: {problem if place else 'expected keys with values'}.")
    return earlier | {
        key: _merged(earlier[key], value, source, (*place, str(key))) if key in earlier else value
        for key, value in later.items()
    }
