"""All that can be edited on a sheet, each under a name such as `skills.pilot`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast, get_args

from django.core.exceptions import ValidationError

from accounts.text import clean_line, clean_lines, clean_number
from rules import sheets
from rules.rulesets import Group, Ruleset
from rules.sheets import FieldReading, Sheet

FAR = 9999
"""How far a rating can go when no rule holds it."""

_USUAL_HIGHEST_RANK = 20
_RICHEST = 10**12
_LINE_LENGTH = 100
_TEXT_LENGTH = 5000
_NO_YES = (("0", "No"), ("1", "Yes"))
_CHANGE_IN_PLAY = {"gear", "conditions", "trackers"}


@dataclass(frozen=True)
class SheetField:
    """A number if it has a `maximum`, a pick if it has `choices`, and otherwise text.

    A rule-bound one says what the character is, and not just how they are doing.
    """

    name: str
    label: str
    value: int | str
    with_value: Callable[[Any], Sheet]
    minimum: int = 0
    maximum: int | None = None
    choices: Sequence[tuple[str, str]] = ()
    rows: int = 0
    is_rule_bound: bool = True

    def clean(self, typed: str | int) -> int | str:
        if self.maximum is not None:
            return clean_number(typed, self.label, self.minimum, self.maximum)
        text = clean_lines(str(typed)).strip()
        if self.choices and text not in dict(self.choices):
            raise ValidationError(f"Choose one of the options for {self.label}.")
        if not self.rows:
            return clean_line(text, self.label, _LINE_LENGTH, required=False)
        if len(text) > _TEXT_LENGTH:
            raise ValidationError(f"{self.label} can be {_TEXT_LENGTH:,} characters at most.")
        return text

    def in_words(self, value: int | str) -> str:
        return dict(self.choices).get(str(value), str(value) or "nothing")

    def unbound(self) -> "SheetField":
        """With the limits of the rules lifted, for a GM and for a sheet from paper."""
        if self.maximum is None or not self.is_rule_bound:
            return self
        lowest = -FAR if self.name.startswith("attributes.") else self.minimum
        return replace(self, minimum=lowest, maximum=max(FAR, self.maximum))


def sheet_field(ruleset: Ruleset, sheet: Sheet, name: str) -> SheetField:
    kind, _, key = name.partition(".")
    fields = _Fields(ruleset, sheet, name, key)
    if kind in get_args(Group):
        return fields.rating(cast(Group, kind))
    if kind not in _KINDS or not (field := _KINDS[kind](fields)):
        raise ValidationError(f"A sheet has no “{name}”.")
    return field


@dataclass(frozen=True)
class _Fields:
    ruleset: Ruleset
    sheet: Sheet
    name: str
    key: str

    def rating(self, group: Group) -> SheetField:
        label = self.ruleset.lookup(group, self.key).name
        lowest, highest = sheets.rating_limits(self.ruleset, self.sheet, group, self.key)
        if group in ("skills", "powers"):
            own = self.ruleset.skill_or_power(self.key).maximum or self.ruleset.skill_rules.maximum
            highest = own or max(highest or 0, _USUAL_HIGHEST_RANK)
        elif group in ("edges", "traits"):
            highest = _USUAL_HIGHEST_RANK
        value, put = self.sheet.group(group).get(self.key, 0), self._put(group)
        return SheetField(
            self.name,
            label,
            value,
            put,
            lowest,
            FAR if highest is None else highest,
            is_rule_bound=group not in _CHANGE_IN_PLAY,
        )

    def age(self) -> SheetField:
        return SheetField(self.name, "Age", self.sheet.age, self._set("age"), 0, FAR)

    def money(self) -> SheetField:
        label = self.ruleset.money_unit.capitalize()
        return self._in_play(label, self.sheet.money, self._set("money"), -_RICHEST, _RICHEST)

    def health(self) -> SheetField:
        pool = sheets.health(self.ruleset, self.sheet)
        highest = pool.current + self.sheet.damage
        return self._in_play(
            pool.name,
            pool.current,
            lambda n: self.sheet.changed(damage=highest - n),
            min(pool.current, -abs(pool.maximum)),
            highest,
        )

    def hero_points(self) -> SheetField | None:
        rule, points = self.ruleset.hero_points, self.sheet.hero_points
        if rule is None:
            return None
        return SheetField(self.name, rule.name, points, self._set("hero_points"), 0, FAR)

    def left(self) -> SheetField | None:
        renewing = (pool for pool in sheets.pools(self.ruleset, self.sheet) if pool.renews)
        if not (pool := next((pool for pool in renewing if pool.key == self.key), None)):
            return None
        label, put = f"{pool.name} points left", self._put("spent")
        return self._in_play(label, pool.left, lambda n: put(pool.total - n), 0, pool.total)

    def dead(self) -> SheetField:
        return self._switch("Dead", self.sheet.dead, self._set("dead"))

    def specialty(self) -> SheetField:
        label = f"{self.ruleset.skill_or_power(self.key).name} specialty"
        others = {key: text for key, text in self.sheet.specialties.items() if key != self.key}
        return SheetField(
            self.name,
            label,
            self.sheet.specialties.get(self.key, ""),
            lambda text: self.sheet.changed(
                specialties=others | ({self.key: text} if text else {})
            ),
        )

    def working(self) -> SheetField:
        label = f"{self.ruleset.lookup('gear', self.key).name} working"
        others = sorted(set(self.sheet.suppressed) - {self.key})
        return self._switch(
            label,
            self.key not in self.sheet.suppressed,
            lambda works: self.sheet.changed(suppressed=others if works else [*others, self.key]),
        )

    def characteristic(self) -> SheetField | None:
        """`is.faith` holds one option, and `is.perks.lucky` says whether a list has that one."""
        key, _, option = self.key.partition(".")
        if not (about := self.ruleset.characteristics.get(key)):
            return None
        held = self.sheet.characteristics.get(key, ())
        options = {each: row.name for each, row in about.options.items() if not row.blank}

        def holding(keys: Sequence[str]) -> Sheet:
            return self.sheet.changed(characteristics=self.sheet.characteristics | {key: keys})

        if about.many and option in options:
            others = [each for each in held if each != option]
            return self._switch(
                options[option], option in held, lambda has: holding(others + [option] * has)
            )
        if about.many or option:
            return None
        value = next((each for each in held if each in options), "")
        choices = [("", "None"), *options.items()]
        return SheetField(
            self.name, about.name, value, lambda one: holding([one] if one else []), choices=choices
        )

    def laid_out(self) -> SheetField | None:
        sections = sheets.read_layout(self.ruleset, self.sheet).values()
        reading = next(
            (each for fields in sections for each in fields if each.key == self.key), None
        )
        return layout_field(self.ruleset, self.sheet, reading) if reading else None

    def _in_play(
        self, label: str, value: int, put: Callable[[int], Sheet], low: int, high: int
    ) -> SheetField:
        return SheetField(self.name, label, value, put, low, high, is_rule_bound=False)

    def _switch(self, label: str, is_on: bool, put: Callable[[bool], Sheet]) -> SheetField:
        value = str(int(is_on))
        return SheetField(self.name, label, value, lambda on: put(on == "1"), choices=_NO_YES)

    def _set(self, part: str) -> Callable[[object], Sheet]:
        return lambda value: self.sheet.changed(**{part: value})

    def _put(self, part: str) -> Callable[[object], Sheet]:
        return lambda value: self._set(part)(getattr(self.sheet, part) | {self.key: value})


_KINDS: dict[str, Callable[[_Fields], SheetField | None]] = {
    "age": _Fields.age,
    "money": _Fields.money,
    "health": _Fields.health,
    "hero_points": _Fields.hero_points,
    "left": _Fields.left,
    "dead": _Fields.dead,
    "specialty": _Fields.specialty,
    "working": _Fields.working,
    "is": _Fields.characteristic,
    "fields": _Fields.laid_out,
}


def layout_field(ruleset: Ruleset, sheet: Sheet, reading: FieldReading) -> SheetField | None:
    """None for what is only read or rolled. A list is edited as text, with an item a line."""

    def put(value: Any) -> Sheet:
        return sheets.with_field(ruleset, sheet, reading.key, value)

    field = partial(SheetField, f"fields.{reading.key}", reading.field.name)
    match reading.field.kind, reading.value:
        case "number", int(number):
            return field(number, put, -_RICHEST, _RICHEST)
        case "tracker", int(number):
            return field(number, put, 0, reading.maximum, is_rule_bound=False)
        case "text", str(text):
            return field(text, put, rows=2, is_rule_bound=False)
        case "list", tuple(items):
            return field(
                "\n".join(items),
                lambda text: put(tuple(text.splitlines())),
                rows=4,
                is_rule_bound=False,
            )
    return None
