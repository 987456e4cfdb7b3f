"""Working a fact out from a law, and working the law backwards."""

from rules.errors import RulesError
from rules.worlds.astronomy import LAWS
from rules.worlds.conditions import Facts
from rules.worlds.tables import Fact, WorldTables
from rules.worlds.wording import short_text

_HALVINGS = 64


def apply_law(fact: Fact, facts: Facts) -> float | None:
    """None if something that the law reads is missing."""
    assert fact.law
    if not all(key in facts for key in LAWS[fact.law].inputs):
        return None
    return fact.rounded(_compute(fact, facts))


def cause_of(tables: WorldTables, fact: Fact) -> Fact:
    """The one of a law's inputs that gives way when its result is chosen."""
    assert fact.law
    return tables.fact(LAWS[fact.law].inputs[-1])


def can_solve(fact: Fact, facts: Facts) -> bool:
    assert fact.law
    return all(key in facts for key in LAWS[fact.law].inputs[:-1])


def solve_law(tables: WorldTables, fact: Fact, wanted: float, facts: Facts) -> float:
    """The value of its cause that gives the fact this value. Raises RulesError if none does."""
    cause = cause_of(tables, fact)

    def result(value: float) -> float:
        return _compute(fact, {**facts, cause.key: value})

    under, over = sorted(cause.span, key=result)
    if not result(under) <= wanted <= result(over):
        low, high = (short_text(fact, fact.rounded(result(end))) for end in (under, over))
        raise RulesError(
            f"{fact.label} can only be from {low} to {high} here, whatever the "
            f"{cause.label.lower()}. Change what else it rests on first."
        )
    for _ in range(_HALVINGS):
        middle = (under + over) / 2
        under, over = (middle, over) if result(middle) < wanted else (under, middle)
    return cause.rounded(over)


def _compute(fact: Fact, facts: Facts) -> float:
    assert fact.law
    law = LAWS[fact.law]
    try:
        return law.compute(*(facts[key] for key in law.inputs))
    except (ArithmeticError, ValueError) as error:
        raise RulesError(f"{fact.label} cannot be worked out: {error}.") from error
