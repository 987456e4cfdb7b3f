"""Character sheets, and what a ruleset reads from them."""

from rules.sheets._breaks import rule_breaks
from rules.sheets._checks import assist_modifier, check_inputs, check_shifts
from rules.sheets._explaining import Explanation, explain
from rules.sheets._health import HealthReading, damage_level, health, kind_of_harm
from rules.sheets._layout import FieldReading, field_odds, read_layout, roll_field, with_field
from rules.sheets._orphans import orphans
from rules.sheets._pools import Pool, pools, renew_points, spend_points
from rules.sheets._powers import use_power
from rules.sheets._questions import RollQuestions, roll_questions
from rules.sheets._sheet import Record, Sheet, Wound
from rules.sheets._shifts import Shift
from rules.sheets._stock import stock_sheet
from rules.sheets._tech import Notice, drift_ceiling, notice_chance, roll_notice
from rules.sheets.values import (
    attribute_bonus,
    attribute_value,
    characteristic_names,
    derived_values,
    load,
    rating_limits,
    skill_level,
)

__all__ = [
    "Explanation",
    "FieldReading",
    "HealthReading",
    "Notice",
    "Pool",
    "Record",
    "RollQuestions",
    "Sheet",
    "Shift",
    "Wound",
    "assist_modifier",
    "attribute_bonus",
    "attribute_value",
    "characteristic_names",
    "check_inputs",
    "check_shifts",
    "damage_level",
    "derived_values",
    "drift_ceiling",
    "explain",
    "field_odds",
    "health",
    "kind_of_harm",
    "load",
    "notice_chance",
    "orphans",
    "pools",
    "rating_limits",
    "read_layout",
    "renew_points",
    "roll_field",
    "roll_notice",
    "roll_questions",
    "rule_breaks",
    "skill_level",
    "spend_points",
    "stock_sheet",
    "use_power",
    "with_field",
]
