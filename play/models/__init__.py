"""Importing each topic registers its models with Django."""

from play.models import calls, digests, displays, fights, journeys, piety, scenes, screen
from play.models.advancement import AdvancementModes, Progress
from play.models.rolls import Challenge, SavedRoll
from play.models.rule_changes import RulesDraft
from play.models.sessions import GameSession

__all__ = [
    "AdvancementModes",
    "Challenge",
    "GameSession",
    "Progress",
    "RulesDraft",
    "SavedRoll",
    "calls",
    "digests",
    "displays",
    "fights",
    "journeys",
    "piety",
    "scenes",
    "screen",
]
