"""Follows a life from one decision to the next, noting all that happens on the way."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeGuard, assert_never

from rules.creation._deadline import Deadline
from rules.creation._describing import in_a_sentence
from rules.creation._scope import DraftScope
from rules.creation._tables import (
    OfferedOption,
    Sway,
    favoured,
    roll_option,
    shown_options,
    step_rule,
)
from rules.creation._throws import Results, Thrower
from rules.creation.effects import (
    Age,
    Become,
    Choose,
    Count,
    Die,
    Earn,
    Effect,
    Gain,
    Remember,
    Specialise,
)
from rules.dice import DiceSource
from rules.errors import RulesError
from rules.rulesets import Group
from rules.rulesets.lifepath import (
    PLACEHOLDER,
    AutomaticRule,
    FrequencyRule,
    Option,
    Outcome,
    RollRule,
    Rule,
)
from rules.sheets import Record

MAX_AUTOMATIC_STEPS = 1000
MAX_STEPS_WAITING = 1000
_FREQUENCY_DIE = 10_000


def _is_automatic(rule: Rule) -> TypeGuard[AutomaticRule]:
    """By `kind`, because `isinstance` is slow to say no of a pydantic model."""
    return rule.kind not in ("text", "pick", "spend")


_parts = lru_cache(maxsize=1024)(PLACEHOLDER.split)
# Effects are immutable and the common ones recur, so lives share them.
_age = lru_cache(maxsize=256)(Age)
_choose = lru_cache(maxsize=4096)(Choose)
_count = lru_cache(maxsize=4096)(Count)
_gain = lru_cache(maxsize=4096)(Gain)


class Walk:
    """Starts just after the next decision of the scope's draft, and changes that draft."""

    def __init__(
        self,
        scope: DraftScope,
        dice: DiceSource,
        results: Results | None = None,
        sway: Sway = favoured,
    ) -> None:
        self.scope = scope
        self.sway = sway
        self.agenda = list(scope.life.agenda[1:])
        self.effects: list[Effect] = []
        self.thrower = Thrower(dice, results or {})
        self.story: list[str] = []
        self._dice = dice
        self._steps_taken = 0
        self._deadline = Deadline()

    def upcoming(self) -> AutomaticRule | None:
        """The next step, unless it is a decision or the life is over."""
        rule = step_rule(self.scope, self.agenda[0]) if self.agenda else None
        return rule if rule and _is_automatic(rule) else None

    def advance(self, rule: AutomaticRule) -> None:
        """Take the upcoming step."""
        self._deadline.check()
        key = self.agenda.pop(0)
        self._steps_taken += 1
        if self._steps_taken > MAX_AUTOMATIC_STEPS:
            raise RulesError(f"The rules loop at “{key}” and never reach a decision.")
        match rule.kind:
            case "grant":
                self._undergo(rule)
            case "roll":
                self._roll(rule)
            case "frequencies":
                self._check_frequencies(rule)
            case "check":
                target = self.scope.evaluate(rule.target)
                total = self._amount(rule.dice, rule.label, target)
                self._undergo(rule.success if total >= target else rule.failure)
            case "require":
                self.schedule(*(rule.then if self.scope.evaluate(rule.test) else rule.otherwise))
            case "repeat":
                if rule.until is None or not self.scope.evaluate(rule.until):
                    self.schedule(*rule.steps, key)
            case _:
                assert_never(rule)

    def schedule(self, *keys: str) -> None:
        self.agenda[:0] = keys
        if len(self.agenda) > MAX_STEPS_WAITING:
            raise RulesError(f"The rules queue up more than {MAX_STEPS_WAITING:,} steps at once.")

    def apply(self, effect: Effect) -> None:
        self._deadline.check()
        self.effects.append(effect)
        self.scope.apply(effect)

    def choose(self, table: str, key: str, option: Option, offered: str | None = None) -> None:
        self._note_choice(table, key, option, offered)
        self._undergo(option)

    def gain(self, group: Group, key: str, amount: int) -> None:
        """Change a rating as far as its limits allow."""
        current = self.scope.life.sheet.group(group).get(key, 0)
        lowest, highest = self.scope.limits(group, key)
        rating = max(lowest, current + amount)
        if highest is not None:
            rating = min(rating, max(highest, current))
        if rating != current:
            self.apply(_gain(group=group, key=key, amount=rating - current))

    def tell(self, template: str, known: Mapping[str, str]) -> None:
        if template:
            self.story.append(self.fill(template, dict(known)))

    def fill(self, template: str, drawn: dict[str, str]) -> str:
        """Fill the placeholders. A word is drawn once, and kept in `drawn` for related texts."""
        if "{" not in template:
            return template
        parts = list(_parts(template))
        parts[1::2] = [self._word(name, drawn) for name in parts[1::2]]
        return "".join(parts)

    def _word(self, name: str, drawn: dict[str, str]) -> str:
        if name not in drawn and name in self.scope.ruleset.lifepath.words:
            words = self.scope.fitting_words(name)
            drawn[name] = self.fill(words[self._dice.roll(len(words)) - 1], {})
        return drawn[name] if name in drawn else self.scope.word(name)

    def _note_choice(self, table: str, key: str, option: Option, offered: str | None) -> None:
        choice = _choose(
            table=table, option=key, name=option.name, tags=option.tags, offered=offered
        )
        like = option.like if isinstance(option, OfferedOption) else None
        if offered:
            choice = choice.model_copy(update={"like": like, "values": option.values})
        self.apply(choice)
        self.apply(_count(counter=f"took.{table}", amount=1))
        self.apply(_count(counter=f"took.{table}.{key}", amount=1))
        if like:
            self.apply(_count(counter=f"took.{table}.{like}", amount=1))
        characteristic = self.scope.ruleset.characteristics.get(table)
        if characteristic and not offered:
            held = self.scope.life.sheet.characteristics.get(table, ())
            kept = held if characteristic.many else ()
            added = () if characteristic.options[key].blank or key in kept else (key,)
            self.apply(Become(characteristic=table, options=(*kept, *added)))

    def _roll(self, rule: RollRule) -> None:
        options = self.sway(self.scope, rule, shown_options(self.scope, rule))
        if rolled := roll_option(self.scope, options, self._dice):
            key = self.thrower.option(self.scope, rule, *rolled)
            option = self.scope.ruleset.table(rule.table)[key]
            if not option.story:
                self.tell(rule.story, {"choice": option.name})
            self.choose(rule.table, key, option)

    def _check_frequencies(self, rule: FrequencyRule) -> None:
        names = []
        for key, advantage in self.scope.ruleset.advantages.items():
            held = self.scope.life.sheet.advantages.get(key)
            if advantage.frequency and not held and not self.scope.why_closed("advantages", key):
                target = _FREQUENCY_DIE + 1 - round(advantage.frequency * _FREQUENCY_DIE / 100)
                if self._amount(f"1d{_FREQUENCY_DIE}", advantage.name, target) >= target:
                    self.gain("advantages", key, 1)
                    names.append(advantage.name)
        if names:
            self.tell(rule.story, {"choice": in_a_sentence(names)})

    def _undergo(self, outcome: Outcome) -> None:
        if outcome.death and self.scope.life.mortal:
            self.tell(outcome.death, {})
            self.apply(Die())
            self.agenda.clear()
            return
        for table, keys in outcome.characteristics.items():
            for key in keys:
                self._note_choice(table, key, self.scope.ruleset.table(table)[key], None)
        self._change_numbers(outcome)
        drawn: dict[str, str] = {}
        if outcome.story:
            self.story.append(self.fill(outcome.story, drawn))
        for kind, text in outcome.records.items():
            record = Record(name=self.fill(text.name, drawn), detail=self.fill(text.detail, drawn))
            self.apply(Remember(under=kind, record=record))
        for skill, specialty in outcome.specialties.items():
            self.apply(Specialise(skill=skill, specialty=self.fill(specialty, drawn)))
        if outcome.ends:
            self.agenda.clear()
        self.schedule(*outcome.then)

    def _change_numbers(self, outcome: Outcome) -> None:
        if outcome.years and (years := self._amount(outcome.years, "Years")) > 0:
            self.apply(_age(years=years))
        # A loss stops at an empty purse: what is owed is a debt, with a creditor.
        purse = self.scope.life.sheet.money
        if outcome.money and (money := max(self._amount(outcome.money, "Money"), -purse)):
            self.apply(Earn(money=money))
        for group, key, amount in outcome.gains():
            self.gain(group, key, self._amount(amount, self.scope.ruleset.group(group)[key].name))
        for name, amount in outcome.counts.items():
            self.apply(_count(counter=self.scope.counter(name), amount=self._amount(amount, name)))

    def _amount(self, amount: int | str, label: str, target: int | None = None) -> int:
        if isinstance(amount, int):
            return amount
        return self.thrower.total(self.scope, amount, label, target)
