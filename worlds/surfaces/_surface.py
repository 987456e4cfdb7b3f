from collections.abc import Callable
from functools import cached_property
from io import BytesIO
from random import Random
from typing import TypeVar, cast

from django.core.cache import cache
from django.utils.crypto import salted_hmac

from rules.worlds import Facts, WorldTables
from worlds.surfaces._charts import Chart, chart_of
from worlds.surfaces._globes import paint_globe
from worlds.surfaces._looks import look_of
from worlds.surfaces._painting import paint_map
from worlds.surfaces._places import find_towns
from worlds.surfaces._projection import MAP_SIZE
from worlds.surfaces._terrain import Terrain

# Raise this with any change to what is drawn, or servers and browsers will keep the old pictures.
_EDITION = 2

_Drawn = TypeVar("_Drawn")


class Surface:
    """A world's pictures, each drawn once and then kept.

    The seed shapes the coasts and clouds, and the facts decide all else. A fact that is left out
    is not drawn, and without `water_percent` the surface is a blank chart.
    """

    def __init__(self, tables: WorldTables, facts: Facts, seed: str) -> None:
        look = look_of(tables, facts, Random(f"{seed}/colours"))
        self._names = tables.names
        self._terrain = Terrain(look, seed)
        self._shown = (_EDITION, seed, sorted(facts.items()), look, tables.names)

    @cached_property
    def version(self) -> str:
        """It changes with what the viewer knows, and with nothing that they do not."""
        return salted_hmac("surface", ascii(self._shown), algorithm="sha256").hexdigest()[:20]

    def globe(self) -> bytes:
        """A square WebP picture with a clear background."""
        return self._kept("globe", self._draw_globe)

    def map(self) -> bytes:
        """A JPEG picture, without lettering."""
        return self._kept("map", self._draw_map)

    def chart(self) -> Chart:
        """What is written on the map and beside it."""
        return self._kept("chart", lambda: chart_of(self._terrain, self._names))

    def _draw_globe(self) -> bytes:
        file, towns = BytesIO(), find_towns(self._terrain, self._names)
        paint_globe(self._terrain, towns).save(file, "WEBP", quality=86, method=0)
        return file.getvalue()

    def _draw_map(self) -> bytes:
        file = BytesIO()
        paint_map(self._terrain, MAP_SIZE).save(file, "JPEG", quality=88, subsampling=0)
        return file.getvalue()

    def _kept(self, what: str, draw: Callable[[], _Drawn]) -> _Drawn:
        return cast(_Drawn, cache.get_or_set(f"{what}:{self.version}", draw))
