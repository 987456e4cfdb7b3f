"""When a row of a table comes up: a program at its school, an event in its professions."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from django.core.exceptions import ValidationError

from play.rule_forms.controls import Column, Control, Ticks, names_of
from play.rule_forms.shelves import Item, Shelf, put, shelves, spelled_out, value_at
from play.rule_forms.wording import sheet_labels
from rules.rulesets import Ruleset
from rules.rulesets.lifepath import Option, PickRule

_ALTERNATIVES = re.compile(r"[\w.]+(?: or [\w.]+)*")


def occasion_controls(ruleset: Ruleset, table: str, option: Option | None) -> Iterator[Control]:
    occasions = _occasions(ruleset, table)
    if occasions and (not (option and option.when) or _ALTERNATIVES.fullmatch(option.when)):
        hint = "Any one will do. With none ticked, it comes up for everyone."
        yield _Occasions("when", "Comes up only for", hint, choices=occasions, is_main=True)
    prefix = _prefix(ruleset, table)
    for later in shelves(ruleset).values():
        if later.table and _hangs_on(ruleset, later.table, prefix):
            yield _Sequels(
                f"leads-to-{later.table}",
                f"Leads on to: {later.title}",
                "What a character who takes it can choose from later.",
                choices={"": names_of(later.content)},
                is_main=True,
                later=later,
                prefix=prefix,
            )


def _prefix(ruleset: Ruleset, table: str) -> str:
    """How a formula names a row of this table, up to the row's key."""
    return f"{table}." if table in ruleset.characteristics else f"took.{table}."


def _hangs_on(ruleset: Ruleset, table: str, prefix: str) -> bool:
    """Whether every row is for certain rows of another table, so that a new one would have none."""
    return all(
        row.when
        and _ALTERNATIVES.fullmatch(row.when)
        and all(name.startswith(prefix) for name in row.when.split(" or "))
        for row in ruleset.table(table).values()
    )


def _occasions(ruleset: Ruleset, table: str) -> dict[str, dict[str, str]]:
    """The rows of the tables that this one depends on or follows, as names in a formula."""
    tests = [row.when for row in ruleset.table(table).values() if row.when]
    used = {name for test in tests if _ALTERNATIVES.fullmatch(test) for name in test.split(" or ")}
    steps = ruleset.lifepath.steps
    leading_here = {
        step.table
        for step in steps.values()
        if isinstance(step, PickRule)
        and any(getattr(steps[key], "table", None) == table for key in step.then)
    }
    found: dict[str, dict[str, str]] = {}
    for other in (*ruleset.characteristics, *ruleset.lifepath.tables):
        names = _names_for_rows(ruleset, other, used)
        if other != table and (other in leading_here or used & names.keys()):
            taken = Column("", found).labels
            found[spelled_out(other)] = {k: label for k, label in names.items() if k not in taken}
    if rest := used - Column("", found).labels.keys():
        labels = sheet_labels(ruleset)
        found["Other"] = {name: labels.get(name, name) for name in sorted(rest)}
    return found


def _names_for_rows(ruleset: Ruleset, table: str, used: set[str]) -> dict[str, str]:
    rows = ruleset.table(table)
    counts = Counter(f"tag.{tag}" for row in rows.values() for tag in row.tags)
    names = {tag: f"Any {tag[4:].replace('_', ' ')}" for tag, n in counts.items() if n > 1}
    prefix = _prefix(ruleset, table)
    for key, row in rows.items():
        own = [f"tag.{tag}" for tag in row.tags if counts[f"tag.{tag}"] == 1]
        names[next((tag for tag in own if tag in used), f"{prefix}{key}")] = row.name
    return names


class _Occasions(Ticks):
    def held(self, item: Item) -> list[str]:
        return item.fields["when"].split(" or ") if item.fields.get("when") else []

    def hold(self, item: Item, values: list[str]) -> None:
        put(item.fields, self.path, " or ".join(values))


@dataclass(frozen=True, kw_only=True)
class _Sequels(Ticks):
    later: Shelf
    prefix: str

    def held(self, item: Item) -> list[str]:
        rows = value_at(item.data, self.later.path).items()
        return [key for key, row in rows if self.prefix + item.key in row["when"].split(" or ")]

    def hold(self, item: Item, values: list[str]) -> None:
        ours, held = self.prefix + item.key, self.held(item)
        for key, row in value_at(item.data, self.later.path).items():
            if (key in values) != (key in held):
                names = [name for name in row["when"].split(" or ") if name != ours]
                names += [ours] if key in values else []
                if not names:
                    raise ValidationError(f"Nothing else leads to {row['name']}, so it must stay.")
                row["when"] = " or ".join(names)

    def check(self, item: Item, before: Item) -> None:
        if not self.held(item) and (self.held(before) or not before.key):
            raise ValidationError("Tick at least 1, or a life could not go on.")
