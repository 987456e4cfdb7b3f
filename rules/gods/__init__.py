"""The arithmetic of worship: appeals, intercession, ceremonies, virtues and boons."""

from rules.gods._appeals import Answer, Route, Standing, appeal_chance, best_routes, roll_route
from rules.gods._boons import boon_cap, with_second_try
from rules.gods._rites import Attendance, attend_ceremony, keeps_virtues, roll_piety

__all__ = [
    "Answer",
    "Attendance",
    "Route",
    "Standing",
    "appeal_chance",
    "attend_ceremony",
    "best_routes",
    "boon_cap",
    "keeps_virtues",
    "roll_piety",
    "roll_route",
    "with_second_try",
]
