"""Families: kinship and its drawing, rolled relatives, study, and what an heir receives."""

from rules.families._drawing import CARD_HEIGHT, CARD_WIDTH, Card, Drawing, Line, draw_tree
from rules.families._kinship import Kinship
from rules.families._relatives import Relative, bequeath, child_attribute, roll_child, roll_spouse
from rules.families._study import (
    MOST_SUBJECTS,
    Passage,
    Plan,
    Subject,
    check_plan,
    hours_to_next_rank,
    pass_years,
    personality_shifts,
    yearly_hours,
)

__all__ = [
    "CARD_HEIGHT",
    "CARD_WIDTH",
    "MOST_SUBJECTS",
    "Card",
    "Drawing",
    "Kinship",
    "Line",
    "Passage",
    "Plan",
    "Relative",
    "Subject",
    "bequeath",
    "check_plan",
    "child_attribute",
    "draw_tree",
    "hours_to_next_rank",
    "pass_years",
    "personality_shifts",
    "roll_child",
    "roll_spouse",
    "yearly_hours",
]
