"""Importing each topic registers its models with Django."""

from worlds.models import atlas, gods, maps, oddities, places, relations, tables, timeline
from worlds.models.worlds import World

__all__ = [
    "World",
    "atlas",
    "gods",
    "maps",
    "oddities",
    "places",
    "relations",
    "tables",
    "timeline",
]
