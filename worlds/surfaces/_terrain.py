"""A world's land, seas and climates, surveyed once for its map, its globe and its place names."""

import math
from functools import cached_property
from random import Random

import numpy as np

from worlds.surfaces._fields import above, blurred, grain, map_pixels, ramp, swell, warped
from worlds.surfaces._landforms import Landform, Site, shape_landform
from worlds.surfaces._looks import Look
from worlds.surfaces._projection import SURVEY_SIZE, Field, Size, on_map, sphere


class Terrain:
    """`land`, `ice`, `plants` and `lava` are above zero where they lie."""

    def __init__(self, look: Look, seed: str) -> None:
        self.look = look
        self._seed = seed

    def random(self, layer: str) -> Random:
        # A generator for each layer keeps the coasts in place when a secret fact is revealed.
        return Random(f"{self._seed}/{layer}")

    def roughness(self, size: Size) -> Field:
        """The same at every size, but for its finest grain."""
        return grain(self.random("roughness"), size, 40, gain=0.62)

    @cached_property
    def site(self) -> Site | None:
        """Of its greatest feature. One that everyone lives in has the middle of the map."""
        look = self.look
        if look.is_confined:
            return Site(look.feature or "oasis", 600, 292, 1)
        if look.feature is None:
            return None
        inland = blurred((self.land > 0).astype(np.float32), 9) * on_map(inset=0.7)
        preference = inland + 0.04 * swell(self.random("site"), sphere(), 3, 1) + 0.05 * sphere()[2]
        row, column = divmod(int(preference.argmax()), SURVEY_SIZE[0])
        across, down = map_pixels()
        scale = 0.25 + 0.35 * float(inland[row, column]) ** 2
        site = Site(look.feature, float(across[0, column]), float(down[row, 0]), scale)
        return site if self.land[row, column] > 0 else None

    def landform(self, size: Size, roughness: Field) -> Landform | None:
        if self.site is None:
            return None
        return shape_landform(self.site, self.random("landform"), size, roughness)

    @cached_property
    def refuge(self) -> Landform | None:
        if not self.look.is_confined:
            return None
        return self.landform(SURVEY_SIZE, self.roughness(SURVEY_SIZE))

    @cached_property
    def _points(self) -> Field:
        """The ball, turned so that its high ground is in the middle of the map."""
        east, north, front = sphere()
        sample = sphere()[:, on_map()][:, ::37]
        high = np.maximum(self._continents(self._drifted(sample)) - 0.3, 0) * (1 - sample[1] ** 2)
        turn = math.atan2((high * sample[0]).sum(), (high * sample[2]).sum())
        cos, sin = math.cos(turn), math.sin(turn)
        return self._drifted(np.stack([cos * east + sin * front, north, cos * front - sin * east]))

    def _drifted(self, points: Field) -> Field:
        return warped(self.random("drift"), points, 2.2, 0.13)

    def _continents(self, points: Field) -> Field:
        random = self.random("land")
        return swell(random, points, random.uniform(1.9, 3), 4, 0.6)

    @cached_property
    def _folds(self) -> Field:
        """From 0 to 1, along the lines where plates meet."""
        random = self.random("folds")
        lines = ramp(abs(swell(random, self._points, 2.4, 3, 0.55)), 0.6, 0)
        return np.asarray(lines * lines * ramp(swell(random, self._points, 3, 1), -0.8, 0.5))

    @cached_property
    def heights(self) -> Field:
        heights: Field = self._continents(self._points) + 0.45 * self._folds
        heights += 0.2 * grain(self.random("coasts"), SURVEY_SIZE, 80)
        if self.refuge:
            # Whatever the seas, the refuge stands clear of them.
            shore = np.quantile(heights[on_map()], min(self.look.water or 0, 0.995))
            near = ramp(self.refuge.distance, 2.6, 1.2)
            heights += near * near * np.maximum(0, float(shore) + 0.7 - heights)
        return heights

    @cached_property
    def land(self) -> Field:
        return above(self.heights, 1 - (self.look.water or 0))

    @cached_property
    def altitude(self) -> Field:
        """From 0 on the coast, or in the deepest basin, to 1."""
        dry = self.heights[on_map() & (self.land > 0)]
        low, high = np.quantile(dry, [0.01, 0.995]) if len(dry) > 9 else (0, 1)
        return ramp(self.heights, float(low), float(max(high, low + 1.2)))

    @cached_property
    def mountains(self) -> Field:
        """From 0 to 1."""
        rugged = ramp(self._folds + 0.6 * self.altitude**3, 0.06, 0.85) * ramp(self.land, 0, 0.3)
        return rugged * ramp(self.refuge.distance, 1, 1.8) if self.refuge else rugged

    @cached_property
    def ice(self) -> Field:
        weather = swell(self.random("cold"), self._points, 4, 3)
        cold = sphere()[1] ** 2 + 0.04 * weather + 0.12 * self.mountains + 0.06 * (self.land > 0)
        if self.refuge:
            cold -= ramp(self.refuge.distance, 1.5, 0.9)
        return above(cold, min(self.look.ice, 0.985) if self.refuge else self.look.ice)

    @cached_property
    def damp(self) -> Field:
        """Wet at the equator and by the sea, and dry in the belts on either side."""
        belts = np.cos(6.5 * np.arcsin(sphere()[1]))
        coastal = blurred((self.land < 0).astype(np.float32), 7)
        chance = swell(self.random("rain"), self._points, 3, 3)
        return np.asarray(0.6 * chance + 0.45 * belts + 1.0 * coastal, np.float32)

    @cached_property
    def plants(self) -> Field:
        fertility: Field = self.damp - 0.6 * self.mountains - 1.5 * ramp(self.ice, -0.12, 0)
        open_land = fertility[on_map() & (self.land > 0) & (self.ice < 0)]
        if not (self.look.plant_cover and len(open_land)):
            return np.full(fertility.shape, -9, np.float32)
        return fertility - float(np.quantile(open_land, 1 - self.look.plant_cover))

    @cached_property
    def lava(self) -> Field:
        return above(-self.heights, 0.09 if self.look.is_molten else 0)

    @cached_property
    def craters(self) -> list[tuple[float, float, float]]:
        """The x, y and radius of each on the map, the largest first."""
        random = self.random("craters")
        return [
            (random.uniform(90, 1190), random.uniform(60, 564), 58 / (rank + 1) ** 0.52)
            for rank in range(170 if self.look.is_cratered else 0)
        ]
