"""Weaves an attribute or a skill into the making of characters, and out of it again."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.core.exceptions import ValidationError

from play.rule_forms.controls import Box, Cells, Ticks, names_of
from play.rule_forms.shelves import Data, Item, Path, put, shelves, spelled_out, value_at
from rules.rulesets import Group, Ruleset
from rules.rulesets.lifepath import PLACEHOLDER, RepeatRule, SpendRule

_SMALLEST_START = 3
"""An outcome that gives an attribute less than this is a nudge, not where it comes from."""


class MadeLike(Box):
    """A new attribute is rolled, bought and given to templates wherever another one is."""

    def read(self, item: Item) -> Cells:
        return []

    def write(self, item: Item, cells: Cells) -> None:
        [(model,)] = cells
        for ratings in _starting_ratings(item.data, model):
            ratings[item.key] = ratings[model]
        if tags := item.data["attributes"][model].get("tags"):
            item.fields["tags"] = tags
        for spend in _spends(item.data, "attributes"):
            if model in spend.get("keys", ()):
                spend["keys"].append(item.key)
        _share_budgets(item.data, item.key, change=1)


def withdraw(data: Data, group: str, key: str) -> None:
    """Take an item off the lists that only offer it. What needs it is left, to be reported."""
    if group == "attributes":
        _share_budgets(data, key, change=-1)
        for ratings in list(_starting_ratings(data, key)):
            del ratings[key]
    for stock in data.get("stock", {}).values():
        put(stock, (group, key), None)
    lists = [spend["keys"] for spend in _spends(data, group) if len(spend.get("keys", ())) > 1]
    if group in ("skills", "powers"):
        lists += [row.get("opens", []) for row in _rows(data)]
        lists += (value_at(data, ("lifepath", "tag_skills")) or {}).values()
    for keys in lists:
        keys[:] = [other for other in keys if other != key]


def _starting_ratings(data: Data, attribute: str) -> Iterator[Data]:
    steps = list(_steps(data))
    for source in (*steps, *_rows(data), *data.get("stock", {}).values()):
        ratings = source.get("attributes", {})
        amount = ratings.get(attribute, 0)
        is_large = amount >= _SMALLEST_START if isinstance(amount, int) else amount[0] != "-"
        is_broad = len(ratings) >= min(3, len(data["attributes"]) - 1)
        if is_large and (is_broad or source in steps):
            yield ratings


def _share_budgets(data: Data, attribute: str, change: int) -> None:
    """One more attribute needs its share of points, and one fewer gives that share back."""

    def shared(budget: int, among: int) -> int:
        before = among - 1 if change > 0 else among
        return change * round(budget / max(1, before))

    for name, spend in (value_at(data, ("lifepath", "steps")) or {}).items():
        sold = _attributes_sold(data, spend)
        if attribute not in sold or spend.get("pattern"):
            continue
        if isinstance(spend.get("budget"), int):
            spend["budget"] += shared(spend["budget"], len(sold))
        for method in data.get("methods", {}).values() if spend.get("paid_with") else ():
            start = method.get("start") or data["lifepath"]["start"]
            if method.get("points") and name in start:
                cost = data["attributes"][attribute].get("cost", 1)
                method["points"]["budget"] += change * cost * _ordinary(spend)


def _ordinary(spend: Data) -> int:
    return int(spend.get("minimum", 0) + spend["maximum"]) // 2


def _attributes_sold(data: Data, spend: Data) -> list[str]:
    if spend.get("over") != "attributes":
        return []
    keys, tags = spend.get("keys", ()), set(spend.get("tags", ()))
    return [
        key
        for key, fields in data["attributes"].items()
        if not (keys or tags) or key in keys or tags & set(fields.get("tags", ()))
    ]


def _steps(data: Data) -> Iterator[Data]:
    yield from (value_at(data, ("lifepath", "steps")) or {}).values()


def _spends(data: Data, group: str) -> list[Data]:
    return [step for step in _steps(data) if step.get("over") == group]


def _rows(data: Data) -> Iterator[Data]:
    for rows in (value_at(data, ("lifepath", "tables")) or {}).values():
        yield from rows.values()
    for characteristic in data.get("characteristics", {}).values():
        yield from characteristic["options"].values()


@dataclass(frozen=True, kw_only=True)
class Sources(Ticks):
    """The lists elsewhere that offer this item. A choice is the dotted place of such a list."""

    def held(self, item: Item) -> list[str]:
        places = self.columns[0].labels
        return [p for p in places if item.key in (value_at(item.data, _path(p)) or ())]

    def hold(self, item: Item, values: list[str]) -> None:
        held = self.held(item)
        for place, label in self.columns[0].labels.items():
            if (place in values) == (place in held):
                continue
            *owner_path, name = _path(place)
            owner = value_at(item.data, owner_path)
            others = [key for key in owner.get(name, []) if key != item.key]
            put(owner, (name,), [*others, item.key] if place in values else others)
            if name == "keys" and not any(map(owner.get, ("keys", "tags", "opened_by"))):
                raise ValidationError(f"It is all that “{label}” offers, so it must stay there.")


def _path(place: str) -> Path:
    return tuple(place.split("."))


def sources(ruleset: Ruleset, group: Group, label: str) -> Sources | None:
    """None if every spend over the group already offers all of it."""
    steps = ruleset.lifepath.steps
    spends = {k: s for k, s in steps.items() if isinstance(s, SpendRule) and s.over == group}
    limited = {k: s for k, s in spends.items() if s.keys or s.tags or s.opened_by}
    if not limited:
        return None
    general = {f"lifepath.steps.{k}.keys": _step_label(k, s) for k, s in limited.items()}
    choices = {"Open to anyone at this step": general}
    opening = {table for spend in limited.values() for table in spend.opened_by}
    for shelf in shelves(ruleset).values():
        if shelf.table in opening:
            rows = names_of(shelf.content, f"{'.'.join(shelf.path)}.")
            choices[shelf.title] = {f"{place}.opens": name for place, name in rows.items()}
    certain = [key for key in _steps_of_every_life(ruleset) if key in spends]
    free = [key for key in certain or spends if not spends[key].pattern]
    widest = sorted(free, key=lambda key: (key in limited, not spends[key].opened_by))
    suggested = [key for key in (widest[:1] if certain else free) if key in limited]
    return Sources(
        "sources",
        label,
        "Where a new character can come by it. Point buy and a GM’s edits need none of these.",
        choices=choices,
        suggested=[(f"lifepath.steps.{key}.keys",) for key in suggested]
        if group == "skills"
        else [],
    )


def _step_label(key: str, spend: SpendRule) -> str:
    title = spelled_out(key) if PLACEHOLDER.search(spend.title) else spend.title
    return f"{spend.stage}: {title}"


def _steps_of_every_life(ruleset: Ruleset) -> list[str]:
    keys = list(ruleset.lifepath.start)
    for key in keys:
        step = ruleset.lifepath.steps[key]
        following = step.steps if isinstance(step, RepeatRule) else getattr(step, "then", ())
        if step.kind != "require":
            keys += [other for other in following if other not in keys]
    return keys
