"""The few words that say what a rule does, beside its name in a list."""

from collections.abc import Iterator

from play.rule_forms.content import shift_targets
from play.rule_forms.controls import Column
from play.rule_forms.wording import Wording
from rules.money import in_money
from rules.rulesets import (
    Advantage,
    Attribute,
    Derived,
    Difficulty,
    Gear,
    Modifier,
    Named,
    Power,
    Ruleset,
    Skill,
)
from rules.rulesets.checks import Band
from rules.rulesets.layout import ComputedField, RollField, TrackerField
from rules.rulesets.lifepath import Option


class Figures:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset, self._in_words = ruleset, Wording.of(ruleset).in_words
        self._targets = Column("", shift_targets(ruleset)).labels

    def of(self, rule: Named) -> str:
        shifts = getattr(rule, "shifts", {}).items()
        moved = [f"{self._targets[target]} {_signed(amount)}" for target, amount in shifts]
        return ", ".join([*self._of_content(rule), *self._of_numbers(rule), *moved])

    def _of_numbers(self, rule: Named) -> Iterator[str]:
        match rule:
            case Difficulty():
                settings = rule.for_system(self._ruleset.system).items()
                yield from (f"{name} {number}".replace("-", "−") for name, number in settings)
            case Modifier():
                yield _signed(rule.value)
            case Band(lowest=low, highest=high) | Attribute(minimum=low, maximum=high):
                yield f"{low} to {high}" if low != high else str(low)
            case Derived(formula=text) | ComputedField(formula=text) | RollField(dice=text):
                yield self._in_words(text)
            case TrackerField():
                yield f"0 to {self._in_words(rule.maximum)}"

    def _of_content(self, rule: Named) -> Iterator[str]:
        match rule:
            case Skill():
                yield self._ruleset.attributes[rule.attribute].name
                for tracker, amount in rule.use.items() if isinstance(rule, Power) else ():
                    yield f"{self._ruleset.trackers[tracker].name} {_signed(amount)} a use"
            case Advantage():
                yield f"{rule.cost} point{'s' * (abs(rule.cost) != 1)}".replace("-", "−")
                if rule.frequency:
                    yield f"{rule.frequency:g}% of people"
            case Gear():
                yield from self._of_gear(rule)
            case Option():
                for group, key, gain in rule.gains():
                    shown = _signed(gain) if isinstance(gain, int) else self._in_words(gain)
                    yield f"{self._ruleset.lookup(group, key).name} {shown}"

    def _of_gear(self, gear: Gear) -> Iterator[str]:
        yield in_money(gear.price, self._ruleset.money_unit)
        if gear.weight:
            yield f"{gear.weight:g} {self._ruleset.weight_unit}"
        if gear.weapon:
            by_blow = [f"{kind} {damage}" for kind, damage in gear.weapon.aspects.items()]
            yield from by_blow or [f"damage {self._in_words(gear.weapon.damage)}"]
        if gear.armour:
            yield f"protection {gear.armour.protection}"


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
