"""A world's facts in words, for people who do no arithmetic."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.worlds.conditions import Facts, FactValue, holds
from rules.worlds.tables import MAGNITUDES, PLACEHOLDER, Fact, Phrase, WorldTables, placeholders


@dataclass(frozen=True)
class FactRow:
    """One fact as a page shows it: under “The land”, “Gravity” is “1.42 g (heavy)”."""

    key: str
    label: str
    text: str
    group: str


def describe_facts(tables: WorldTables, facts: Facts) -> tuple[FactRow, ...]:
    """A row for each known fact. Rows of one group come together, in the ruleset's order."""
    return tuple(
        FactRow(fact.key, fact.label, _full_text(fact, facts[fact.key]), group)
        for group in tables.groups
        for fact in tables.facts
        if fact.group == group and fact.key in facts
    )


def summary(tables: WorldTables, facts: Facts) -> str:
    """One line, such as “Hot desert world, poisonous air, 1.2 billion people, steam age”."""
    return _capitalised(", ".join(_fitting_phrases(tables.summary, tables, facts)))


def description(tables: WorldTables, facts: Facts) -> str:
    """A few sentences of plain text, fit to read aloud. Empty if too little is known."""
    return " ".join(map(_capitalised, _fitting_phrases(tables.description, tables, facts)))


def fill_in(text: str, tables: WorldTables, facts: Facts) -> str:
    """Replace each `{key}` with that fact, and each `{key:gloss}` with its plain words."""

    def quote(match: re.Match[str]) -> str:
        fact, value = tables.fact(match["key"]), facts[match["key"]]
        return (match["gloss"] and _gloss(fact, value)) or short_text(fact, value)

    return PLACEHOLDER.sub(quote, text)


def _fitting_phrases(
    slots: Sequence[Sequence[Phrase]], tables: WorldTables, facts: Facts
) -> Iterator[str]:
    for alternatives in slots:
        for phrase in alternatives:
            if holds(phrase.when, facts) and placeholders(phrase.text) <= facts.keys():
                yield fill_in(phrase.text, tables, facts)
                break


def _full_text(fact: Fact, value: FactValue) -> str:
    text, gloss = _capitalised(short_text(fact, value)), _gloss(fact, value)
    return f"{text} ({gloss})" if gloss else text


def short_text(fact: Fact, value: FactValue) -> str:
    if isinstance(value, str):
        # A stored world can outlive a choice that a later revision of the ruleset drops.
        return fact.choices.get(value, value)
    return _number_text(value) + fact.unit


def _gloss(fact: Fact, value: FactValue) -> str:
    return next((gloss.text for gloss in fact.glosses if value in gloss), "")


def _number_text(number: float) -> str:
    for word, magnitude in MAGNITUDES.items():
        if number >= magnitude:
            return f"{number / magnitude:.4g} {word}"
    return f"{number:,.6f}".rstrip("0").rstrip(".").replace("-", "−")


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
