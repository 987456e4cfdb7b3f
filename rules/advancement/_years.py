"""More years of the lifepath, for a character who is already in play."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from rules import creation
from rules.creation import Answer, Life, PickPrompt, Prompt, Step
from rules.creation.effects import Choose, Count
from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.sheets import Sheet
from rules.sheets.values import evaluate, sheet_value


class LaterLife:
    """The present sheet, with the careers and counters that its `past` steps left.

    `agenda` is what is left of a term that has begun. Without one, a new term starts.
    """

    def __init__(
        self, ruleset: Ruleset, sheet: Sheet, past: Iterable[Step], agenda: Sequence[str] = ()
    ) -> None:
        years = ruleset.advancement.years
        if years is None:
            raise RulesError(f"{ruleset.name} has no further years to live.")
        chosen, counters = _memory(ruleset, past)
        self._resets: list[Count] = []
        if not agenda or not ruleset.lifepath.steps.keys() >= set(agenda):
            agenda = years.term
            value_of = partial(sheet_value, ruleset, sheet)
            for name, amount in years.counts.items():
                count = evaluate(amount, value_of)
                self._resets.append(Count(counter=name, amount=count - counters.get(name, 0)))
                counters[name] = count
        self._ruleset = _without(ruleset, years.without)
        self._life = Life(tuple(agenda), sheet, chosen=chosen, counters=counters)

    @property
    def prompt(self) -> Prompt | None:
        """None if no way on is open, as for someone too old to be hired."""
        prompt = creation.next_prompt(self._ruleset, self._life)
        if isinstance(prompt, PickPrompt) and all(option.closed for option in prompt.options):
            return None
        return prompt

    def take(
        self, answer: Answer, *, seed: int | str, override: bool = False
    ) -> tuple[Step, Sheet]:
        """The step to add to the past, and the sheet with its gains. Use a new seed each time."""
        step = creation.take(self._ruleset, self._life, answer, seed=seed, override=override)
        sheet = creation.after_step(self._ruleset, self._life, step).sheet
        return step.model_copy(update={"effects": (*self._resets, *step.effects)}), sheet


def _memory(ruleset: Ruleset, past: Iterable[Step]) -> tuple[dict[str, Choose], dict[str, int]]:
    chosen: dict[str, Choose] = {}
    counters: Counter[str] = Counter()
    for effect in (effect for step in past for effect in step.effects):
        if isinstance(effect, Choose):
            chosen[effect.table] = effect
        elif isinstance(effect, Count):
            counters[effect.counter] += effect.amount
    return {table: c for table, c in chosen.items() if _still_exists(ruleset, c)}, dict(counters)


def _still_exists(ruleset: Ruleset, choice: Choose) -> bool:
    has_table = choice.table in ruleset.lifepath.tables or choice.table in ruleset.characteristics
    return has_table and bool(choice.offered or choice.option in ruleset.table(choice.table))


def _without(ruleset: Ruleset, left_out: Mapping[str, Sequence[str]]) -> Ruleset:
    lifepath = ruleset.lifepath
    tables = lifepath.tables | {
        name: {key: option for key, option in lifepath.tables[name].items() if key not in keys}
        for name, keys in left_out.items()
    }
    return ruleset.model_copy(update={"lifepath": lifepath.model_copy(update={"tables": tables})})
