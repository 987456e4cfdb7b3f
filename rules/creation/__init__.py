"""Character creation: one engine that walks any ruleset's lifepath.

`replay` turns stored steps into a life, `next_prompt` asks its next question, and `take` turns
an answer into one more step to store.
"""

from rules.creation._aiming import Aim, Concept, aim_for
from rules.creation._asking import next_prompt
from rules.creation._describing import describe_step
from rules.creation._life import Life, Step, Throw, after_step, dice_decide, points_left, replay
from rules.creation._people import LimitChoice, LimitOption, Limits, limit_choices, roll_person
from rules.creation._prompts import (
    NO_OFFERS,
    ROLL_FOR_ME,
    Answer,
    Chance,
    Offer,
    Offers,
    PickOption,
    PickPrompt,
    Prompt,
    SpendItem,
    SpendPrompt,
    TextPrompt,
)
from rules.creation._tables import table_odds
from rules.creation._taking import roll_life, suggest_name, take
from rules.creation._throws import Results

__all__ = [
    "NO_OFFERS",
    "ROLL_FOR_ME",
    "Aim",
    "Answer",
    "Chance",
    "Concept",
    "Life",
    "LimitChoice",
    "LimitOption",
    "Limits",
    "Offer",
    "Offers",
    "PickOption",
    "PickPrompt",
    "Prompt",
    "Results",
    "SpendItem",
    "SpendPrompt",
    "Step",
    "TextPrompt",
    "Throw",
    "after_step",
    "aim_for",
    "describe_step",
    "dice_decide",
    "limit_choices",
    "next_prompt",
    "points_left",
    "replay",
    "roll_life",
    "roll_person",
    "suggest_name",
    "table_odds",
    "take",
]
