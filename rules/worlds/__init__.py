"""Rolling worlds, star systems and clusters from a ruleset's tables, and putting them into words.

A world is a flat dict of facts. A fact may be missing, because it is secret or does not
apply, and every function here then leaves out whatever rests on it.
"""

from rules.worlds.clusters import Leg, RolledCluster, quickest_ways, roll_cluster
from rules.worlds.conditions import Facts, FactValue
from rules.worlds.editing import change_facts
from rules.worlds.hexes import Hex
from rules.worlds.rolling import RolledWorld, roll_world
from rules.worlds.systems import Body, RolledSystem, roll_system
from rules.worlds.tables import WorldTables
from rules.worlds.traits import Oddity, find_oddities, is_inhabited, world_tags
from rules.worlds.wording import FactRow, describe_facts, description, summary

__all__ = [
    "Body",
    "FactRow",
    "FactValue",
    "Facts",
    "Hex",
    "Leg",
    "Oddity",
    "RolledCluster",
    "RolledSystem",
    "RolledWorld",
    "WorldTables",
    "change_facts",
    "describe_facts",
    "description",
    "find_oddities",
    "is_inhabited",
    "quickest_ways",
    "roll_cluster",
    "roll_system",
    "roll_world",
    "summary",
    "world_tags",
]
