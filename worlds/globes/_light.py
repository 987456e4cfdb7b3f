"""Sunlight, night and the glow of the air."""

from worlds.globes._brushes import FRAME, NIGHT, disc, gradient
from worlds.globes._looks import Look


def glow(look: Look) -> str:
    if look.sky is None:
        return ""
    stops = (0.9, look.sky, 0.6), (0.94, look.sky, 0.2), (1, look.sky, 0)
    return gradient("glow", "", *stops) + f'<circle r="{FRAME}" fill="url(#glow)"/>'


def haze(look: Look) -> str:
    if look.sky is None:
        return ""
    stops = (0.6, look.sky, look.haze), (0.9, look.sky, look.haze + 0.16), (1, look.sky, 0.7)
    return gradient("haze", "", *stops) + disc("url(#haze)")


def sunlight() -> str:
    stops = (
        (0, "#fff8e6", 0.26),
        (0.36, "#fff8e6", 0),
        (0.42, NIGHT, 0),
        (0.6, NIGHT, 0.2),
        (0.76, NIGHT, 0.62),
        (0.92, NIGHT, 0.84),
    )
    return gradient("sun", ' cx=".3" cy=".3" r=".86"', *stops) + disc("url(#sun)")
