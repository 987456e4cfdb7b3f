"""Dice notation: reading it, rolling it and working out its odds."""

from rules.dice._errors import DiceNeeded, NotationError
from rules.dice._formula import Formula, FormulaText, expression, formula
from rules.dice._names import Names
from rules.dice._odds import Odds
from rules.dice._roll import DiceGroup, Roll, RolledDie
from rules.dice._sources import DiceSource, SeededDice, SystemDice, TypedDice

__all__ = [
    "DiceGroup",
    "DiceNeeded",
    "DiceSource",
    "Formula",
    "FormulaText",
    "Names",
    "NotationError",
    "Odds",
    "Roll",
    "RolledDie",
    "SeededDice",
    "SystemDice",
    "TypedDice",
    "expression",
    "formula",
]
