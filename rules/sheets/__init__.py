"""Character sheets, and what a ruleset reads from them."""

from rules.sheets._checks import check_inputs
from rules.sheets._health import HealthReading, health
from rules.sheets._sheet import Record, Sheet
from rules.sheets.values import attribute_bonus, derived_values

__all__ = [
    "HealthReading",
    "Record",
    "Sheet",
    "attribute_bonus",
    "check_inputs",
    "derived_values",
    "health",
]
