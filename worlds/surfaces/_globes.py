"""Wrapping the map round a ball, under its clouds, its sun and its own lights."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from worlds.surfaces._fields import above, as_mask, grain, ramp, resized, swell, warped
from worlds.surfaces._painting import paint_map
from worlds.surfaces._places import Town
from worlds.surfaces._projection import HEIGHT, WIDTH, Field, sphere, surveyed, to_map
from worlds.surfaces._terrain import Terrain

SIZE = 448
RADIUS = 204

_TEXTURE = (960, 468)
_LEAN, _ROLL = math.radians(10), math.radians(-12)
_SUN = (-0.62, 0.36, 0.7)
_NIGHT = "#060a1c"


def paint_globe(terrain: Terrain, towns: Sequence[Town]) -> Image.Image:
    """The middle of the map as seen from space, on a clear background."""
    look = terrain.look
    east, north, out, distance = _disc()
    texture = paint_map(terrain, _TEXTURE)
    if look.water is None:
        _rule_lines(texture)
    globe = _wrapped(texture)
    if look.water and look.ice < 0.5:
        glint = np.exp(-14 * ((east + 0.34) ** 2 + (north - 0.2) ** 2))
        sea = _wrapped(as_mask(ramp(terrain.land, 0, -0.05) * ramp(terrain.ice, 0, -0.02)))
        globe.paste("#fff6dc", mask=ImageChops.multiply(sea, as_mask(glint, 0.3)))
    if look.cloud_cover:
        clouds = _wrapped(_clouds(terrain))
        globe.paste(_NIGHT, mask=ImageChops.offset(clouds, 3, 2).point(lambda level: level // 3))
        globe.paste(look.cloud, mask=clouds)
    if look.sky:
        globe.paste(look.sky, mask=as_mask(ramp(look.haze + 0.8 * (1 - out) ** 2.6, 0, 1)))

    sunlight = _SUN[0] * east + _SUN[1] * north + _SUN[2] * out
    dark = ramp(sunlight, 0.85, -0.12) ** 1.9
    globe.paste(_NIGHT, mask=as_mask(dark, 0.7 if look.is_molten else 0.9))
    if towns:
        lights = _wrapped(_lights(terrain, towns))
        lights = ImageChops.multiply(lights, as_mask(0.45 + 0.55 * ramp(dark, 0.03, 0.35)))
        halo = lights.filter(ImageFilter.GaussianBlur(3)).point(lambda level: min(170, 3 * level))
        globe.paste("#ff9d2e" if look.is_industrial else "#a8420f", mask=halo)
        globe.paste("#fff1b8" if look.is_industrial else "#f09a48", mask=lights)

    ball = ramp(distance, 1 + 0.7 / RADIUS, 1 - 0.7 / RADIUS)
    glow = 0 * ball
    if look.sky:
        glow = 0.75 * ramp(distance, SIZE / 2 / RADIUS, 1) ** 3 * ramp(sunlight, -1.1, 0.4)
        globe.paste(look.sky, mask=as_mask(1 - ball))
    globe.putalpha(as_mask(np.maximum(ball, glow)))
    return globe


@cache
def _disc() -> tuple[Field, Field, Field, Field]:
    """For each pixel, where on the ball it is: right, up and out. Last, its distance in radii."""
    steps = (np.arange(SIZE, dtype=np.float32) + 0.5 - SIZE / 2) / RADIUS
    right, up = np.meshgrid(steps, -steps)
    distance = np.hypot(right, up)
    right, up = right / np.maximum(distance, 1), up / np.maximum(distance, 1)
    return right, up, np.sqrt(np.maximum(0, 1 - right**2 - up**2)), distance


@cache
def map_positions() -> tuple[Field, Field]:
    """Where on the map each pixel of the globe is."""
    right, up, out, _ = _disc()
    east = right * math.cos(_ROLL) + up * math.sin(_ROLL)
    up = up * math.cos(_ROLL) - right * math.sin(_ROLL)
    north = up * math.cos(_LEAN) + out * math.sin(_LEAN)
    forward = out * math.cos(_LEAN) - up * math.sin(_LEAN)
    return to_map(np.arcsin(np.clip(north, -1, 1)), np.arctan2(east, forward))


def _wrapped(texture: Image.Image) -> Image.Image:
    pixels = np.asarray(texture.resize(_TEXTURE, Image.Resampling.BILINEAR))
    pixels = pixels.reshape(_TEXTURE[0] * _TEXTURE[1], -1)
    blend = sum(weight * pixels.take(index, axis=0) for index, weight in _samples())
    return Image.fromarray((np.asarray(blend) >> 8).astype(np.uint8).squeeze())


@cache
def _samples() -> list[tuple[NDArray[np.intp], NDArray[np.uint16]]]:
    """The four pixels of the texture around each of the globe's, and their weights out of 256."""
    columns, rows = _TEXTURE
    x, y = map_positions()
    left, east = np.divmod(
        (np.clip(x * columns / WIDTH - 0.5, 0, columns - 2) * 16).astype(int), 16
    )
    top, south = np.divmod((np.clip(y * rows / HEIGHT - 0.5, 0, rows - 2) * 16).astype(int), 16)
    return [
        ((top + down) * columns + left + across, (wide * tall).astype(np.uint16)[..., None])
        for across, wide in enumerate((16 - east, east))
        for down, tall in enumerate((16 - south, south))
    ]


def _rule_lines(texture: Image.Image) -> None:
    pen, scale = ImageDraw.Draw(texture), texture.width / WIDTH
    turn = np.radians(np.arange(-180, 181, 4))
    lines = [to_map(turn / 2, math.radians(east)) for east in range(-180, 180, 30)]
    lines += [to_map(0 * turn + math.radians(north), turn) for north in range(-60, 90, 30)]
    for x, y in lines:
        pen.line((np.stack([x, y], axis=1) * scale).ravel().tolist(), fill="#97a3b8", width=2)


def _clouds(terrain: Terrain) -> Image.Image:
    random, size = terrain.random("clouds"), (640, 312)
    winds = warped(random, sphere(), 4, 0.1)
    winds[1] *= 2.3
    vapour = swell(random, winds, 2.6, 3, 0.72)
    if terrain.refuge:
        vapour -= 2.5 * ramp(terrain.refuge.distance, 2, 1)
    cover = resized(above(vapour, terrain.look.cloud_cover), size)
    return as_mask(ramp(cover + 0.5 * grain(random, size, 80, gain=0.75), -0.5, 1.4), 0.92)


def _lights(terrain: Terrain, towns: Sequence[Town]) -> Image.Image:
    """Each town, and a scatter of the villages round it."""
    random, scale = terrain.random("lights"), _TEXTURE[0] / WIDTH
    lights = Image.new("L", _TEXTURE)
    pen = ImageDraw.Draw(lights)
    for town in towns:
        size = math.log10(max(town.people, 10))
        for _ in range(int(size**2.4)):
            reach = size * (0.6 if terrain.refuge else 2.2) * random.random()
            x, y = random.gauss(town.x, reach), random.gauss(town.y, reach)
            if terrain.land[surveyed(x, y)] > 0:
                pen.point((x * scale, y * scale), fill=random.randint(90, 255))
        pen.circle((town.x * scale, town.y * scale), 0.4 + size / 6, fill=255)
    return lights
