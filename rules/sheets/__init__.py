"""Character sheets, and what a ruleset reads from them."""

from rules.sheets._checks import assist_modifier, check_inputs
from rules.sheets._health import HealthReading, health
from rules.sheets._orphans import orphans
from rules.sheets._pools import Pool, pools, renew_points, spend_points
from rules.sheets._questions import RollQuestions, roll_questions
from rules.sheets._sheet import Record, Sheet
from rules.sheets.values import attribute_bonus, derived_values

__all__ = [
    "HealthReading",
    "Pool",
    "Record",
    "RollQuestions",
    "Sheet",
    "assist_modifier",
    "attribute_bonus",
    "check_inputs",
    "derived_values",
    "health",
    "orphans",
    "pools",
    "renew_points",
    "roll_questions",
    "spend_points",
]
