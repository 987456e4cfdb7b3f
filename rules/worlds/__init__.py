"""Rolling worlds from a ruleset's tables, and putting their facts into words.

A world is a flat dict of facts. A fact may be missing, because it is secret or does not
apply, and every function here then leaves out whatever rests on it.
"""

from rules.worlds.conditions import Facts, FactValue
from rules.worlds.rolling import RolledWorld, roll_world
from rules.worlds.tables import WorldTables
from rules.worlds.traits import Oddity, find_oddities, is_inhabited, world_tags
from rules.worlds.wording import FactRow, describe_facts, description, summary

__all__ = [
    "FactRow",
    "FactValue",
    "Facts",
    "Oddity",
    "RolledWorld",
    "WorldTables",
    "describe_facts",
    "description",
    "find_oddities",
    "is_inhabited",
    "roll_world",
    "summary",
    "world_tags",
]
