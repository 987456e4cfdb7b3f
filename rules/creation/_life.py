"""A life is its steps, replayed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self, assert_never

from rules.creation.effects import Choose, Effect, Remember, SheetEffect
from rules.errors import RulesError
from rules.rulesets import Method, RecordKind, Ruleset
from rules.rulesets.base import Frozen
from rules.sheets import Record, Sheet
from rules.yaml_files import validated

KEYWORDS_STEP = "_keywords"  # No ruleset's key can start with an underscore.
POINTS_SPENT = "points.spent"
POINTS_REFUNDED = "points.refunded"
_PLAIN_METHOD = Method(name="Lifepath")


class Throw(Frozen):
    """Dice thrown in a step. A check has the `target` that its total had to reach.

    `sides` says what kind of die to draw: the largest, if they are mixed. A roll on a `table`
    has the `option` that came of it. The GM chose the result of an `overridden` one.
    """

    label: str
    expression: str
    faces: tuple[int, ...]
    sides: int
    total: int
    target: int | None = None
    table: str | None = None
    option: str | None = None
    overridden: bool = False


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
    overridden: bool = False

    @property
    def records(self) -> tuple[tuple[RecordKind, Record], ...]:
        """The contacts, rivals, debts and the like that this step left."""
        return tuple((e.under, e.record) for e in self.effects if isinstance(e, Remember))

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
    method: str | None = None
    mortal: bool = False
    keywords: tuple[str, ...] = ()

    @property
    def finished(self) -> bool:
        return not self.agenda

    @property
    def homeworld_ref(self) -> str | None:
        """The `ref` of the campaign's world that was chosen, if one was."""
        return next((c.option for c in self.chosen.values() if c.offered == "homeworlds"), None)


def method_rule(ruleset: Ruleset, key: str | None) -> Method:
    if key is None:
        return _PLAIN_METHOD
    if key not in ruleset.methods:
        choices = ", ".join(ruleset.methods)
        raise RulesError(f"{ruleset.name} has no method “{key}”. Choose from: {choices}.")
    return ruleset.methods[key]


def points_left(ruleset: Ruleset, life: "Life | Draft") -> int | None:
    """The running total of a point buy, or None if the life's method has no points."""
    points = method_rule(ruleset, life.method).points
    return points.budget - life.counters.get(POINTS_SPENT, 0) if points else None


def dice_decide(ruleset: Ruleset, life: Life) -> bool:
    """Whether the life's method leaves all the rest to `roll_life`."""
    rolled = method_rule(ruleset, life.method).kind in ("random", "keywords")
    return rolled and not life.finished and life.agenda[0] != KEYWORDS_STEP


def replay(
    ruleset: Ruleset, steps: Iterable[Step], *, method: str | None = None, mortal: bool = False
) -> Life:
    """Apply the stored effects, rolling and deciding nothing. To undo, leave off the last step.

    With no `method` it is the plain lifepath. Only a `mortal` life can die in a step to come.
    A step that is out of order, or that grants what the ruleset lacks, raises `RulesError`.
    """
    draft = Draft(Life(agenda=_first_steps(ruleset, method), method=method, mortal=mortal))
    for number, step in enumerate(steps, start=1):
        try:
            draft.follow(ruleset, step)
        except RulesError as error:
            raise RulesError(f"Step {number} ({step.stage}) cannot be replayed. {error}") from None
    return draft.finish()


def _first_steps(ruleset: Ruleset, key: str | None) -> tuple[str, ...]:
    method = method_rule(ruleset, key)
    if method.kind == "paper":
        return ()
    start = method.start or ruleset.lifepath.start
    return (KEYWORDS_STEP, *start) if method.kind == "keywords" else start


def after_step(ruleset: Ruleset, life: Life, step: Step) -> Life:
    """The life one stored step on, without replaying those before it."""
    draft = Draft(life)
    draft.follow(ruleset, step)
    return draft.finish()


class Draft:
    """A private copy of a life, which effects change in place. Copying for each one is slow."""

    def __init__(self, life: "Life | Draft") -> None:
        self.agenda: tuple[str, ...] = life.agenda
        self.sheet: Sheet = life.sheet.model_copy()
        self.steps: tuple[Step, ...] = life.steps
        self.chosen: dict[str, Choose] = dict(life.chosen)
        self.counters: dict[str, int] = dict(life.counters)
        self.method: str | None = life.method
        self.mortal: bool = life.mortal
        self.keywords: tuple[str, ...] = life.keywords

    def apply(self, effect: Effect) -> None:
        if effect.kind == "count":
            self.counters[effect.counter] = self.counters.get(effect.counter, 0) + effect.amount
        elif effect.kind == "choose":
            self.chosen[effect.table] = effect
        elif effect.kind == "wish":
            self.keywords = effect.keywords
        else:
            vars(self.sheet).update(_changes(self.sheet, effect))

    def follow(self, ruleset: Ruleset, step: Step) -> None:
        if self.agenda[:1] != (step.key,):
            raise RulesError("It does not follow from the step before it.")
        for effect in step.effects:
            if effect.kind == "gain":
                ruleset.lookup(effect.group, effect.key)
            self.apply(effect)
        self.close(step)

    def close(self, step: Step) -> None:
        """Note a step whose effects have been applied."""
        self.steps, self.agenda = (*self.steps, step), step.agenda

    def finish(self) -> Life:
        """Hand the copy over. The draft must not be changed after this."""
        return Life(**vars(self))


def _changes(sheet: Sheet, effect: SheetEffect) -> dict[str, object]:
    match effect.kind:
        case "gain":
            ratings = sheet.group(effect.group)
            return {
                effect.group: {**ratings, effect.key: ratings.get(effect.key, 0) + effect.amount}
            }
        case "age":
            return {"age": sheet.age + effect.years}
        case "earn":
            return {"money": sheet.money + effect.money}
        case "remember":
            by_name = {kept.name: kept for kept in (*sheet.records(effect.under), effect.record)}
            return {effect.under: tuple(by_name.values())}
        case "rename":
            return {"name": effect.name}
        case "become":
            return {
                "characteristics": sheet.characteristics | {effect.characteristic: effect.options}
            }
        case "specialise":
            return {"specialties": sheet.specialties | {effect.skill: effect.specialty}}
        case "die":
            return {"dead": True}
    assert_never(effect)
