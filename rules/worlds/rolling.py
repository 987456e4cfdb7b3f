"""Rolling a world, a fact at a time."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeVar

from rules.dice import DiceSource, SeededDice
from rules.errors import RulesError
from rules.worlds.astronomy import LAWS
from rules.worlds.conditions import Facts, FactValue, holds
from rules.worlds.tables import PLACEHOLDER, Fact, NamePattern, Names, Row, WorldTables

_RANGE_STEPS = 10_000
_ATTEMPTS_TO_FIT = 400
_TOLERATED_MISFIT = 0.02

_Weighted = TypeVar("_Weighted", Row, NamePattern)


@dataclass(frozen=True)
class RolledWorld:
    """`facts` is flat and fit for JSON. It lacks any fact that does not apply to this world."""

    name: str
    facts: dict[str, FactValue]


def roll_world(tables: WorldTables, seed: str | int, fixed: Facts | None = None) -> RolledWorld:
    """Roll the world that belongs to this seed. The seeds 7 and "7" are the same.

    Facts in `fixed` always stand, and the rest are rolled to suit them as well as the tables
    allow. Raises RulesError for a fixed fact that is unknown or out of its limits.
    """
    fixed = {key: tables.fact(key).checked(value) for key, value in (fixed or {}).items()}
    attempts = []
    for attempt in range(_ATTEMPTS_TO_FIT):
        facts = _roll_facts(tables, f"{seed}/{attempt}", fixed)
        misfit = sum(_misfit(tables.fact(key), facts) for key in sorted(fixed))
        attempts.append((misfit, facts))
        if misfit <= _TOLERATED_MISFIT:
            break
    _, best = min(attempts, key=lambda scored: scored[0])
    return RolledWorld(_roll_name(tables.names, SeededDice("world name", str(seed))), best)


def _roll_facts(tables: WorldTables, seed: str, fixed: Facts) -> dict[str, FactValue]:
    facts: dict[str, FactValue] = {}
    for fact in tables.facts:
        if fact.key in fixed:
            value: FactValue | None = fixed[fact.key]
        elif fact.law:
            value = _apply_law(fact, fact.law, facts)
        else:
            # Each fact has its own dice, so changing one table does not reshuffle the others.
            value = _roll_on_rows(fact, facts, SeededDice("world", seed, fact.key))
        if value is not None:
            facts[fact.key] = value
    return facts


def _apply_law(fact: Fact, law_name: str, facts: Facts) -> float | None:
    law = LAWS[law_name]
    if not all(key in facts for key in law.inputs):
        return None
    try:
        return _rounded(fact, law.compute(*(facts[key] for key in law.inputs)))
    except (ArithmeticError, ValueError) as error:
        raise RulesError(f"{fact.label} cannot be worked out: {error}.") from error


def _roll_on_rows(fact: Fact, facts: Facts, dice: DiceSource) -> FactValue | None:
    rows = [row for row in fact.rows if holds(row.when, facts)]
    if not rows:
        return None
    row = _pick(rows, dice)
    if row.between is None:
        return row.value
    low, high = row.between
    return _rounded(fact, low + (high - low) * (dice.roll(_RANGE_STEPS) - 0.5) / _RANGE_STEPS)


def _rounded(fact: Fact, number: float) -> float:
    number = float(f"{number:.{fact.figures}g}")
    return round(number) if fact.whole else number


def _misfit(fact: Fact, facts: Facts) -> float:
    """From 0, if the tables could have given this fact its value, to 1."""
    value = facts[fact.key]
    if fact.law:
        expected = _apply_law(fact, fact.law, facts)
        return min(1, abs(float(value) / expected - 1)) if expected else 1
    possible = any(_can_give(row, value) and holds(row.when, facts) for row in fact.rows)
    return 0 if possible else 1


def _can_give(row: Row, value: FactValue) -> bool:
    if row.between is None:
        return row.value == value
    low, high = row.between
    return low <= float(value) <= high


def _roll_name(names: Names, dice: DiceSource) -> str:
    def roll_part(key: str) -> str:
        options = names.parts[key]
        return options[dice.roll(len(options)) - 1]

    return PLACEHOLDER.sub(lambda match: roll_part(match["key"]), _pick(names.patterns, dice).text)


def _pick(options: Sequence[_Weighted], dice: DiceSource) -> _Weighted:
    highest_faces = list(accumulate(option.weight for option in options))
    return options[bisect_left(highest_faces, dice.roll(highest_faces[-1]))]
