"""The form for a row of a table: a school, a program, a profession, an event, a faith."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median_low
from typing import Any, get_args

from django.core.exceptions import ValidationError

from play.rule_forms.controls import (
    Amounts,
    Box,
    Cells,
    Column,
    Control,
    Paragraph,
    Ticks,
    names_of,
)
from play.rule_forms.occasions import occasion_controls
from play.rule_forms.packages import Package, package_rule
from play.rule_forms.requirements import Requirements
from play.rule_forms.shelves import (
    Data,
    Item,
    Path,
    Shelf,
    put,
    spelled_out,
    spends_opened_by,
)
from play.rule_forms.wording import Wording, sheet_labels
from rules.rulesets import Group, RecordKind, Ruleset
from rules.rulesets.lifepath import Option

_SHARED = ("then", "counts", "years", "money", "records", "story")
_MOST_EXAMPLES = 3


def typical_option(rows: Data) -> Data:
    """What a new row starts with, so that it does in a life what its neighbours do."""
    fields: Data = {}
    for name in _SHARED:
        value, count = _commonest([row.get(name) for row in rows.values()])
        if count > max(1, len(rows) / 2):
            put(fields, (name,), value)
    for name in dict.fromkeys(name for row in rows.values() for name in row.get("values", {})):
        values = [row.get("values", {}).get(name) for row in rows.values()]
        put(fields, ("values", name), _commonest(values)[0])
    for name in next(iter(rows.values())).get("attributes", {}) if len(rows) > 1 else ():
        ratings = [row.get("attributes", {}).get(name) for row in rows.values()]
        if None not in ratings:
            put(fields, ("attributes", name), _commonest(ratings)[0])
    weights = [row.get("weight", 1) for row in rows.values()]
    fields["weight"] = median_low([n for n in weights if isinstance(n, int) and n > 0] or [1])
    return fields


def _commonest(values: list[Any]) -> tuple[Any, int]:
    [(text, count)] = Counter(map(json.dumps, values)).most_common(1)
    return json.loads(text), count


def option_controls(ruleset: Ruleset, shelf: Shelf, option: Option | None) -> Iterator[Control]:
    """`option` is the row being edited or copied, if any."""
    rows, wording = list(ruleset.table(shelf.table).values()), Wording.of(ruleset)
    formulas: dict[str, Any] = {"parse": wording.as_amount, "show": wording.in_words}
    yield from occasion_controls(ruleset, shelf.table, option)
    package = package_rule(ruleset, shelf.table, option)
    if package:
        hint = "Each place takes a different skill."
        yield Package("skills", "Its ranks", hint, ruleset=ruleset, rule=package)
    if spends := spends_opened_by(ruleset, shelf.table):
        groups = dict.fromkeys(spend.over for spend in spends)
        yield _Opens(
            "opens",
            f"Opens these {' and '.join(groups)}",
            "A character who takes it then chooses among these.",
            choices={group.capitalize(): names_of(ruleset.group(group)) for group in groups},
            is_main=True,
            fewest=max(len(spend.pattern) or int(all(r.opens for r in rows)) for spend in spends),
        )
    yield from _values(ruleset, rows, formulas)
    yield from _characteristics(ruleset, rows)
    hint = "A character who falls short sees it closed, with the reason."
    present = option.requires if option else ()
    yield Requirements("requires", "Requires", hint, ruleset=ruleset, present=present)
    grants = {
        group.capitalize(): names_of(ruleset.group(group), f"{group}.")
        for group in get_args(Group)
        if not (package and group == "skills")
    }
    life = {"years": "Years of age", "money": f"Money ({ruleset.money_unit})"}
    hint = "Added to the sheet: a number such as 2 or −1, or dice such as 1d6."
    yield _Grants("grants", "Grants", hint, choices={"Life": life} | grants, **formulas)
    words = ", ".join(f"{{{word}}}" for word in ruleset.lifepath.words)
    hint = f" These are filled in at random: {words}." if words else ""
    yield Paragraph("story", "Story", f"A sentence for the biography, such as “Went to sea.”{hint}")
    yield _Records("records", "Leaves behind", "A line on the sheet, such as a contact or a scar.")
    if tags := _shared_tags(ruleset, rows):
        hint = "Other choices and events can depend on these."
        yield Ticks("tags", "Counts as", hint, choices={"": tags})
    hint = "When the dice choose, 2 comes up twice as often as 1."
    yield Box("weight", "How often it comes up", hint, **formulas)


def _values(ruleset: Ruleset, rows: list[Option], formulas: dict[str, Any]) -> Iterator[Control]:
    """A number that is the same in every row is a counter, and no business of the form's."""
    bonuses = {k: label for k, label in sheet_labels(ruleset).items() if k.startswith("bonus.")}
    for name in dict.fromkeys(name for row in rows for name in row.values):
        values = {row.name: row.values.get(name) for row in rows}
        field, label = f"values.{name}", spelled_out(name)
        if len(set(values.values())) == 1:
            continue
        required = None not in values.values()
        examples = [f"{row} has {formulas['show'](v)}" for row, v in values.items() if v]
        hint = f"{'; '.join(examples[:_MOST_EXAMPLES])}."
        if set(values.values()) <= bonuses.keys():
            yield Box(field, label, hint, required=True, choices={"": bonuses})
        elif set(values.values()) <= ruleset.attributes.keys():
            yield Box(field, label, hint, required=True, choices={"": names_of(ruleset.attributes)})
        else:
            yield Box(field, label, hint, required=required, **formulas)
    for name, example in {n: labels for row in rows for n, labels in row.labels.items()}.items():
        yield Box(
            f"labels.{name}",
            f"{spelled_out(name)} names",
            f"Lowest first, with commas between: {', '.join(example)}.",
            required=all(name in row.labels for row in rows),
            parse=lambda typed: [part.strip() for part in typed.split(",") if part.strip()],
            show=", ".join,
        )


def _characteristics(ruleset: Ruleset, rows: list[Option]) -> Iterator[Control]:
    for key in dict.fromkeys(key for row in rows for key in row.characteristics):
        about = ruleset.characteristics[key]
        field, label = f"characteristics.{key}", f"Sets {about.name}"
        choices = {"": names_of(about.options)}
        if about.many:
            yield Ticks(field, label, choices=choices)
        else:
            yield Box(
                field,
                label,
                required=all(row.characteristics.get(key) for row in rows),
                choices=choices,
                parse=lambda option: [option],
                show="".join,
            )


def _shared_tags(ruleset: Ruleset, rows: list[Option]) -> dict[str, str]:
    """Unless each row has a tag to itself, which is then only another name for it."""
    counts = Counter(tag for row in rows for tag in row.tags)
    if all(n == 1 and tag not in ruleset.lifepath.tag_skills for tag, n in counts.items()):
        return {}
    return {tag: spelled_out(tag) for tag in sorted(counts)}


@dataclass(frozen=True, kw_only=True)
class _Opens(Ticks):
    fewest: int

    def check(self, item: Item, before: Item) -> None:
        is_untouched = before.key and self.held(item) == self.held(before)
        if not is_untouched and len(self.held(item)) < self.fewest:
            raise ValidationError(f"Tick at least {self.fewest}, or a life could not go on.")


class _Grants(Amounts):
    def place_of(self, choice: str) -> Path:
        return tuple(choice.split("."))

    def holds(self, place: str) -> bool:
        return place.split(".")[0] in ("years", "money", *get_args(Group))


class _Records(Control):
    widget = "rows"

    @property
    def columns(self) -> Sequence[Column]:
        kinds = {kind: kind.capitalize() for kind in get_args(RecordKind)}
        return [Column("Under", {"": kinds}), Column("Name"), Column("Detail", is_wide=True)]

    def read(self, item: Item) -> Cells:
        records = item.fields.get("records", {}).items()
        return [(kind, text["name"], text.get("detail", "")) for kind, text in records]

    def write(self, item: Item, cells: Cells) -> None:
        records = {kind: {"name": name, "detail": detail} for kind, name, detail in cells}
        if len(records) < len(cells):
            raise ValidationError("It can leave only one of each kind.")
        if not all(text["name"] for text in records.values()):
            raise ValidationError("Each needs a name.")
        put(item.fields, self.path, records)
