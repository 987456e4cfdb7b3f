"""Formulas as a GM writes them, with "Hit points" in place of `hit_points`, and back."""

import re
from collections import Counter
from collections.abc import Collection, Mapping

from play.rule_forms.shelves import is_formula_name
from rules.rulesets import Ruleset
from rules.rulesets.layout import ComputedField, NumberField, TrackerField

_NAME = re.compile(r"(?<![\w.])[A-Za-z][\w.]*(?![\w.(])")


class Wording:
    """`labels` has what the page calls each name. One that could be misread is not used."""

    def __init__(self, labels: Mapping[str, str], former: Collection[tuple[str, str]] = ()) -> None:
        counts = Counter(label.lower() for label in labels.values())
        current = {
            name: label
            for name, label in labels.items()
            if (
                label.lower() == name
                or (counts[label.lower()] == 1 and label.lower() not in labels)
            )
            and _can_stand_in_a_formula(label)
        }
        self.labels = dict(former) | current
        self._names = {label.lower(): name for name, label in [*former, *current.items()]}
        longest_first = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True)))
        self._label = re.compile(rf"(?<![\w.])(?:{longest_first or '(?!)'})(?![\w.(])", re.I)

    @classmethod
    def of(cls, ruleset: Ruleset) -> "Wording":
        return cls(sheet_labels(ruleset))

    def in_words(self, text: object) -> str:
        return _NAME.sub(lambda name: self.labels.get(name[0], name[0]), str(text))

    def as_formula(self, typed: str) -> str:
        text = self._label.sub(lambda label: self._names.get(label[0].lower(), label[0]), typed)
        return text.replace("−", "-")

    def as_amount(self, typed: str) -> int | str:
        text = self.as_formula(typed)
        return int(text) if re.fullmatch(r"[-+]?[0-9]{1,18}", text) else text


def sheet_labels(ruleset: Ruleset) -> dict[str, str]:
    plain = (ruleset.attributes, ruleset.derived, ruleset.trackers, ruleset.measures)
    labels = {key: item.name for group in plain for key, item in group.items()}
    labels |= {f"bonus.{key}": f"{item.name} bonus" for key, item in ruleset.attributes.items()}
    labels |= {f"skill.{key}": f"{item.name} rank" for key, item in ruleset.skills.items()}
    labels |= {f"power.{key}": f"{item.name} rank" for key, item in ruleset.powers.items()}
    labels |= {f"level.{key}": f"{item.name} level" for key, item in ruleset.skills.items()}
    labels |= {f"advantage.{key}": item.name for key, item in ruleset.advantages.items()}
    for name, characteristic in ruleset.characteristics.items():
        labels |= {f"{name}.{key}": item.name for key, item in characteristic.options.items()}
    for section in ruleset.layout.values():
        for key, field in section.fields.items():
            if isinstance(field, NumberField | TrackerField | ComputedField):
                labels[key] = field.name
    # A field that the GM has named "Hit points" takes that name from a derived value.
    laid_out = {label.lower() for key, label in labels.items() if ruleset.layout_field(key)}
    labels = {
        k: v for k, v in labels.items() if k not in ruleset.derived or v.lower() not in laid_out
    }
    return labels | {"sheet.load": "weight carried", "sheet.damage": "damage taken"}


def _can_stand_in_a_formula(label: str) -> bool:
    is_one_word = label.isascii() and label.isalnum()
    return is_formula_name(label.lower()) if is_one_word else label[:1].isalpha()
