"""Dice, odds and game rules. Nothing here needs Django, so a bot or a notebook can use it.

`docs/offered.txt` lists what other programs can rely on. The rest is internal, whatever its name.
"""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from random import Random

from rules.dice import DiceNeeded, Names, Odds, Roll, SystemDice, TypedDice
from rules.dice import expression as _parsed
from rules.errors import RulesError
from rules.resolution import Chances, Check, System, check_chances, make_check, shipped_system

__all__ = [
    "Chances",
    "Check",
    "DiceNeeded",
    "Odds",
    "Roll",
    "RulesError",
    "System",
    "chances",
    "odds",
    "resolve",
    "roll",
]

_SYSTEM_DICE = SystemDice()


def roll(
    expression: str,
    *,
    dice: Iterable[int] | None = None,
    rng: Random | None = None,
    names: Names | None = None,
) -> Roll:
    """Roll an expression such as `4d6kh3+@Strength`.

    `dice` gives the faces of real dice in the order rolled, and `rng` makes a roll repeatable.
    """
    names = {} if names is None else names
    if dice is None:
        return _parsed(expression).roll(names, _SYSTEM_DICE if rng is None else SystemDice(rng))
    typed = TypedDice(dice)
    result = _parsed(expression).roll(names, typed)
    typed.finish()
    return result


def odds(expression: str, *, names: Names | None = None) -> Odds:
    """Return the chance of each total of an expression."""
    return _parsed(expression).odds(names)


def resolve(
    system: System | str,
    inputs: Mapping[str, int | Fraction] | None = None,
    *,
    dice: Iterable[int] | None = None,
    rng: Random | None = None,
) -> Check:
    """Make a check in a system, or in the shipped one with this id."""
    if dice is None:
        return make_check(_system(system), inputs or {}, SystemDice(rng))
    typed = TypedDice(dice)
    check = make_check(_system(system), inputs or {}, typed)
    typed.finish()
    return check


def chances(system: System | str, inputs: Mapping[str, int | Fraction] | None = None) -> Chances:
    """Return the chance of each outcome of a check."""
    return check_chances(_system(system), inputs or {})


def _system(system: System | str) -> System:
    return system if isinstance(system, System) else shipped_system(system)
