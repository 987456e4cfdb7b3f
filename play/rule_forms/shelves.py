"""The lists of a ruleset that can be edited by form, and one item on such a list."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.text import slugify

from rules import RulesError
from rules.dice import formula
from rules.rulesets import RESERVED, Named, Ruleset
from rules.rulesets.lifepath import PLACEHOLDER, PickRule, RollRule, SpendRule

Data = dict[str, Any]
Path = tuple[str, ...]

_GROUPS = {
    "attributes": "attribute",
    "skills": "skill",
    "powers": "power",
    "advantages": "advantage",
    "edges": "Edge",
    "traits": "Trait",
    "conditions": "condition",
    "gear": "item of gear",
    "modifiers": "modifier",
}
_SMALL_TABLE = 6


@dataclass(frozen=True)
class Shelf:
    """`table` is set for a table of the lifepath, or for the options of a characteristic."""

    key: str
    title: str
    noun: str
    path: Path
    content: Mapping[str, Named]
    table: str = ""
    hint: str = ""
    is_minor: bool = False


def shelves(ruleset: Ruleset) -> dict[str, Shelf]:
    always = {"gear", "skills", "modifiers"} if ruleset.attributes else {"gear"}
    found = [
        Shelf(group, group.capitalize(), noun, (group,), getattr(ruleset, group))
        for group, noun in _GROUPS.items()
        if group in always or getattr(ruleset, group)
    ]
    tables = [_table(ruleset, key) for key in (*ruleset.characteristics, *ruleset.lifepath.tables)]
    return {shelf.key: shelf for shelf in found + sorted(tables, key=lambda table: table.title)}


def _table(ruleset: Ruleset, key: str) -> Shelf:
    rows, steps = ruleset.table(key), ruleset.lifepath.steps.values()
    if characteristic := ruleset.characteristics.get(key):
        title, path = characteristic.name, ("characteristics", key, "options")
    else:
        title, path = spelled_out(key), ("lifepath", "tables", key)
    uses = [step for step in steps if isinstance(step, PickRule | RollRule) and step.table == key]
    hints = [use.stage if isinstance(use, PickRule) else use.label for use in uses]
    hint = next((hint for hint in hints if hint != title and not PLACEHOLDER.search(hint)), "")
    is_minor = len(rows) < _SMALL_TABLE and not (characteristic or spends_opened_by(ruleset, key))
    return Shelf(f"table-{key}", title, title.lower(), path, rows, key, hint, is_minor)


def spends_opened_by(ruleset: Ruleset, table: str) -> list[SpendRule]:
    steps = ruleset.lifepath.steps.values()
    return [step for step in steps if isinstance(step, SpendRule) and table in step.opened_by]


def spelled_out(key: str) -> str:
    return key.replace("_", " ").capitalize()


def plain_data(ruleset: Ruleset) -> Data:
    data: Data = json.loads(ruleset.to_document())
    return data


def value_at(data: Data, path: Iterable[str]) -> Any:
    found: Any = data
    for step in path:
        found = (found or {}).get(step)
    return found


def put(data: Data, path: Path, value: object) -> None:
    """Set a value. A blank one is removed, along with any mapping that it leaves empty."""
    first, *rest = path
    if rest:
        inner = data.get(first) or {}
        put(inner, tuple(rest), value)
        value = inner
    if value in (None, "", [], {}):
        data.pop(first, None)
    else:
        data[first] = value


@dataclass(frozen=True)
class Item:
    """`fields` is the item's own part of `data`, the whole ruleset. A new item has no key yet."""

    data: Data
    key: str
    fields: Data


def new_key(ruleset: Ruleset, name: str, also_taken: Collection[str]) -> str:
    """A key made from the name, which a formula can use and nothing else has."""
    stem = re.sub(r"[-_]+", "_", slugify(name))[:40].strip("_")
    if not is_formula_name(stem):
        stem = f"item_{stem}".strip("_")
    taken = {*also_taken, *RESERVED, *ruleset.sheet_names()}
    taken |= {*ruleset.lifepath.tables, *ruleset.lifepath.words}
    taken |= {key for section in ruleset.layout.values() for key in section.fields}
    key, number = stem, 1
    while key in taken:
        number += 1
        key = f"{stem}_{number}"
    return key


def is_formula_name(word: str) -> bool:
    """False for "d6", "or" and the like, which already mean something in a formula."""
    try:
        return formula(word).names == {word}
    except RulesError:
        return False
