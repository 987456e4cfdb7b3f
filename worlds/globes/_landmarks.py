"""Things that stand on a globe's surface: a lone refuge, craters and towns."""

import math
from collections.abc import Sequence
from random import Random

from worlds.globes._brushes import gradient
from worlds.globes._looks import Look, mix
from worlds.globes._outlines import Point, smooth_path
from worlds.globes._sphere import RADIUS, Place

REFUGE = Place(-0.24, 0.14, 0.96)

_GREEN = "#55914a"
_LAKE = "#2478bd"
_SHADOW = "#1a1008"


def refuge(look: Look, random: Random) -> str:
    """The one habitable place: its feature if that is known, and otherwise a green patch."""

    def blob(width: float, height: float, fill: str, ragged: float = 0.1, extra: str = "") -> str:
        return f'<path d="{_ragged_oval(random, width, height, ragged)}" fill="{fill}"{extra}/>'

    pale, dark = mix(look.ground, "#fff6e0", 0.5), mix(look.ground, _SHADOW, 0.55)
    match look.refuge:
        case "crater":
            shapes = [
                blob(112, 108, pale, 0.22, ' opacity=".4"'),
                blob(88, 86, pale, 0.04),
                blob(78, 76, dark, 0.04, ' transform="translate(-3 -3)"'),
                blob(71, 69, _GREEN, 0.05),
                blob(17, 33, _LAKE, 0.4, ' transform="rotate(20) translate(-36 0)"'),
                blob(13, 26, _LAKE, 0.4, ' transform="rotate(140) translate(-38 0)"'),
                blob(11, 17, _LAKE, 0.4, ' transform="rotate(250) translate(-40 0)"'),
                blob(18, 16, dark, 0.2, ' transform="translate(4 4)"'),
                blob(16, 14, pale, 0.2),
            ]
        case "rift":
            shapes = [
                blob(168, 44, pale, 0.3, ' opacity=".6"'),
                blob(156, 33, dark, 0.2, ' transform="translate(0 -4)"'),
                blob(142, 24, _GREEN, 0.2),
                blob(112, 7, _LAKE, 0.7),
            ]
        case "plateau":
            shapes = [
                blob(104, 80, dark, 0.14, ' opacity=".45" transform="translate(10 16)"'),
                blob(92, 68, dark, 0.08, ' transform="translate(3 10)"'),
                blob(90, 66, pale, 0.08),
                blob(78, 55, _GREEN, 0.14),
                blob(20, 11, _LAKE, 0.35, ' transform="translate(-18 -10)"'),
            ]
        case _:
            shapes = [blob(80, 62, _GREEN, 0.25, ' opacity=".9"')]
    x, y = REFUGE.x * RADIUS, REFUGE.y * RADIUS
    return f'<g transform="translate({x:.0f} {y:.0f})">{"".join(shapes)}</g>'


def refuge_sites(look: Look, random: Random) -> list[Point]:
    """Where the towns of a one-refuge world stand."""
    width, height = (105, 13) if look.refuge == "rift" else (57, 48)
    turns = [random.uniform(0, math.tau) for _ in range(min(look.towns, 14))]
    x, y = REFUGE.x * RADIUS, REFUGE.y * RADIUS
    return [(x + width * math.cos(turn), y + height * math.sin(turn)) for turn in turns]


def _ragged_oval(random: Random, width: float, height: float, ragged: float) -> str:
    corners = 28
    turns = (math.tau * corner / corners for corner in range(corners))
    loop = []
    for turn in turns:
        slip = min(width, height) * ragged * random.uniform(-1, 1)
        loop.append(((width + slip) * math.cos(turn), (height + slip) * math.sin(turn)))
    return smooth_path([loop])


def craters(random: Random) -> str:
    floor, wall, rim = (0.4, _SHADOW, 0.14), (0.72, _SHADOW, 0.4), (0.8, "#ffffff", 0.22)
    bowl = gradient("bowl", ' fx=".62" fy=".64"', floor, wall, rim, (1, "#ffffff", 0))
    ovals = []
    for rank in range(22):
        distance, turn = 0.95 * math.sqrt(random.random()), random.uniform(0, math.tau)
        size, facing = 46 / math.sqrt(rank + 1), math.sqrt(1 - distance**2)
        ovals.append(
            f'<ellipse cx="{distance * RADIUS:.0f}" rx="{size * facing:.0f}" ry="{size:.0f}"'
            f' transform="rotate({math.degrees(turn):.0f})"/>'
        )
    return f'{bowl}<g fill="url(#bowl)">{"".join(ovals)}</g>'


def towns(look: Look, sites: Sequence[Point], random: Random) -> str:
    """A dot for each town, with outskirts. Street lights shine, and hearths only glow."""
    if not sites:
        return ""
    centres = "".join(f"M{x:.0f} {y:.0f}h.1" for x, y in sites)
    outskirts = "".join(
        f"M{x + random.uniform(-11, 11):.0f} {y + random.uniform(-9, 9):.0f}h.1"
        for x, y in [*sites, *sites]
    )
    halo, core = ("#ffae3d", "#fff1b8") if look.lit_at_night else ("#8a3410", "#e8873a")
    return (
        f'<g id="towns" stroke-linecap="round" stroke="{core}">'
        f'<g stroke="{halo}"><use href="#centres" stroke-width="19" opacity=".16"/>'
        '<use href="#centres" stroke-width="10" opacity=".45"/></g>'
        f'<g stroke-width="5"><path id="centres" d="{centres}"/></g>'
        f'<path d="{outskirts}" stroke-width="2.6" opacity=".8"/></g>'
    )
