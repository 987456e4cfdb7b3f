from worlds.models import atlas, gods, maps, oddities, places, relations, tables, timeline  # noqa: F401
from worlds.models.worlds import World

__all__ = ["World"]
