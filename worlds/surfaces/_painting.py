"""Painting the map in layers, from the bedrock up to the ice."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from worlds.surfaces._fields import as_mask, blurred, crags, grain, map_pixels, ramp, resized
from worlds.surfaces._looks import ICE, LAVA, PACK_ICE, UNSURVEYED, mix
from worlds.surfaces._projection import SURVEY_SIZE, WIDTH, Field, Size
from worlds.surfaces._terrain import Terrain

_RIVERS_TRIED = 260
_LONGEST_RIVER = 70


def paint_map(terrain: Terrain, size: Size) -> Image.Image:
    """The whole rectangle. Whoever shows it cuts off what lies past the map's edge."""
    if terrain.look.water is None:
        return Image.new("RGB", size, UNSURVEYED)
    return _Painting(terrain, size).finished()


class _Painting:
    def __init__(self, terrain: Terrain, size: Size) -> None:
        self._terrain, self._look, self._size = terrain, terrain.look, size
        self._rough = terrain.roughness(size)
        self._grit = grain(terrain.random("grit"), size, 320, gain=0.7)
        self._crags = crags(terrain.random("crags"), size)
        self._mountains = self._large(terrain.mountains)
        self._land = self._large(terrain.land) + 0.022 * self._grit
        self._landform = terrain.landform(size, self._rough)
        self._refuge = self._landform if self._look.is_confined else None
        self._canvas = self._bedrock()

    def finished(self) -> Image.Image:
        look = self._look
        if look.plant_cover:
            self._plants()
        self._peaks()
        if look.has_rain:
            self._canvas.paste(mix(*look.sea, 0.8), mask=self._rivers())
        ice = self._ice() if look.ice else None
        if ice:
            self._canvas.paste(ICE, mask=ice)
        if self._refuge:
            green = ramp(self._refuge.green, 0, 0.07)
            self._cover(
                self._shades(ramp(self._rough + self._grit / 3, -1, 1), look.foliage), green
            )
        self._canvas = ImageChops.hard_light(self._canvas, self._hillshade().convert("RGB"))
        if look.water:
            self._seas(ice)
        if look.is_molten:
            self._lava()
        return self._canvas

    def _bedrock(self) -> Image.Image:
        terrain = self._terrain
        tone = self._large(0.2 + 0.62 * terrain.altitude - 0.09 * terrain.damp) + 0.1 * self._rough
        if self._look.is_cratered:
            tone += 0.2 * ramp(tone, 0.3, 0.44) - 0.12
        return self._shades(ramp(tone, 0, 1), self._look.ground)

    def _peaks(self) -> None:
        low, _, high = self._look.ground
        height = self._mountains * (0.75 + 0.8 * self._crags)
        rock = mix(low, "#6b625c", 0.5)
        summit = ICE if self._look.ice else high
        self._cover(
            self._shades(ramp(height, 0.4, 1.15), [rock, rock, high, summit]),
            ramp(height, 0.15, 0.8),
        )

    def _plants(self) -> None:
        lushness = self._large(self._terrain.plants) + 0.28 * self._rough + 0.1 * self._grit
        leaves = self._shades(ramp(lushness, 0.1, 1.2), self._look.foliage)
        self._cover(leaves, ramp(lushness, -0.28, 0.24))

    def _rivers(self) -> Image.Image:
        """Each runs downhill from somewhere damp, and is drawn only if it finds the sea."""
        terrain, random = self._terrain, self._terrain.random("rivers")
        columns, rows = SURVEY_SIZE
        slope = blurred(ramp(terrain.land, -0.6, 2.4), 2.5) + 0.03 * terrain.land
        downhill = np.moveaxis(np.asarray(np.gradient(-slope)), 0, -1)
        scale = 2 * self._size[0] / columns
        mask = Image.new("L", (2 * self._size[0], 2 * self._size[1]))
        pen = ImageDraw.Draw(mask)
        for _ in range(_RIVERS_TRIED):
            x, y, bend = random.uniform(0, columns - 1), random.uniform(0, rows - 1), 0.0
            course: list[tuple[float, float]] = []
            if terrain.damp[int(y), int(x)] < -0.2:
                continue
            while 0 <= x < columns and 0 <= y < rows and len(course) < _LONGEST_RIVER:
                at = int(y), int(x)
                course.append((x * scale, y * scale))
                if terrain.land[at] < -0.03:
                    if len(course) > 10:
                        pen.line(course, fill=150, width=2)
                        pen.line(course[len(course) // 2 :], fill=230, width=2)
                    break
                bend = 0.6 * bend + random.uniform(-0.8, 0.8)
                heading = math.atan2(*downhill[at]) + bend
                x, y = x + 0.7 * math.cos(heading), y + 0.7 * math.sin(heading)
        return mask.reduce(2)

    def _ice(self) -> Image.Image:
        cold = self._large(self._terrain.ice) + 0.022 * self._rough + 0.008 * self._grit
        return as_mask(ramp(cold + (0.05 + 0.1 * self._mountains) * self._crags, -0.02, 0.02), 0.96)

    def _hillshade(self) -> Image.Image:
        """Mid grey where the ground is flat. The light is from the north-west."""
        relief = 0.5 * self._land + 0.1 * self._rough + (0.07 + 1.4 * self._mountains) * self._crags
        if self._landform:
            relief += 1.5 * self._landform.relief
        self._dig_craters(relief)
        slope = np.zeros_like(relief)
        slope[1:, 1:] = relief[1:, 1:] - relief[:-1, :-1]
        slope *= 1.5 * self._size[0] / WIDTH
        return as_mask(0.5 + 0.36 * slope / (0.5 + abs(slope)))

    def _dig_craters(self, relief: Field) -> None:
        across, down = map_pixels(self._size)
        scale = self._size[0] / WIDTH
        for x, y, radius in self._terrain.craters:
            rows, columns = (
                slice(max(0, int((at - 2 * radius) * scale)), int((at + 2 * radius) * scale))
                for at in (y, x)
            )
            distance = np.hypot(across[:, columns] - x, (down[rows] - y) / 1.1) / radius
            distance += 0.07 * self._rough[rows, columns]
            rim, bowl = ramp(abs(distance - 1), 0.6, 0) ** 3, ramp(distance, 1, 0.55)
            peak = ramp(distance, 0.2, 0) if radius > 14 else 0
            relief[rows, columns] += (
                radius**0.75 / 5.5 * (0.5 * rim - bowl * (2 - bowl) + 0.5 * peak)
            )

    def _seas(self, ice: Image.Image | None) -> None:
        deep, shallow = self._look.sea
        depth = np.sqrt(ramp(self._land + 0.05 * self._crags, 0, -2.6))
        shades = [
            mix(shallow, "#c8f0e0", 0.45),
            shallow,
            mix(shallow, deep, 0.7),
            deep,
            mix(deep, "#000000", 0.16),
        ]
        water = self._shades(depth, shades)
        if ice:
            floes = ramp(0.2 * self._crags + depth + 0.14 * self._rough, 0, 1.3)
            water.paste(self._shades(floes, ["#a5c6de", PACK_ICE, ICE]), mask=ice)
        sea = as_mask(ramp(self._land, 0.012, -0.012))
        self._canvas.paste(mix(deep, "#000000", 0.3), mask=sea.filter(_COASTLINE))
        self._canvas.paste(water, mask=sea)
        if self._refuge:
            self._canvas.paste(
                mix(shallow, deep, 0.3), mask=as_mask(ramp(self._refuge.lakes, 0, 0.02))
            )

    def _lava(self) -> None:
        heat = self._large(self._terrain.lava) + 0.03 * self._grit
        seams = ramp(self._crags, 0.42, 0.62) * ramp(heat, -0.9, 0)
        self._canvas.paste("#c8300c", mask=as_mask(ramp(heat, -0.35, 0) ** 2, 0.55))
        flows = self._shades(
            ramp(heat + 0.4 * self._crags, -0.2, 0.7), ["#d8400e", LAVA, "#ffe08a"]
        )
        self._cover(flows, np.maximum(ramp(heat, -0.02, 0.02), seams))

    def _large(self, field: Field) -> Field:
        return resized(field, self._size)

    def _cover(self, paint: Image.Image, amount: Field) -> None:
        self._canvas.paste(paint, mask=as_mask(amount))

    @staticmethod
    def _shades(field: Field, colours: Sequence[str]) -> Image.Image:
        """A field from 0 to 1, run through these colours."""
        stops = np.array([ImageColor.getrgb(colour) for colour in colours])
        steps, places = np.linspace(0, 1, 256), np.linspace(0, 1, len(stops))
        palette = np.stack([np.interp(steps, places, channel) for channel in stops.T], axis=1)
        image = as_mask(field)
        image.putpalette(palette.astype(np.uint8).tobytes())
        return image.convert("RGB")


_COASTLINE = ImageFilter.Kernel((3, 3), [1] * 9, scale=12)
