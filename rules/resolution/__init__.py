"""Resolution systems: how a game turns a skill and some dice into an outcome."""

from rules.resolution._chances import Chances, check_chances
from rules.resolution._check import Check, make_check
from rules.resolution._opposed import OpposedChances, opposed, opposed_chances
from rules.resolution._shipped import read_system, shipped_system, shipped_system_ids
from rules.resolution._system import Input, NamedRoll, Outcome, System

__all__ = [
    "Chances",
    "Check",
    "Input",
    "NamedRoll",
    "OpposedChances",
    "Outcome",
    "System",
    "check_chances",
    "make_check",
    "opposed",
    "opposed_chances",
    "read_system",
    "shipped_system",
    "shipped_system_ids",
]
