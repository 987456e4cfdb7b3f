"""The format of a ruleset's `worlds:` section. docs/worlds.md explains it."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.errors import RulesError
from rules.worlds.astronomy import LAWS
from rules.worlds.conditions import Bounds, Condition, Facts, FactValue, Frozen, holds

PLACEHOLDER = re.compile(r"\{(?P<key>\w+)(?P<gloss>:gloss)?\}")
MAGNITUDES = {"trillion": 10**12, "billion": 10**9, "million": 10**6}

_Key = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]
_Weight = Annotated[int, Field(ge=1, le=1000)]
_Days = Annotated[int, Field(ge=0, le=100)]
_Distance = Annotated[float, Field(ge=0.01, le=1000)]


def placeholders(text: str) -> set[str]:
    """The keys of the facts that a text quotes."""
    return {match["key"] for match in PLACEHOLDER.finditer(text)}


def _read_number(text: str) -> float:
    """Also as pages write them: "−40", "6,400" and "1.2 billion"."""
    digits, _, word = text.strip().replace("−", "-").partition(" ")
    if re.fullmatch(r"-?\d{1,3}(,\d{3})+(\.\d+)?", digits):
        digits = digits.replace(",", "")
    if word and word.lower() not in MAGNITUDES:
        raise ValueError(word)
    return float(digits) * MAGNITUDES.get(word.lower(), 1)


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

    @property
    def span(self) -> tuple[float, float]:
        """Its limits, with an open end closed far away."""
        low, high = self.limits.min, self.limits.max
        return -1e15 if low is None else low, 1e15 if high is None else high

    def rounded(self, number: float) -> float:
        number = float(f"{number:.{self.figures}g}")
        return round(number) if self.whole else number

    def checked(self, value: FactValue) -> FactValue:
        """The value as this fact stores it. A number may be given as typed text."""
        if self.choices:
            if value not in self.choices:
                raise RulesError(f"{self.label} must be one of: {', '.join(sorted(self.choices))}.")
            return value
        try:
            number = _read_number(value) if isinstance(value, str) else float(value)
        except (ValueError, OverflowError):
            raise RulesError(f"{self.label} must be a number.") from None
        low, high = self.span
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


class Tie(Frozen):
    """Two conditions, each on one fact, that an edit by hand keeps true or false together."""

    when: Condition = Field(min_length=1, max_length=1)
    also: Condition = Field(min_length=1, max_length=1)

    @property
    def keys(self) -> set[str]:
        return {*self.when, *self.also}

    def is_kept_by(self, facts: Facts) -> bool:
        return holds(self.when, facts) == holds(self.also, facts)


class Count(Frozen):
    weight: _Weight = 1
    count: int = Field(ge=0, le=8)


class Companion(Frozen):
    """A sort of world that shares a system with the chief one."""

    weight: _Weight = 1
    fixed: dict[str, FactValue] = {}


class BodyKind(Frozen):
    """`zone` is its span of orbits, in AU, round a star as bright as the Sun."""

    name: str
    look: Literal["giant", "ice", "belt"]
    counts: tuple[Count, ...] = Field(min_length=1)
    zone: tuple[_Distance, _Distance]


class SystemTables(Frozen):
    star: tuple[str, ...]
    spacing: float = Field(default=1.3, ge=1, le=10)
    other_worlds: tuple[Count, ...] = Field(min_length=1)
    companions: tuple[Companion, ...] = Field(default=(Companion(),), min_length=1)
    bodies: dict[_Key, BodyKind] = Field(default={}, max_length=10)
    days_between_worlds: _Days = 1
    names: Names


class ClusterTables(Frozen):
    density: float = Field(default=0.33, ge=0.1, le=1)
    loops: float = Field(default=0.5, ge=0, le=1)
    longest_loop: int = Field(default=3, ge=1, le=6)
    days_to_jump: _Days = 1
    days_a_hex: _Days = Field(default=2, ge=1)
    most_delay: _Days = 0
    names: Names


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
    ties: tuple[Tie, ...] = ()
    systems: SystemTables | None = None
    clusters: ClusterTables | None = None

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
        for tie in self.ties:
            _check_condition("a tie", tie.when | tie.also, facts)
        for alternatives in self.summary + self.description:
            for phrase in alternatives:
                _check_condition(f"“{phrase.text}”", phrase.when, facts)
                if unknown := placeholders(phrase.text) - facts.keys():
                    raise ValueError(f"“{phrase.text}” quotes {min(unknown)}, which is no fact")
        return self

    @model_validator(mode="after")
    def _systems_name_real_facts(self) -> Self:
        if self.systems is None:
            if self.clusters:
                raise ValueError("`clusters` needs `systems`")
            return self
        for key in self.systems.star:
            self.fact(key)
        for companion in self.systems.companions:
            for key, value in companion.fixed.items():
                self.fact(key).checked(value)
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
