"""The format of a ruleset's `worlds:` section. docs/worlds.md explains it."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from rules.errors import RulesError
from rules.worlds.astronomy import LAWS
from rules.worlds.conditions import Bounds, Condition, FactValue, Frozen

PLACEHOLDER = re.compile(r"\{(?P<key>\w+)(?P<gloss>:gloss)?\}")

_Key = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]
_Weight = Annotated[int, Field(ge=1, le=1000)]


def placeholders(text: str) -> set[str]:
    """The keys of the facts that a text quotes."""
    return {match["key"] for match in PLACEHOLDER.finditer(text)}


class Row(Frozen):
    """One result of a fact's table, which can come up only while `when` holds."""

    when: Condition = {}
    weight: _Weight = 1
    value: FactValue | None = None
    between: tuple[float, float] | None = None

    @model_validator(mode="after")
    def _has_one_result(self) -> Self:
        if (self.value is None) == (self.between is None):
            raise ValueError("a row needs either `value` or `between`")
        if self.between and self.between[0] > self.between[1]:
            raise ValueError("`between` takes the lower number first")
        return self


class Gloss(Bounds):
    """Plain words for a span of numbers."""

    text: str


class Fact(Frozen):
    """How one fact is found and shown. It is a choice if it has `choices`, else a number."""

    key: _Key
    label: str
    group: str
    rows: tuple[Row, ...] = ()
    law: str | None = None
    choices: dict[str, str] = {}
    limits: Bounds = Bounds(min=0)
    figures: int = Field(default=3, ge=1, le=12)
    whole: bool = False
    unit: str = ""
    glosses: tuple[Gloss, ...] = ()

    def checked(self, value: FactValue) -> FactValue:
        """The value as this fact stores it. A number may be given as typed text."""
        if self.choices:
            if value not in self.choices:
                raise RulesError(f"{self.label} must be one of: {', '.join(sorted(self.choices))}.")
            return value
        try:
            number = float(value)
        except (ValueError, OverflowError):
            raise RulesError(f"{self.label} must be a number.") from None
        low = -1e15 if self.limits.min is None else self.limits.min
        high = 1e15 if self.limits.max is None else self.limits.max
        if not low <= number <= high:
            raise RulesError(f"{self.label} must be from {low:,.16g} to {high:,.16g}.")
        return round(number) if self.whole else number

    @model_validator(mode="after")
    def _gives_values_of_its_kind(self) -> Self:
        if bool(self.rows) == (self.law is not None):
            raise ValueError(f"{self.key} needs either `rows` or a `law`")
        if self.law is not None and (self.law not in LAWS or self.choices):
            raise ValueError(f"a law gives a number, and is one of: {', '.join(LAWS)}")
        for row in self.rows:
            for value in (row.value,) if row.value is not None else row.between or ():
                self.checked(value)
                if isinstance(value, str) and not self.choices:
                    raise ValueError(f"{self.key} is a number, so write {value} without quotes")
        return self


class OddityRule(Frozen):
    key: _Key
    title: str
    when: Condition = Field(min_length=1)
    question: str

    @model_validator(mode="after")
    def _quotes_only_its_own_facts(self) -> Self:
        if strays := placeholders(self.question) - self.when.keys():
            raise ValueError(f"{self.key} quotes {min(strays)}, which is not in its `when`")
        return self


class Phrase(Frozen):
    """Words that apply when `when` holds and every fact that they quote is known."""

    when: Condition = {}
    text: str


class NamePattern(Frozen):
    weight: _Weight = 1
    text: str


class Names(Frozen):
    patterns: tuple[NamePattern, ...] = Field(min_length=1)
    parts: dict[str, Annotated[tuple[str, ...], Field(min_length=1)]]

    @model_validator(mode="after")
    def _has_every_part(self) -> Self:
        for pattern in self.patterns:
            if missing := placeholders(pattern.text) - self.parts.keys():
                raise ValueError(f"there is no name part called {min(missing)}")
        return self


class WorldTables(Frozen):
    """All that a ruleset says about worlds. Facts are rolled in the order listed."""

    groups: tuple[str, ...]
    facts: tuple[Fact, ...] = Field(min_length=1)
    inhabited: Condition
    tags: dict[_Key, Condition] = {}
    oddities: tuple[OddityRule, ...] = ()
    summary: tuple[tuple[Phrase, ...], ...] = ()
    description: tuple[tuple[Phrase, ...], ...] = ()
    names: Names

    def fact(self, key: str) -> Fact:
        """The fact with this key. Raises RulesError if there is none."""
        for fact in self.facts:
            if fact.key == key:
                return fact
        known = ", ".join(fact.key for fact in self.facts)
        raise RulesError(f"A world has no fact called “{key}”. It has: {known}.")

    @model_validator(mode="after")
    def _facts_rest_on_earlier_facts(self) -> Self:
        _check_unique("fact", (fact.key for fact in self.facts))
        earlier: dict[str, Fact] = {}
        for fact in self.facts:
            if fact.group not in self.groups:
                raise ValueError(f"{fact.key} is in {fact.group}, which is not in `groups`")
            if fact.law:
                _check_condition(fact.key, dict.fromkeys(LAWS[fact.law].inputs, Bounds()), earlier)
            for row in fact.rows:
                _check_condition(fact.key, row.when, earlier)
            earlier[fact.key] = fact
        return self

    @model_validator(mode="after")
    def _rules_name_real_facts(self) -> Self:
        facts = {fact.key: fact for fact in self.facts}
        _check_unique("oddity", (oddity.key for oddity in self.oddities))
        _check_condition("inhabited", self.inhabited, facts)
        for tag, condition in self.tags.items():
            _check_condition(tag, condition, facts)
        for oddity in self.oddities:
            _check_condition(oddity.key, oddity.when, facts)
        for alternatives in self.summary + self.description:
            for phrase in alternatives:
                _check_condition(f"“{phrase.text}”", phrase.when, facts)
                if unknown := placeholders(phrase.text) - facts.keys():
                    raise ValueError(f"“{phrase.text}” quotes {min(unknown)}, which is no fact")
        return self


def _check_unique(kind: str, keys: Iterable[str]) -> None:
    for key, count in Counter(keys).items():
        if count > 1:
            raise ValueError(f"more than one {kind} is called {key}")


def _check_condition(owner: str, condition: Condition, facts: Mapping[str, Fact]) -> None:
    for key, allowed in condition.items():
        if key not in facts:
            raise ValueError(f"{owner} rests on {key}, which is not a fact listed before it")
        if isinstance(allowed, Bounds):
            if facts[key].choices:
                raise ValueError(f"{owner} treats {key} as a number, but it is a choice")
        elif unknown := set(allowed) - facts[key].choices.keys():
            raise ValueError(f"{owner} asks for {min(unknown)}, which is not a choice of {key}")
