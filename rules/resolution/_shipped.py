"""The systems that come with Muster."""

from functools import cache
from pathlib import Path

from rules.errors import RulesError
from rules.resolution._system import System
from rules.yaml_files import read_yaml, validated

_FOLDER = Path(__file__).parent.parent / "systems"


@cache
def shipped_system_ids() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.yaml")))


@cache
def shipped_system(id: str) -> System:
    if id not in shipped_system_ids():
        raise RulesError(f"There is no system “{id}”. Try {', '.join(shipped_system_ids())}.")
    return read_system(_FOLDER / f"{id}.yaml")


def read_system(path: Path) -> System:
    return validated(System, read_yaml(path), path.name)
