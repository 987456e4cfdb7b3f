"""What an option or an item asks of a character, as rows such as "Strength, at least, 6"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from django.core.exceptions import ValidationError

from play.rule_forms.controls import Cells, Column, Control, names_of, whole_number
from play.rule_forms.shelves import Item, put
from play.rule_forms.wording import Wording
from rules.rulesets import Ruleset
from rules.rulesets.base import Requirement

_COMPARISONS = {">=": "At least", "<=": "At most", "<": "Under", "has": "Has it", "not": "Lacks it"}
_COMPARED = re.compile(r"([\w.]+) (>=|<=|<) (-?[0-9]+)")
_NAMED = re.compile(r"(not )?([\w.]+)")


@dataclass(frozen=True, kw_only=True)
class Requirements(Control):
    """A test too intricate for rows is offered whole, so that it can be kept or dropped."""

    ruleset: Ruleset
    present: Sequence[Requirement]
    widget = "rows"

    @property
    def columns(self) -> Sequence[Column]:
        simple, wording = _subjects(self.ruleset), Wording.of(self.ruleset)
        known = Column("", simple).labels
        intricate = {
            subject: wording.in_words(subject)
            for need in self.present
            for subject, _, _ in _parts(need.test)
            if subject not in known
        }
        return [
            Column("What", simple | {"As written": intricate}, is_wide=True),
            Column("Test", {"": _COMPARISONS}),
            Column("Number"),
            Column("What a player is told, if you like", is_wide=True),
        ]

    def read(self, item: Item) -> Cells:
        needs = item.fields.get("requires", [])
        return [(*part, need["reason"]) for need in needs for part in _parts(need["test"])]

    def write(self, item: Item, cells: Cells) -> None:
        labels, needs = self.columns[0].labels, []
        for reason, group in groupby(cells, key=lambda row: row[3]):
            rows = [(what, test or (">=" if n else "has"), n) for what, test, n, _ in group]
            tests = [_test(*row, is_alone=len(rows) == 1) for row in rows]
            wanted = " and ".join(_in_words(labels[what], test, n) for what, test, n in rows)
            needs.append({"test": " and ".join(tests), "reason": reason or f"This needs {wanted}."})
        put(item.fields, self.path, needs)


def _subjects(ruleset: Ruleset) -> dict[str, dict[str, str]]:
    return {
        "Attributes": names_of(ruleset.attributes),
        "Life": {"age": "Age", "money": "Money"},
        **{c.name: names_of(c.options, f"{key}.") for key, c in ruleset.characteristics.items()},
        "Skill ranks": names_of(ruleset.skills, "skill."),
        "Powers": names_of(ruleset.powers, "power."),
        "Advantages": names_of(ruleset.advantages, "advantage."),
    }


def _parts(test: str) -> Iterator[tuple[str, str, str]]:
    parts = test.split(" and ")
    if not all(_COMPARED.fullmatch(part) or _NAMED.fullmatch(part) for part in parts):
        yield " ".join(test.split()), "has", ""
        return
    for part in parts:
        if compared := _COMPARED.fullmatch(part):
            yield compared[1], compared[2], compared[3]
        else:
            yield part.removeprefix("not "), "not" if part.startswith("not ") else "has", ""


def _test(subject: str, comparison: str, number: str, *, is_alone: bool) -> str:
    if " " in subject and not (is_alone and comparison == "has"):
        subject = f"({subject})"
    if comparison in ("has", "not"):
        return subject if comparison == "has" else f"not {subject}"
    if not number:
        raise ValidationError(f"“{_COMPARISONS[comparison]}” needs a number.")
    return f"{subject} {comparison} {whole_number()(number)}"


def _in_words(label: str, comparison: str, number: str) -> str:
    phrases = {
        ">=": f"{label} {number}",
        "<=": f"{label} {number} or less",
        "<": f"{label} under {number}",
        "has": label,
        "not": f"someone without {label}",
    }
    return phrases[comparison]
