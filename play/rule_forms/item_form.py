"""One item of a ruleset as a form, and the ruleset that saving or removing it gives."""

import copy
import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from django.core.exceptions import ValidationError
from django.http import QueryDict

from accounts.text import clean_lines, reason_for
from play.rule_forms.content import controls_for
from play.rule_forms.controls import Cells, Column, Control
from play.rule_forms.options import typical_option
from play.rule_forms.reach import withdraw
from play.rule_forms.shelves import Item, Shelf, new_key, plain_data, value_at
from play.rule_forms.uses import InUse, uses_of
from rules import RulesError
from rules.rulesets import Mistake, Ruleset, RulesetError, from_data
from rules.rulesets.checks import EFFORT_MARKERS, HERO_POINTS

Typed = Mapping[str, Cells]
"""What each control holds, by its name."""

_FEW_TICKS = 24

WHOLE_FORM = "form"
"""In place of a control's name, for an error that belongs beside none."""


@dataclass(frozen=True)
class Shown:
    """A control as the page draws it. `theirs` is what another GM saved, where it differs."""

    control: Control
    rows: list[list[tuple[str, Column, str]]]
    blank_row: list[tuple[str, Column, str]]
    values: list[str]
    error: str
    theirs: str

    @property
    def ticks(self) -> list[tuple[str, Mapping[str, str], list[str]]]:
        """Each group of choices, with the labels of those ticked. A long one gets a heading."""
        groups = (self.control.columns[0].choices or {}).items()
        return [
            (
                heading or ("Choose" if len(labels) > _FEW_TICKS else ""),
                labels,
                [label for value, label in labels.items() if value in self.values],
            )
            for heading, labels in groups
            if labels
        ]


class ItemForm:
    """With no `key` it makes a new item, which starts as a copy of `like` if that is given.

    Only a control whose text has changed is written, so all the rest stays exactly as it was.
    """

    def __init__(self, ruleset: Ruleset, shelf: Shelf, key: str = "", like: str = "") -> None:
        self.ruleset, self.shelf, self.key, self._like = ruleset, shelf, key, like
        self.controls = controls_for(ruleset, shelf, shelf.content.get(key or like), not key)
        self._before = self._item(key)
        self._stored = {c.name: _tidied(c.read(self._before)) for c in self.controls}

    @property
    def initial(self) -> Typed:
        if self.key:
            return self._stored
        return {c.name: self._stored[c.name] or c.suggested for c in self.controls}

    @property
    def state(self) -> str:
        """Differs if anything that the form shows does."""
        return json.dumps(self._stored) if self.key else ""

    def sent(self, data: QueryDict) -> Typed:
        typed = dict(self.initial)
        for control in self.controls:
            names = _input_names(control)
            if names[0] in data:
                rows = _tidied(list(zip(*map(data.getlist, names), strict=False)))
                is_kept = any if control.widget == "places" else lambda row: row[0]
                typed[control.name] = [row for row in rows if is_kept(row)]
        return typed

    def saved(self, typed: Typed) -> Ruleset:
        """Raises a ValidationError that is keyed by the names of controls."""
        name = "".join(cell for row in typed["name"] for cell in row)
        taken = {*self.shelf.content, *_sharing_keys(self.ruleset, self.shelf.key)}
        item = self._item(self.key or new_key(self.ruleset, name, taken))
        self._each(lambda control: self._write(control, item, typed[control.name]))
        self._each(lambda control: control.check(item, self._before))
        if item.fields != self._before.fields:
            item.fields.pop("given", None)
        try:
            return from_data(item.data, name)
        except RulesetError as error:
            problems = dict(map(partial(self._beside, item), error.mistakes))
            raise ValidationError(problems) from None

    def removed(self) -> Ruleset:
        data, name = plain_data(self.ruleset), self.shelf.content[self.key].name
        if self.shelf.table and len(self.shelf.content) == 1:
            raise RulesError(f"{name} is the only choice here. Add another before you remove it.")
        withdraw(data, self.shelf.key, self.key)
        del value_at(data, self.shelf.path)[self.key]
        try:
            return from_data(data, f"Without {name}")
        except RulesetError:
            if uses := uses_of(self.ruleset, self.shelf, self.key, data):
                raise InUse(name, uses) from None
            raise

    def shown(self, typed: Typed, errors: Mapping[str, str], is_stale: bool) -> Iterator[Shown]:
        for control in self.controls:
            names, columns, cells = _input_names(control), control.columns, typed[control.name]
            *rows, blank_row = [
                list(zip(names, columns, row, strict=True)) for row in [*cells, [""] * len(names)]
            ]
            stored = self._stored[control.name]
            theirs = _in_words(control, stored) if is_stale and stored != cells else ""
            values = [row[0] for row in cells]
            yield Shown(control, rows, blank_row, values, errors.get(control.name, ""), theirs)

    def _item(self, key: str) -> Item:
        data = plain_data(self.ruleset)
        items = data
        for step in self.shelf.path:
            items = items.setdefault(step, {})
        if self.key:
            return Item(data, key, items[key])
        fields = typical_option(items) if self.shelf.table else {}
        if self._like:
            fields = copy.deepcopy(items[self._like])
            for own in ("name", "given"):
                fields.pop(own, None)
        if key:
            items[key] = fields
        return Item(data, key, fields)

    def _each(self, attempt: Callable[[Control], None]) -> None:
        errors = {}
        for control in self.controls:
            try:
                attempt(control)
            except ValidationError as error:
                errors[control.name] = reason_for(error)
        if errors:
            raise ValidationError(errors)

    def _write(self, control: Control, item: Item, cells: Cells) -> None:
        if control.required and not cells:
            raise ValidationError("This cannot be blank.")
        if cells == self._stored[control.name]:
            return
        for column, values in zip(control.columns, zip(*cells, strict=True), strict=False):
            if column.choices is not None and (gone := set(values) - {"", *column.labels}):
                raise ValidationError(f"“{min(gone)}” is not in the rules. Choose again.")
        if control.name == "name":
            self._check_name_is_free(cells[0][0])
        control.write(item, cells)

    def _check_name_is_free(self, name: str) -> None:
        for key, other in self.shelf.content.items():
            if key != self.key and other.name.casefold() == name.casefold():
                raise ValidationError(f"There is already one called {other.name}.")

    def _beside(self, item: Item, mistake: Mistake) -> tuple[str, str]:
        own = ".".join([*self.shelf.path, item.key])
        if not f"{mistake.place}.".startswith(f"{own}."):
            return WHOLE_FORM, f"That would break {mistake.place or 'the rules'}: {mistake.problem}"
        place = mistake.place.removeprefix(own).removeprefix(".")
        name = next((c.name for c in self.controls if c.holds(place)), WHOLE_FORM)
        return name, mistake.problem[:1].upper() + mistake.problem[1:]


def _sharing_keys(ruleset: Ruleset, group: str) -> set[str]:
    if group in ("skills", "powers"):
        return {*ruleset.skills, *ruleset.powers}
    if group in ("edges", "traits"):
        return {*ruleset.edges, *ruleset.traits, EFFORT_MARKERS, HERO_POINTS}
    return set()


def _input_names(control: Control) -> list[str]:
    return [control.name, *(f"{control.name}-{n}" for n in range(1, len(control.columns)))]


def _tidied(cells: Cells) -> Cells:
    return [tuple(" ".join(clean_lines(cell).split()) for cell in row) for row in cells]


def _in_words(control: Control, cells: Cells) -> str:
    labels = [column.labels for column in control.columns]
    rows = (" ".join(n.get(c, c) for n, c in zip(labels, row, strict=True)) for row in cells)
    return "; ".join(row.strip() for row in rows) or "nothing"
