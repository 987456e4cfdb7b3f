from play.models.rolls import Challenge, SavedRoll
from play.models.rule_changes import RulesDraft
from play.models.sessions import GameSession

__all__ = ["Challenge", "GameSession", "RulesDraft", "SavedRoll"]
