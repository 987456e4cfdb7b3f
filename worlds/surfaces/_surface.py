from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, TypeVar, cast

from django.core.cache import cache
from django.utils.crypto import salted_hmac

from rules.worlds import Facts, WorldTables
from worlds.surfaces._looks import look_of

if TYPE_CHECKING:
    from worlds.surfaces._charts import Chart
    from worlds.surfaces._drawing import Drawing

# Raise this with any change to what is drawn, or servers and browsers will keep the old pictures.
_EDITION = 2

_Drawn = TypeVar("_Drawn")


class Surface:
    """A world's pictures, each drawn once and then kept.

    The seed shapes the coasts and clouds, and the facts decide all else. A fact that is left out
    is not drawn, and without `water_percent` the surface is a blank chart.
    """

    def __init__(self, tables: WorldTables, facts: Facts, seed: str) -> None:
        self._look = look_of(tables, facts, Random(f"{seed}/colours"))
        self._seed, self._names = seed, tables.names
        self._shown = (_EDITION, seed, sorted(facts.items()), self._look, tables.names)

    @cached_property
    def version(self) -> str:
        """It changes with what the viewer knows, and with nothing that they do not."""
        return salted_hmac("surface", ascii(self._shown), algorithm="sha256").hexdigest()[:20]

    def globe(self) -> bytes:
        """A square WebP picture with a clear background."""
        return self._kept("globe", lambda: self._drawing.globe())

    def map(self) -> bytes:
        """A JPEG picture, without lettering."""
        return self._kept("map", lambda: self._drawing.map())

    def chart(self) -> Chart:
        """What is written on the map and beside it."""
        return self._kept("chart", lambda: self._drawing.chart())

    @cached_property
    def _drawing(self) -> Drawing:
        # NumPy takes 12 MB, which a worker is spared until it first draws.
        from worlds.surfaces._drawing import Drawing

        return Drawing(self._look, self._seed, self._names)

    def _kept(self, what: str, draw: Callable[[], _Drawn]) -> _Drawn:
        return cast(_Drawn, cache.get_or_set(f"{what}:{self.version}", draw))
