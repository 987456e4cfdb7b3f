"""Finds what still depends on an item that a GM wants gone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from play.rule_forms.shelves import Data, Path, Shelf, shelves, spelled_out, value_at
from rules import RulesError
from rules.rulesets import Ruleset
from rules.rulesets.content import PREFIXES
from rules.rulesets.lifepath import PLACEHOLDER

_NAME = re.compile(r"[A-Za-z][\w.]*")
_PROSE = {"name", "description", "story", "reason", "title", "help", "detail", "death", "label"}
_NOT_FORMULAS = {"tags", "keywords", "then", "steps", "start", "stage", "unit", "labels", "table"}
_SELF_CONTAINED = {"systems", "worlds", "calendar", "organization", "credit"}
_HOLD_KEYS = {"skills": {"skill"}, "powers": {"skill"}, "advantages": {"excludes"}}


@dataclass(frozen=True)
class Use:
    """It has a `shelf` and a `key` if it has a form, and otherwise only a `section` of YAML."""

    label: str
    section: str
    shelf: str = ""
    key: str = ""


class InUse(RulesError):
    def __init__(self, name: str, uses: list[Use]) -> None:
        super().__init__(f"{name} is still used by: {', '.join(use.label for use in uses)}.")
        self.uses = uses


def uses_of(ruleset: Ruleset, shelf: Shelf, key: str, remaining: Data) -> list[Use]:
    """`remaining` is the ruleset's data, without the item."""
    names, every_shelf = _names_lost(ruleset, shelf, key), list(shelves(ruleset).values())
    holders = {shelf.table or shelf.key, *_HOLD_KEYS.get(shelf.key, ())}
    found = [
        _use(remaining, path, every_shelf)
        for path, text in _texts(remaining, ())
        if (text == key and path[-1] in holders) or names & _names_in(path, text)
    ]
    return list(dict.fromkeys(found))


def _names_lost(ruleset: Ruleset, shelf: Shelf, key: str) -> set[str]:
    """What formulas can no longer say once the item has gone."""
    tags = set(getattr(shelf.content[key], "tags", ()))
    for other, item in shelf.content.items():
        tags -= set(getattr(item, "tags", ()) if other != key else ())
    if shelf.table:
        own = {f"took.{shelf.table}.{key}", f"{shelf.table}.{key}"}
        return own | {f"tag.{tag}" for tag in tags}
    if shelf.key == "attributes":
        return {key, f"bonus.{key}"}
    names = {f"{prefix}.{key}" for prefix, group in PREFIXES.items() if group == shelf.key}
    if shelf.key in ("skills", "powers"):
        names |= {f"{p}.{name}" for p in ("level", "checks", "tagged") for name in (key, *tags)}
    return names


def _texts(value: object, path: Path) -> Iterator[tuple[Path, str]]:
    """Every key and every text, with the path of the field that holds it."""
    if isinstance(value, dict):
        for key, inner in value.items():
            if path or key not in _SELF_CONTAINED:
                yield from [(path, key)] if path else []
                yield from _texts(inner, (*path, key))
    elif isinstance(value, list):
        for inner in value:
            yield from _texts(inner, path)
    elif isinstance(value, str):
        yield path, value


def _names_in(path: Path, text: str) -> set[str]:
    if path[-1] in _PROSE or "words" in path:
        return set(PLACEHOLDER.findall(text))
    is_row_key = path[:2] == ("lifepath", "tables") and len(path) <= 3
    return set() if is_row_key or path[-1] in _NOT_FORMULAS else set(_NAME.findall(text))


def _use(data: Data, path: Path, every_shelf: list[Shelf]) -> Use:
    for shelf in every_shelf:
        depth = len(shelf.path)
        if path[:depth] == shelf.path and len(path) > depth:
            name = shelf.content[path[depth]].name
            return Use(f"{name} ({shelf.title})", path[0], shelf.key, path[depth])
    if path[:2] == ("lifepath", "steps") and len(path) > 2:
        return Use(f"{spelled_out(path[2])} (a step of making a character)", path[0])
    owner = value_at(data, path[:2]) if isinstance(data[path[0]], dict) else None
    if isinstance(owner, dict) and isinstance(owner.get("name"), str):
        return Use(f"{owner['name']} ({spelled_out(path[0])})", path[0])
    return Use(spelled_out(path[0]), path[0])
