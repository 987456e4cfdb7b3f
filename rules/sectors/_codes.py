"""A world's codes, and the numbers that they stand for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeAlias

Codes: TypeAlias = Mapping[str, str]
"""A world's fields as its file gave them, less the empty ones. docs/sectors.md lists the keys."""

DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"
UWP = re.compile(r"[A-HXY?][0-9A-HJ-NP-Z?]{6}-[0-9A-HJ-NP-Z?]")
PBG = re.compile(r"[0-9X?][0-9A-FX?]{2}")

_ZONES = {"A": "amber", "U": "amber", "R": "red", "F": "red"}
_SMALL_SIZES = "RS"
_WILDS = "Wi"
_REMARK = re.compile(r"\([^()]*\)\S*|\[[^][]*\]\S*|\{[^{}]*\}|\S+")
_STAR = re.compile(
    r"(?<![A-Za-z])(?:(?P<kind>[OBAFGKM])(?P<step>[0-9]) ?(?P<size>I[ab]|III|II|IV|VII|VI|V|D)?"
    r"|(?P<remnant>BD|BH|NS|PSR|D[OBAFGKM]?))(?![A-Za-z])"
)


class Star(NamedTuple):
    """`G2 V` is kind G, step 2 and size V. `BH` has only a size."""

    kind: str
    step: int
    size: str


@dataclass(frozen=True)
class Profile:
    """None stands for what the file does not know."""

    port: str
    size: int | None
    atmosphere: int | None
    water: int | None
    population: int | None
    government: int | None
    law: int | None
    tech: int | None
    belts: int | None
    giants: int | None
    remarks: tuple[str, ...]
    stars: tuple[Star, ...]

    @classmethod
    def of(cls, codes: Codes) -> Self:
        port, size, atmosphere, water, zeros, government, law, _, tech = list(codes["uwp"])
        multiplier, belts, giants = map(_number, codes.get("pbg", "???"))
        return cls(
            port,
            0 if size in _SMALL_SIZES else _number(size),
            _number(atmosphere),
            _number(water),
            _population(_number(zeros), multiplier),
            # Governments in the Wilds are numbered from another list.
            None if codes.get("allegiance") == _WILDS else _number(government),
            _number(law),
            _number(tech),
            belts,
            giants,
            tuple(_REMARK.findall(codes.get("remarks", ""))),
            tuple(map(_star, _STAR.finditer(codes.get("stars", "")))),
        )


def zone_of(codes: Codes) -> str:
    """Amber or red, in lower case, or nothing for a world that is safe to visit."""
    return _ZONES.get(codes.get("zone", ""), "")


def _number(digit: str) -> int | None:
    return None if digit in "?X" else DIGITS.index(digit)


def _population(zeros: int | None, multiplier: int | None) -> int | None:
    if zeros is None:
        return None
    return int((multiplier or 1) * 10**zeros) if zeros else multiplier or 0


def _star(match: re.Match[str]) -> Star:
    if remnant := match["remnant"]:
        return Star("", 0, "D" if remnant.startswith("D") else remnant)
    size = match["size"] or "V"
    return Star(match["kind"], int(match["step"]), "D" if size == "VII" else size)
