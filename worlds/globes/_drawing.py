"""Painting a globe in layers, from the sea floor up to the sky."""

import math
from random import Random

from rules.worlds import Facts, WorldTables
from worlds.globes import _landmarks
from worlds.globes._brushes import FILTERS, FRAME, disc, filtered, fringe, region, shadow
from worlds.globes._light import glow, haze, sunlight
from worlds.globes._looks import Look, look_of, mix
from worlds.globes._outlines import Point
from worlds.globes._sphere import (
    PLACES,
    RADIUS,
    Field,
    field_of,
    landscape,
    on_disc,
    overlap,
    top_share,
)


def draw_globe(tables: WorldTables, facts: Facts, seed: str | int) -> str:
    """A square, standalone SVG picture of the world, on a clear background.

    The seed shapes the coasts and clouds, and the facts decide all else. A missing fact is not
    drawn: without `water_percent` the surface is a blank chart. No text from the tables, the
    facts or the seed reaches the document.
    """

    def random(layer: str) -> Random:
        # A generator for each layer keeps the coasts in place when a secret fact is revealed.
        return Random(f"{seed}/{layer}")

    look = look_of(tables, facts, random("colours"))
    heights = _heights(look, random("land"))
    land = top_share(heights, 1 - (look.water or 0))
    surface = _blank_chart(look)
    if look.water is not None:
        terrain = _terrain(look, heights, land, random("plants")) + _polar_ice(look, heights)
        surface = filtered("ragged", terrain)
    if look.cratered:
        surface += _landmarks.craters(random("craters"))
    surface += _clouds(look, random("clouds"))
    if look.refuge is None:
        sites = _town_sites(look, land, random("towns"))
    else:
        surface += filtered("ragged", filtered("rugged", _landmarks.refuge(look, random("refuge"))))
        sites = _landmarks.refuge_sites(look, random("towns"))
    tilt = f'transform="rotate({random("tilt").uniform(-24, 24):.0f})"'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"'
        f' viewBox="{-FRAME} {-FRAME} {2 * FRAME} {2 * FRAME}">{FILTERS}{glow(look)}'
        f'<clipPath id="disc"><circle r="{RADIUS}"/></clipPath>'
        f'<g clip-path="url(#disc)"><g {tilt}>{surface}</g>{haze(look)}{sunlight()}'
        f"<g {tilt}>{_landmarks.towns(look, sites, random('outskirts'))}</g></g>"
        f'<circle r="{RADIUS}" fill="none" stroke="{look.sky or "#9aa1ad"}" stroke-width="2.5"'
        ' opacity=".5"/></svg>'
    )


def _heights(look: Look, random: Random) -> Field:
    heights = landscape(random, scale=2.6, roughness=0.68)
    if look.refuge is None:
        return heights
    return [height + 2 * near for height, near in zip(heights, _near_refuge(), strict=True)]


def _near_refuge() -> Field:
    return field_of(lambda place: math.exp(-4 * math.dist(place, _landmarks.REFUGE) ** 2))


def _blank_chart(look: Look) -> str:
    meridians = "".join(f'<ellipse rx="{width}" ry="{RADIUS}"/>' for width in (62, 170, 222))
    parallels = "".join(f"M-240 {y}q240 44 480 0" for y in (-190, -110, -10, 90, 172))
    lines = f'<g {fringe("#ffffff", 2, 0.3)}>{meridians}<path d="{parallels}"/></g>'
    return disc(mix("#74839b", look.ground, 0.2)) + lines


def _terrain(look: Look, heights: Field, land: Field, random: Random) -> str:
    dry = 1 - (look.water or 0)
    ground = region("land", land, look.ground)
    if dry > 0.75:
        ground += _lowlands(look, heights, land)
    if look.plant_cover:
        fertile = top_share(landscape(random, scale=2.4, roughness=0.6), look.plant_cover)
        ground += region("plants", overlap(land, fertile), look.foliage, 0.92)
    hills, peaks = top_share(heights, dry * 0.36), top_share(heights, dry * 0.09)
    ground += region("hills", hills, mix(look.ground, "#fff0c8", 0.2), 0.3, shadow(3, 0.1))
    ground += region("peaks", peaks, mix(look.ground, "#ffffff", 0.4), 0.6, shadow(3, 0.14))
    return _sea(look) + filtered("rugged", ground)


def _sea(look: Look) -> str:
    if not look.water:
        return ""
    shallows = mix(look.sea, "#8fe3e0", 0.5)
    shelves = "".join(f'<use href="#land" {fringe(shallows, width, 0.24)}/>' for width in (44, 16))
    return f'<circle r="{FRAME}" fill="{look.sea}"/>{shelves}'


def _lowlands(look: Look, heights: Field, land: Field) -> str:
    depths = [-height for height in heights]
    basins = overlap(land, top_share(depths, 0.33))
    layers = region("basins", basins, mix(look.ground, "#2a1410", 0.5), 0.38)
    if look.molten:
        embers = fringe("#ff4d12", 18, 0.5)
        layers += region("lava", top_share(depths, 0.08), "#ffab2e", under=embers)
    return layers


def _polar_ice(look: Look, heights: Field) -> str:
    # The north pole leans towards the viewer, which bends the edges of the caps.
    latitudes = field_of(lambda place: abs(0.96 * place.y - 0.22 * place.z))
    cold = [latitude + 0.07 * height for latitude, height in zip(latitudes, heights, strict=True)]
    pack_ice = fringe("#dcedf7", 14, 0.4)
    return region("ice", top_share(cold, look.polar_ice), "#f3f8fc", 0.96, pack_ice)


def _clouds(look: Look, random: Random) -> str:
    if not look.cloud_cover:
        return ""
    vapour = landscape(random, scale=2.6, roughness=0.6, banding=2.2)
    cover = top_share(vapour, look.cloud_cover)
    return filtered("wispy", region("clouds", cover, look.cloud, 0.8, shadow(7, 0.16)))


def _town_sites(look: Look, land: Field, random: Random) -> list[Point]:
    def appeal(index: int) -> tuple[bool, float]:
        # People favour the coast, and the dusk side is where their lights show best.
        place, height = PLACES[index], land[index]
        dusk = place.x + place.y
        return height > 0.2, dusk - height + random.uniform(0, 7)

    in_view = [index for index, place in enumerate(PLACES) if place.z > 0.45]
    best = sorted(in_view, key=appeal, reverse=True)[: look.towns]
    return [on_disc(PLACES[index]) for index in best]
