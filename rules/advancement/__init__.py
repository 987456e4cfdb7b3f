"""Advancement: what is earned, what the next rank takes, and further years of the lifepath."""

from rules.advancement._earning import foe_experience, share, treasure_experience
from rules.advancement._improving import (
    ImprovementRoll,
    improvement_chance,
    roll_improvement,
)
from rules.advancement._ranks import NextRank, next_rank, with_rank
from rules.advancement._years import LaterLife

__all__ = [
    "ImprovementRoll",
    "LaterLife",
    "NextRank",
    "foe_experience",
    "improvement_chance",
    "next_rank",
    "roll_improvement",
    "share",
    "treasure_experience",
    "with_rank",
]
