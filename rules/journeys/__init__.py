"""Days on the road, and what the passing of any days does to a character."""

from rules.journeys._days import Day, Party, fatigue_of, is_worn_out, plan_day, rations_found, tired
from rules.journeys._living import Lived, live_through

__all__ = [
    "Day",
    "Lived",
    "Party",
    "fatigue_of",
    "is_worn_out",
    "live_through",
    "plan_day",
    "rations_found",
    "tired",
]
