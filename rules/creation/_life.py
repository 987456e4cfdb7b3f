"""A life is its steps, replayed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self, assert_never

from rules.creation.effects import Age, Choose, Count, Earn, Effect, Gain, Remember, Rename
from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.rulesets.base import Frozen
from rules.sheets import Sheet
from rules.yaml_files import validated


class Throw(Frozen):
    """Dice thrown in a step. A check has the `target` that its total had to reach.

    `sides` says what kind of die to draw: the largest, if they are mixed.
    """

    label: str
    expression: str
    faces: tuple[int, ...]
    sides: int
    total: int
    target: int | None = None


class Step(Frozen):
    """One decision and all that followed from it, up to the next decision.

    `key` is the prompt that it answers, and `rolled` says that dice made the `choice`.
    `text` tells what happened by `age`. `agenda` holds the keys of the steps still to come.
    """

    key: str
    stage: str
    choice: str | dict[str, int]
    rolled: bool
    dice: tuple[Throw, ...]
    effects: tuple[Effect, ...]
    age: int
    text: str
    agenda: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    @classmethod
    def from_json(cls, data: object) -> Self:
        return validated(cls, data, "step")


@dataclass(frozen=True)
class Life:
    """Make one with `replay`. `chosen` has the option last taken from each table."""

    agenda: tuple[str, ...]
    sheet: Sheet = field(default_factory=Sheet)
    steps: tuple[Step, ...] = ()
    chosen: Mapping[str, Choose] = field(default_factory=dict)
    counters: Mapping[str, int] = field(default_factory=dict)

    @property
    def finished(self) -> bool:
        return not self.agenda

    @property
    def homeworld_ref(self) -> str | None:
        """The `ref` of the campaign's world that was chosen, if one was."""
        return next((c.option for c in self.chosen.values() if c.offered == "homeworlds"), None)


def replay(ruleset: Ruleset, steps: Iterable[Step]) -> Life:
    """Apply the stored effects, rolling and deciding nothing. To undo, leave off the last step.

    A step that is out of order, or that grants what the ruleset lacks, raises `RulesError`.
    """
    life = Life(agenda=ruleset.lifepath.start)
    for number, step in enumerate(steps, start=1):
        try:
            life = after_step(ruleset, life, step)
        except RulesError as error:
            raise RulesError(f"Step {number} ({step.stage}) cannot be replayed. {error}") from None
    return life


def after_step(ruleset: Ruleset, life: Life, step: Step) -> Life:
    if life.agenda[:1] != (step.key,):
        raise RulesError("It does not follow from the step before it.")
    for effect in step.effects:
        if isinstance(effect, Gain):
            ruleset.lookup(effect.group, effect.key)
        life = after_effect(life, effect)
    return replace(life, steps=(*life.steps, step), agenda=step.agenda)


def after_effect(life: Life, effect: Effect) -> Life:
    sheet, chosen, counters = life.sheet, life.chosen, life.counters
    match effect:
        case Choose():
            chosen = {**chosen, effect.table: effect}
        case Count():
            counters = _added(counters, effect.counter, effect.amount)
        case _:
            sheet = sheet.model_copy(update=_changes(sheet, effect))
    return Life(life.agenda, sheet, life.steps, chosen, counters)


def _changes(sheet: Sheet, effect: Rename | Age | Earn | Gain | Remember) -> dict[str, object]:
    match effect:
        case Rename(name=name):
            return {"name": name}
        case Age(years=years):
            return {"age": sheet.age + years}
        case Earn(money=money):
            return {"money": sheet.money + money}
        case Gain(group=group, key=key, amount=amount):
            return {group: _added(sheet.group(group), key, amount)}
        case Remember(under=kind, record=record):
            by_name = {kept.name: kept for kept in (*sheet.records(kind), record)}
            return {kind: tuple(by_name.values())}
    assert_never(effect)


def _added(numbers: Mapping[str, int], key: str, amount: int) -> dict[str, int]:
    return {**numbers, key: numbers.get(key, 0) + amount}
