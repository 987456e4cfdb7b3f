"""Draws what `Surface` does not have in its cache."""

from io import BytesIO

from rules.worlds.tables import Names
from worlds.surfaces._charts import Chart, chart_of
from worlds.surfaces._globes import paint_globe
from worlds.surfaces._looks import Look
from worlds.surfaces._painting import paint_map
from worlds.surfaces._places import find_towns
from worlds.surfaces._projection import MAP_SIZE
from worlds.surfaces._terrain import Terrain


class Drawing:
    def __init__(self, look: Look, seed: str, names: Names) -> None:
        self._terrain = Terrain(look, seed)
        self._names = names

    def globe(self) -> bytes:
        file, towns = BytesIO(), find_towns(self._terrain, self._names)
        paint_globe(self._terrain, towns).save(file, "WEBP", quality=86, method=0)
        return file.getvalue()

    def map(self) -> bytes:
        file = BytesIO()
        paint_map(self._terrain, MAP_SIZE).save(file, "JPEG", quality=88, subsampling=0)
        return file.getvalue()

    def chart(self) -> Chart:
        return chart_of(self._terrain, self._names)
