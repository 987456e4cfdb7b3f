"""Character creation: one engine that walks any ruleset's lifepath.

`replay` turns stored steps into a life, `next_prompt` asks its next question, and `take` turns
an answer into one more step to store.
"""

from rules.creation._asking import next_prompt
from rules.creation._describing import describe_step
from rules.creation._life import Life, Step, Throw, replay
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
from rules.creation._taking import roll_life, take

__all__ = [
    "NO_OFFERS",
    "ROLL_FOR_ME",
    "Answer",
    "Chance",
    "Life",
    "Offer",
    "Offers",
    "PickOption",
    "PickPrompt",
    "Prompt",
    "SpendItem",
    "SpendPrompt",
    "Step",
    "TextPrompt",
    "Throw",
    "describe_step",
    "next_prompt",
    "replay",
    "roll_life",
    "take",
]
