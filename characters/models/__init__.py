from characters.models.characters import Character, CurrentCharacter, LifeStep
from characters.models.families import Marriage, Parentage, StudyPlan
from characters.models.later_steps import LaterStep
from characters.models.lineups import Candidate
from characters.models.notes import PrivateNotes
from characters.models.options import CharacterOptions
from characters.models.proposals import Proposal
from characters.models.ties import Acquaintance, Bond

__all__ = [
    "Acquaintance",
    "Bond",
    "Candidate",
    "Character",
    "CharacterOptions",
    "CurrentCharacter",
    "LaterStep",
    "LifeStep",
    "Marriage",
    "Parentage",
    "PrivateNotes",
    "Proposal",
    "StudyPlan",
]
