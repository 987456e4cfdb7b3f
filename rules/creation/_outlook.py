"""What can be told of a lifepath without living it: where a choice leads, and what it needs."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from rules.dice import formula
from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.rulesets.content import Rated
from rules.rulesets.lifepath import (
    CheckRule,
    FrequencyRule,
    GrantRule,
    Option,
    Outcome,
    PickRule,
    RepeatRule,
    RequireRule,
    RollRule,
    Rule,
    SpendRule,
    TextRule,
)


class Outlook:
    """Ignores every condition, so it says what might follow and never what will."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._reached: dict[tuple[str, ...], dict[str, Rule]] = {}
        self._tables: dict[tuple[str, ...], set[str]] = {}
        self._stop_signals = {
            name
            for rule in ruleset.lifepath.steps.values()
            if isinstance(rule, RepeatRule) and rule.until
            for name in formula(rule.until).names
            if _holds_once_set(rule.until, name)
        }

    def steps_from(self, keys: tuple[str, ...]) -> dict[str, Rule]:
        """These steps and all that they can lead to, nearest first."""
        if keys not in self._reached:
            found: dict[str, Rule] = {}
            waiting = list(keys)
            for key in waiting:
                if key not in found and key in self._ruleset.lifepath.steps:
                    found[key] = self._ruleset.lifepath.steps[key]
                    waiting += self._next_steps(found[key])
            self._reached[keys] = found
        return self._reached[keys]

    def tables_from(self, keys: tuple[str, ...]) -> set[str]:
        """The tables that these steps can pick or roll on, or set outright as a template does."""
        if keys not in self._tables:
            tables: set[str] = set()
            for rule in self.steps_from(keys).values():
                tables.update(*(outcome.characteristics for outcome in self.outcomes(rule)))
                if isinstance(rule, PickRule | RollRule):
                    tables.add(rule.table)
            self._tables[keys] = tables
        return self._tables[keys]

    def outcomes(self, rule: Rule) -> Iterable[Outcome]:
        match rule:
            case PickRule() | RollRule():
                return self._ruleset.table(rule.table).values()
            case CheckRule():
                return rule.success, rule.failure
            case GrantRule():
                return (rule,)
            case _:
                return ()

    def stops(self, table: str, key: str, option: Option) -> bool:
        """Whether the option ends the life, or the rounds that it is going through."""
        signals = [*names_of(table, key), *option.counts]
        return option.ends or not self._stop_signals.isdisjoint(signals)

    def _next_steps(self, rule: Rule) -> Iterator[str]:
        for outcome in self.outcomes(rule):
            yield from outcome.then
        match rule:
            case TextRule() | PickRule() | SpendRule():
                yield from rule.then
            case RequireRule():
                yield from (*rule.then, *rule.otherwise)
            case RepeatRule():
                yield from rule.steps
            case RollRule() | FrequencyRule() | CheckRule() | GrantRule():
                pass
            case _:
                assert_never(rule)


def names_of(table: str, key: str) -> tuple[str, str]:
    """How a formula asks whether an option was taken."""
    return f"took.{table}.{key}", f"{table}.{key}"


def names_tested(item: Option | Rated) -> set[str]:
    """The names in the conditions on which an option or an item is open."""
    tests = [need.test for need in item.requires]
    if isinstance(item, Option) and item.when:
        tests.append(item.when)
    return {name for test in tests for name in formula(test).names}


def _holds_once_set(test: str, name: str) -> bool:
    """True of `count.done` in "count.done or age >= 60", and not of a tally against a target."""
    parsed = formula(test)
    unset = dict.fromkeys(parsed.names, 0)
    try:
        return not parsed.number(unset) and bool(parsed.number(unset | {name: 1}))
    except RulesError:
        return False
