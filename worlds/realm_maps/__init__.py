"""A realm's map, drawn from its facts and from the towns and neighbours that a viewer sees."""

from worlds.realm_maps._marks import map_of_realm, map_of_region

__all__ = ["map_of_realm", "map_of_region"]
