"""Rolling a world, a fact at a time."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Protocol, TypeVar

from rules.dice import DiceSource, SeededDice
from rules.errors import RulesError
from rules.worlds.conditions import Facts, FactValue, holds
from rules.worlds.laws import apply_law, can_solve, cause_of, solve_law
from rules.worlds.tables import PLACEHOLDER, Fact, Names, Row, WorldTables

_RANGE_STEPS = 10_000
_ATTEMPTS_TO_FIT = 400
_ROUNDING_ERROR = 0.02
_WEIGHT_OF_A_LAW = 100


class _Weighted(Protocol):
    @property
    def weight(self) -> int: ...


_Option = TypeVar("_Option", bound=_Weighted)


@dataclass(frozen=True)
class RolledWorld:
    """`facts` is flat and fit for JSON. It lacks any fact that does not apply to this world.

    `codes` are those of the sector file that it came from, if it came from one.
    """

    name: str
    facts: dict[str, FactValue]
    seed: str
    codes: Mapping[str, str] = field(default_factory=dict)


def roll_world(tables: WorldTables, seed: str | int, fixed: Facts | None = None) -> RolledWorld:
    """Roll the world that belongs to this seed. The seeds 7 and "7" are the same.

    Facts in `fixed` always stand, and the rest are rolled to suit them as well as the tables
    allow. Raises RulesError for a fixed fact that is unknown or out of its limits.
    """
    fixed = {key: tables.fact(key).checked(value) for key, value in (fixed or {}).items()}
    best: dict[str, FactValue] = {}
    least_misfit = float("inf")
    for attempt in range(_ATTEMPTS_TO_FIT):
        if rolled := _roll_facts(tables, f"{seed}/{attempt}", fixed, least_misfit):
            best, least_misfit = rolled
        if not least_misfit:
            break
    name = roll_name(tables.names, SeededDice("world name", str(seed)))
    return RolledWorld(name, best, str(seed))


def _roll_facts(
    tables: WorldTables, seed: str, fixed: Facts, to_beat: float
) -> tuple[dict[str, FactValue], float] | None:
    """The facts and their misfit, or None as soon as that is no less than `to_beat`."""
    facts: dict[str, FactValue] = {}
    held, misfit = dict(fixed), 0.0
    unsolved = [fact for fact in tables.facts if fact.law and fact.key in fixed]
    for fact in tables.facts:
        if unsolved:
            _hold_causes(tables, unsolved, held, facts)
        if fact.key in held:
            value: FactValue | None = held[fact.key]
            misfit += _misfit(fact, held[fact.key], facts)
            if misfit >= to_beat:
                return None
        elif fact.law:
            value = apply_law(fact, facts)
        else:
            # Each fact has its own dice, so changing one table does not reshuffle the others.
            value = roll_on(fact, rows_for(fact, facts), SeededDice("world", seed, fact.key))
        if value is not None:
            facts[fact.key] = value
    return facts, misfit


def _hold_causes(
    tables: WorldTables, unsolved: list[Fact], held: dict[str, FactValue], facts: Facts
) -> None:
    """A fixed gravity fixes the density too, as soon as the radius is known."""
    for fact in [fact for fact in unsolved if can_solve(fact, facts)]:
        unsolved.remove(fact)
        cause = cause_of(tables, fact)
        if cause.key not in held and cause.key not in facts:
            with suppress(RulesError):
                held[cause.key] = solve_law(tables, fact, float(held[fact.key]), facts)
                unsolved += [cause] if cause.law else []


def _misfit(fact: Fact, value: FactValue, facts: Facts) -> float:
    """0 if the tables could have given this fact its value. Breaking a law counts for most."""
    if fact.law:
        expected = apply_law(fact, facts)
        error = min(1, abs(float(value) / expected - 1)) if expected else 1
        return error * _WEIGHT_OF_A_LAW if error > _ROUNDING_ERROR else 0
    return 0 if any(_can_give(row, value) for row in rows_for(fact, facts)) else 1


def _can_give(row: Row, value: FactValue) -> bool:
    if row.between is None:
        return row.value == value
    low, high = row.between
    return low <= float(value) <= high


def rows_for(fact: Fact, facts: Facts) -> Sequence[Row]:
    return [row for row in fact.rows if holds(row.when, facts)]


def roll_on(fact: Fact, rows: Sequence[Row], dice: DiceSource) -> FactValue | None:
    if not rows:
        return None
    row = pick(rows, dice)
    return row.value if row.between is None else fact.rounded(between(*row.between, dice))


def roll_name(names: Names, dice: DiceSource) -> str:
    def roll_part(key: str) -> str:
        options = names.parts[key]
        return options[dice.roll(len(options)) - 1]

    return PLACEHOLDER.sub(lambda match: roll_part(match["key"]), pick(names.patterns, dice).text)


def between(low: float, high: float, dice: DiceSource) -> float:
    return low + (high - low) * (dice.roll(_RANGE_STEPS) - 0.5) / _RANGE_STEPS


def pick(options: Sequence[_Option], dice: DiceSource) -> _Option:
    highest_faces = list(accumulate(option.weight for option in options))
    return options[bisect_left(highest_faces, dice.roll(highest_faces[-1]))]
