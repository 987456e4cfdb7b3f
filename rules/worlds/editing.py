"""Changing a world's facts by hand, so that the rest still agree with them."""

from rules.dice import SeededDice
from rules.worlds.astronomy import LAWS
from rules.worlds.conditions import Facts, FactValue
from rules.worlds.laws import apply_law, can_solve, cause_of, solve_law
from rules.worlds.rolling import roll_on, rows_for
from rules.worlds.tables import Fact, WorldTables

_TRIES = 100


def change_facts(
    tables: WorldTables, facts: Facts, changes: Facts, seed: str | int
) -> dict[str, FactValue]:
    """The facts with these changes, and with as little else changed as agreement allows.

    Laws are worked backwards and forwards, ties are mended, a fact that no longer applies is
    dropped, and one that now applies is rolled from the seed. What is merely odd is left odd.
    Raises RulesError for a value that is out of its limits, or that no law can reach.
    """
    checked = {key: tables.fact(key).checked(value) for key, value in changes.items()}
    chosen = _with_causes(tables, facts, checked)
    after = {**facts, **chosen}
    for tie in tables.ties:
        loose = tie.keys - chosen.keys()
        if len(loose) == 1 and not tie.is_kept_by(after):
            _mend(tables, tables.fact(loose.pop()), after, str(seed))

    for fact in tables.facts:
        if fact.key in chosen:
            continue
        value = after.pop(fact.key, None)
        if fact.law:
            if any(after.get(key) != facts.get(key) for key in LAWS[fact.law].inputs):
                value = apply_law(fact, after)
        elif bool(rows := rows_for(fact, after)) != bool(rows_for(fact, facts)):
            value = roll_on(fact, rows, SeededDice("change", str(seed), fact.key))
        if value is not None:
            after[fact.key] = value
    return after


def _with_causes(tables: WorldTables, facts: Facts, changes: Facts) -> dict[str, FactValue]:
    chosen = dict(changes)
    for fact in reversed(tables.facts):
        if fact.law and fact.key in chosen and can_solve(fact, known := {**facts, **chosen}):
            cause = cause_of(tables, fact).key
            if cause not in chosen:
                chosen[cause] = solve_law(tables, fact, float(chosen[fact.key]), known)
    return chosen


def _mend(tables: WorldTables, fact: Fact, facts: dict[str, FactValue], seed: str) -> None:
    """Roll the fact until its ties hold: on the rows that apply, or failing that on any."""
    ties = [tie for tie in tables.ties if fact.key in tie.keys]
    dice = SeededDice("tie", seed, fact.key)
    for rows in (rows_for(fact, facts), fact.rows):
        for _ in range(_TRIES):
            value = roll_on(fact, rows, dice)
            if value is not None and all(t.is_kept_by(facts | {fact.key: value}) for t in ties):
                facts[fact.key] = value
                return
