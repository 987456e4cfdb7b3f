"""Where things go on a star map and an orbit diagram. The templates in `atlas/` draw them.

A chart is laid out from what its viewer knows, so nothing hidden shapes its bounds or scale.
"""

from worlds.charts._orbits import OrbitDiagram, lay_out_orbits
from worlds.charts._star_map import StarMap

__all__ = ["OrbitDiagram", "StarMap", "lay_out_orbits"]
