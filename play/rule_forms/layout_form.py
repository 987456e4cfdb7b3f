"""A sheet's layout as one list of rows, in which a section's row is followed by its fields."""

import re
from dataclasses import astuple, dataclass, replace
from typing import Any

from django.core.exceptions import ValidationError
from django.http import QueryDict

from accounts.text import clean_lines, reason_for
from play.rule_forms.controls import whole_number
from play.rule_forms.item_form import WHOLE_FORM
from play.rule_forms.shelves import Data, new_key, plain_data, put
from play.rule_forms.wording import Wording
from rules.dice import formula
from rules.rulesets import Ruleset, RulesetError, from_data

SECTION, HEALTH = "section", "health"
KINDS = {
    "number": "Number",
    "text": "Text",
    "list": "List",
    "tracker": "Tracker",
    "computed": "Computed",
    "roll": "Roll button",
}
_FORMULA_FIELDS = {"tracker": "maximum", "computed": "formula", "roll": "dice"}
_NUMERIC = ("number", "tracker", "computed")
_MOST_PROBLEMS = 6
_COLUMNS = ("kind", "key", "name", "description", "default", "formula")
_UNKNOWN_NAME = re.compile(r"(“.*?”) is not among the names that this formula can use\..*")


@dataclass(frozen=True)
class Row:
    """A new row has no `key` until it is saved."""

    kind: str
    key: str = ""
    name: str = ""
    description: str = ""
    default: str = ""
    formula: str = ""

    @property
    def is_blank(self) -> bool:
        return not any(astuple(self)[1:])


@dataclass(frozen=True)
class LayoutForm:
    """`health` is the formula for full health, or None where that rests on more than the layout."""

    rows: tuple[Row, ...]
    health: str | None

    @classmethod
    def of(cls, ruleset: Ruleset) -> "LayoutForm":
        wording, rows = Wording.of(ruleset), []
        for key, section in ruleset.layout.items():
            rows.append(Row(SECTION, key, section.name, section.description))
            for name, field in section.fields.items():
                default = str(getattr(field, "default", ""))
                text = wording.in_words(getattr(field, _FORMULA_FIELDS.get(field.kind, ""), ""))
                rows.append(Row(field.kind, name, field.name, field.description, default, text))
        pool = ruleset.derived[ruleset.health.pool].formula
        is_laid_out = all(map(ruleset.layout_field, formula(pool).names))
        return cls(tuple(rows), wording.in_words(pool) if is_laid_out else None)

    @classmethod
    def sent(cls, data: QueryDict) -> "LayoutForm":
        columns = [[clean_lines(cell).strip() for cell in data.getlist(c)] for c in _COLUMNS]
        rows = [Row(*cells) for cells in zip(*columns, strict=False)]
        rows = [row for row in rows if row.kind in (SECTION, *KINDS)]
        if rows and rows[0].kind != SECTION:
            rows.insert(0, Row(SECTION))
        health = data.get(HEALTH)
        return cls(tuple(rows), None if health is None else clean_lines(health).strip())

    @property
    def state(self) -> str:
        return repr(self)

    def rearranged(self, order: str) -> tuple["LayoutForm", int]:
        """Obeys "up 3", "down 3", "remove 3" or "tracker 3". Also gives the row to go to next."""
        verb, _, number = order.partition(" ")
        rows = list(self.rows)
        at = whole_number(0, len(rows))(number)
        if verb == SECTION or (verb in KINDS and at > 0):
            rows.insert(at, Row(verb))
        elif verb == "remove" and at < len(rows):
            del rows[at : self._end_of(at)]
        elif verb in ("up", "down") and at < len(rows):
            return self._moved(at, verb == "up")
        return replace(self, rows=tuple(rows)), at

    def _end_of(self, at: int) -> int:
        """Where the row ends: for a section, after its last field."""
        if self.rows[at].kind != SECTION:
            return at + 1
        later = range(at + 1, len(self.rows))
        return next((n for n in later if self.rows[n].kind == SECTION), len(self.rows))

    def _moved(self, at: int, is_up: bool) -> tuple["LayoutForm", int]:
        """A field passes one row, and so can change section. A section passes a whole section."""
        end = self._end_of(at)
        rest = self.rows[:at] + self.rows[end:]
        if self.rows[at].kind == SECTION:
            stops = [*(n for n, row in enumerate(rest) if row.kind == SECTION), len(rest)]
        else:
            stops = list(range(1, len(rest) + 1))
        before, after = [n for n in stops if n < at], [n for n in stops if n > at]
        to = max(before, default=at) if is_up else min(after, default=at)
        return replace(self, rows=rest[:to] + self.rows[at:end] + rest[to:]), to

    def saved(self, ruleset: Ruleset) -> Ruleset:
        """Raises a ValidationError that is keyed by the positions of rows, as text."""
        rows, data, opened = self._keyed(ruleset), plain_data(ruleset), LayoutForm.of(ruleset)
        wording, places, errors = _wording(ruleset, rows), {}, {}
        before = {(row.kind == SECTION, row.key): row for row in opened.rows}
        stored = _stored_fields(data)
        layout: Data = {}
        for at, row in rows.items():
            identity = (row.kind == SECTION, row.key)
            try:
                fields = _written(row, before.get(identity), stored.get(identity, {}), wording)
            except ValidationError as error:
                errors[str(at)], fields = reason_for(error), {}
            if row.kind == SECTION:
                layout[row.key] = fields | {"fields": {}}
                places[f"layout.{row.key}"] = str(at)
            else:
                section = next(reversed(layout))
                layout[section]["fields"][row.key] = fields
                places[f"layout.{section}.fields.{row.key}"] = str(at)
        if errors:
            raise ValidationError(errors)
        put(data, ("layout",), layout)
        if self.health is not None:
            data["derived"][ruleset.health.pool]["formula"] = wording.as_formula(self.health)
            places[f"derived.{ruleset.health.pool}"] = HEALTH
        return _validated(data, places, wording)

    def workable_part(self, ruleset: Ruleset) -> tuple[Ruleset | None, list[str]]:
        """For the preview: the rules without the rows that are wrong, and what is wrong."""
        form = self
        problems: list[str] = []
        for _ in range(_MOST_PROBLEMS):
            try:
                return form.saved(ruleset), problems
            except ValidationError as error:
                wrong = {place: texts[0] for place, texts in error.message_dict.items()}
            if WHOLE_FORM in wrong:
                return None, [*problems, wrong[WHOLE_FORM]]
            rows = []
            for at, row in enumerate(form.rows):
                if str(at) in wrong:
                    problems.append(
                        f"{row.name or KINDS.get(row.kind, 'Section')}: {wrong[str(at)]}"
                    )
                if str(at) not in wrong or row.kind == SECTION:
                    rows.append(Row(SECTION, row.key, "Section") if str(at) in wrong else row)
            if HEALTH in wrong:
                problems.append(f"Full health: {wrong[HEALTH]}")
            form = LayoutForm(tuple(rows), "0" if HEALTH in wrong else form.health)
        return None, problems

    def _keyed(self, ruleset: Ruleset) -> dict[int, Row]:
        """The rows by position, without those that were added and left blank."""
        rows: dict[int, Row] = {}
        for at, row in enumerate(self.rows):
            if all(other.is_blank for other in self.rows[at : self._end_of(at)]):
                continue
            is_section = row.kind == SECTION
            taken = {r.key for r in rows.values() if (r.kind == SECTION) == is_section}
            if not row.key or row.key in taken:
                taken |= {r.key for r in self.rows if (r.kind == SECTION) == is_section}
                # A roll button leaves the plain key to the number that it is named after.
                name = f"roll {row.name}" if row.kind == "roll" else row.name
                row = replace(row, key=new_key(ruleset, name, taken))
            rows[at] = row
        return rows


def _wording(ruleset: Ruleset, rows: dict[int, Row]) -> Wording:
    """A formula can still use the name that a field had when the form was opened."""
    labels = {row.key: row.name for row in rows.values() if row.kind in _NUMERIC}
    return Wording(labels, Wording.of(ruleset).labels.items())


def _stored_fields(data: Data) -> dict[tuple[bool, str], Data]:
    stored = {}
    for key, section in data.get("layout", {}).items():
        stored[True, key] = section
        stored |= {(False, name): field for name, field in section.get("fields", {}).items()}
    return stored


def _written(row: Row, before: Row | None, stored: Data, wording: Wording) -> Data:
    if not row.name:
        raise ValidationError("This needs a name.")
    formula_field = _FORMULA_FIELDS.get(row.kind)
    if formula_field and not row.formula:
        wanted = {"tracker": "a maximum", "computed": "a formula", "roll": "dice"}
        raise ValidationError(f"This needs {wanted[row.kind]}.")
    fields: dict[str, Any] = dict(stored) if before and before.kind == row.kind else {}
    fields |= {"name": row.name} | ({} if row.kind == SECTION else {"kind": row.kind})
    put(fields, ("description",), row.description)
    if formula_field:
        parse = wording.as_amount if row.kind == "tracker" else wording.as_formula
        fields[formula_field] = parse(row.formula)
    if row.kind in ("number", "tracker") and not (before and before.default == row.default):
        full = fields.get("maximum") if isinstance(fields.get("maximum"), int) else None
        put(fields, ("default",), _start(row) if row.default else full)
    return fields


def _start(row: Row) -> int:
    try:
        return whole_number(0 if row.kind == "tracker" else -(10**9))(row.default)
    except ValidationError:
        raise ValidationError("“Starts at” must be a whole number, such as 3.") from None


def _validated(data: Data, places: dict[str, str], wording: Wording) -> Ruleset:
    try:
        return from_data(data, "The sheet")
    except RulesetError as error:
        errors = {}
        for mistake in error.mistakes:
            owners = [place for place in places if f"{mistake.place}.".startswith(f"{place}.")]
            problem = mistake.problem[:1].upper() + mistake.problem[1:]
            if unknown := _UNKNOWN_NAME.fullmatch(problem):
                problem = f"There is no number called {wording.in_words(unknown[1])}."
                if any(place.endswith(f".fields.{unknown[1][1:-1]}") for place in places):
                    problem = (
                        f"It cannot use {wording.in_words(unknown[1])}. Formulas read numbers and"
                        " trackers, and a computed value reads only the computed values above it."
                    )
            if owners:
                errors[places[max(owners, key=len)]] = problem
            else:
                errors[WHOLE_FORM] = f"That would break {mistake.place or 'the rules'}: {problem}"
        raise ValidationError(errors) from None
