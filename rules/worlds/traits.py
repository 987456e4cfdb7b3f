"""What a world's facts add up to: its oddities and its tags."""

from dataclasses import dataclass

from rules.worlds.conditions import Facts, holds
from rules.worlds.tables import WorldTables
from rules.worlds.wording import fill_in


@dataclass(frozen=True)
class Oddity:
    """Facts that sit badly together, and a question for the table. `facts` holds their keys."""

    key: str
    title: str
    question: str
    facts: tuple[str, ...]


def find_oddities(tables: WorldTables, facts: Facts) -> tuple[Oddity, ...]:
    """The oddities that rest wholly on known facts, in the ruleset's order."""
    return tuple(
        Oddity(
            key=rule.key,
            title=rule.title,
            question=fill_in(rule.question, tables, facts),
            facts=tuple(fact.key for fact in tables.facts if fact.key in rule.when),
        )
        for rule in tables.oddities
        if holds(rule.when, facts)
    )


def world_tags(tables: WorldTables, facts: Facts) -> frozenset[str]:
    """The tags, such as `ocean` or `crowded`, that the known facts earn."""
    return frozenset(tag for tag, condition in tables.tags.items() if holds(condition, facts))


def is_inhabited(tables: WorldTables, facts: Facts) -> bool:
    """Whether people are known to live here. It is false while the population is secret."""
    return holds(tables.inhabited, facts)
