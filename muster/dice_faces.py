"""Draws a rolled die as a die."""

from functools import lru_cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

_SQUARE = "M6 1h20a5 5 0 0 1 5 5v20a5 5 0 0 1-5 5H6a5 5 0 0 1-5-5V6a5 5 0 0 1 5-5z"
_ROUND = "M16 1a15 15 0 1 0 0 30a15 15 0 1 0 0-30z"
_OUTLINES = {
    4: "M16 1l15 26H1z",
    6: _SQUARE,
    8: "M16 1l15 15-15 15L1 16z",
    10: "M16 1l15 17-15 13L1 18z",
    12: "M16 1l15 11-6 18H7L1 12z",
    20: "M16 1l13 7.5v15L16 31 3 23.5v-15z",
}
_CENTRE, _RISING, _FALLING = [(16, 16)], [(9, 23), (23, 9)], [(9, 9), (23, 23)]
_PIPS = {
    1: _CENTRE,
    2: _RISING,
    3: _RISING + _CENTRE,
    4: _RISING + _FALLING,
    5: _RISING + _FALLING + _CENTRE,
    6: [*_RISING, *_FALLING, (9, 16), (23, 16)],
}


@lru_cache(maxsize=1024)
def draw_die(sides: int, face: int, *, kept: bool = True, exploded: bool = False) -> SafeString:
    states = ["dropped"] * (not kept) + ["exploded"] * exploded
    if sides == 6 and face in _PIPS:
        marks = format_html_join("", '<circle cx="{}" cy="{}" r="2.8"/>', _PIPS[face])
    else:
        size = min(14, 36 // len(str(face)))
        marks = format_html('<text x="16" y="17.5" font-size="{}">{}</text>', size, face)
    return format_html(
        '<svg class="{}" viewBox="0 0 32 32" role="img" aria-label="{}"><path d="{}"/>{}</svg>',
        " ".join(["die", *states]),
        ", ".join([str(face), *states]),
        _OUTLINES.get(sides, _ROUND),
        marks,
    )
