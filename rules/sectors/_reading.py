"""Reading the text of a sector file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from rules.errors import RulesError
from rules.sectors._codes import PBG, UWP, Codes
from rules.sectors._layouts import (
    Layout,
    Legacy,
    Warn,
    has_hex_and_uwp,
    is_ruler,
    layout_headed_by,
)
from rules.worlds import Hex

MOST_WORLDS = 32 * 40
_MOST_LINES = 20_000
_LONGEST_LINE = 1000
_LONGEST_NAME = 100
_WORLDS_THAT_MAKE_A_SECTOR = 5
_QUOTED_LENGTH = 30
_MISREAD = str.maketrans("OI–—", "01--")
_NOT_WORLDS = ("#", "$", "@")

_SECTOR_NAME = re.compile(r"(?:^#\s*Name|(?<![\w-])SECTOR)\s*:(?P<name>.+)", re.IGNORECASE)
_SUBSECTOR_NAME = re.compile(
    r"[#@]\s*Sub-?sector (?P<letter>[A-P])\s*:(?P<name>.+?)(?:\bSECTOR:.*)?", re.IGNORECASE
)
_ALLEGIANCE_NAME = re.compile(r"#\s*Alleg:\s*(?P<code>[^\s:]+):(?P<name>.+)")


class Note(NamedTuple):
    line: int
    text: str


@dataclass(frozen=True)
class Listing:
    """One world. Its `name` is blank if it has none."""

    line: int
    place: Hex
    name: str
    codes: Codes


@dataclass
class Sector:
    """`name` is blank unless a comment gives it."""

    name: str = ""
    worlds: list[Listing] = field(default_factory=list)
    warnings: list[Note] = field(default_factory=list)
    skipped: list[Note] = field(default_factory=list)


def looks_like_sector(text: str) -> bool:
    """Whether it has a sector's header, or enough lines that are worlds, sound or not."""
    lines = [line[:_LONGEST_LINE] for _, line in _data_lines(_lines(text))]
    if any(layout_headed_by(*pair) for pair in pairwise([*lines, ""])):
        return True
    worlds = sum(map(has_hex_and_uwp, lines))
    return worlds >= _WORLDS_THAT_MAKE_A_SECTOR or 0 < len(lines) <= 2 * worlds


def read_sector(text: str) -> Sector:
    """A line that is no sound world is `skipped`. Raises RulesError if that leaves none."""
    lines = _lines(text)
    if len(lines) > _MOST_LINES:
        raise RulesError(f"A sector file can have {_MOST_LINES:,} lines at most.")
    legend = _Legend([line[:_LONGEST_LINE].strip() for line in lines])
    sector, taken = Sector(legend.sector), dict[Hex, int]()
    for number, line, layout in _rows(lines):
        warnings: list[str] = []
        try:
            listing = _listing(number, line, layout, legend, warnings.append)
            if (first := taken.setdefault(listing.place, number)) != number:
                raise RulesError(f"Hex {listing.place} already has the world of line {first}.")
        except RulesError as error:
            sector.skipped.append(Note(number, str(error)))
            continue
        sector.worlds.append(listing)
        sector.warnings += (Note(number, warning) for warning in warnings)
        if len(sector.worlds) > MOST_WORLDS:
            raise RulesError(f"A sector can have {MOST_WORLDS:,} worlds at most. Split the file.")
    if not sector.worlds:
        causes = "".join(f" Line {line}: {cause}" for line, cause in sector.skipped[:3])
        raise RulesError(f"It has no world that can be read.{causes}")
    if routes := [number for number, line in enumerate(lines, 1) if line.startswith("$")]:
        sector.skipped.append(Note(routes[0], f"Routes are not read ({len(routes):,} in all)."))
    return sector


class _Legend:
    """What a file's comments call the sector, its subsectors and its allegiances."""

    def __init__(self, lines: list[str]) -> None:
        comments = [line for line in lines if line.startswith(_NOT_WORLDS)]
        names = (_tidy(m["name"]) for m in map(_SECTOR_NAME.search, comments) if m)
        self.sector = next(names, "")[:_LONGEST_NAME]
        subsectors = filter(None, map(_SUBSECTOR_NAME.fullmatch, comments))
        self._subsectors = {m["letter"].upper(): _tidy(m["name"]) for m in subsectors}
        allegiances = filter(None, map(_ALLEGIANCE_NAME.fullmatch, comments))
        self._allegiances = {m["code"]: _tidy(m["name"]).strip('"') for m in allegiances}

    def names_for(self, place: Hex, codes: Codes) -> dict[str, str]:
        across, down = (place.column - 1) // 8, (place.row - 1) // 10
        letter = chr(ord("A") + 4 * down + across) if max(across, down) < 4 else ""
        return {
            "subsector": self._subsectors.get(letter, ""),
            "allegiance_name": self._allegiances.get(codes.get("allegiance", ""), ""),
        }


def _lines(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))


def _data_lines(lines: list[str]) -> list[tuple[int, str]]:
    """A spreadsheet saves an empty row as its delimiters, and may quote a comment."""
    return [
        (number, line)
        for number, line in enumerate(lines, 1)
        if line.strip().strip(",;\t") and not line.lstrip(' "').startswith(_NOT_WORLDS)
    ]


def _rows(lines: list[str]) -> Iterator[tuple[int, str, Layout]]:
    """Each header sets the layout of what follows it, so files can be joined end to end."""
    layout: Layout = Legacy()
    for (number, line), (_, following) in pairwise([*_data_lines(lines), (0, "")]):
        if headed := layout_headed_by(line[:_LONGEST_LINE], following[:_LONGEST_LINE]):
            layout = headed
        elif not is_ruler(line[:_LONGEST_LINE]):
            yield number, line, layout


def _listing(number: int, line: str, layout: Layout, legend: _Legend, warn: Warn) -> Listing:
    if len(line.rstrip()) > _LONGEST_LINE:
        raise RulesError(f"A line can be {_LONGEST_LINE:,} characters at most.")
    cut = {key: _tidy(text) for key, text in layout.cut(line.rstrip(), warn).items() if key}
    codes = {key: text for key, text in cut.items() if text.strip("-")}
    place = _place(codes.pop("hex", ""), warn)
    codes["uwp"] = _uwp(codes.get("uwp", ""), warn)
    if "pbg" in codes:
        codes["pbg"] = _pbg(codes["pbg"], warn)
    if "zone" in codes:
        codes["zone"] = codes["zone"].upper()
    codes |= {key: name for key, name in legend.names_for(place, codes).items() if name}
    return Listing(number, place, _name(codes.get("name", ""), place), codes)


def _place(text: str, warn: Warn) -> Hex:
    if not text:
        raise RulesError("It has no hex.")
    # A spreadsheet takes 0101 for a number.
    mended = text.upper().translate(_MISREAD).zfill(4 if len(text) == 3 else 0)
    try:
        place = Hex.parse(mended)
    except RulesError as error:
        raise RulesError(f"{_quoted(text)} is no hex. {error}") from None
    _own_up(text, mended, warn)
    return place


def _uwp(text: str, warn: Warn) -> str:
    if not text:
        raise RulesError("It has no UWP.")
    mended = text.upper().translate(_MISREAD)
    if not UWP.fullmatch(mended):
        shape = "a starport from A to H, X or Y, six digits, a dash and one more, as in A788899-C"
        raise RulesError(f"{_quoted(text)} is no UWP. That is {shape}.")
    _own_up(text, mended, warn)
    return mended


def _pbg(text: str, warn: Warn) -> str:
    mended = text.upper().translate(_MISREAD).zfill(3)
    if not PBG.fullmatch(mended):
        raise RulesError(f"{_quoted(text)} is no PBG. That is three digits, as in 703.")
    _own_up(text, mended, warn)
    return mended


def _own_up(text: str, mended: str, warn: Warn) -> None:
    if {"O", "I"} & set(text.upper()):
        warn(f"{_quoted(text)} was read as {mended}, since codes have no letter O or I.")


def _name(text: str, place: Hex) -> str:
    name = text.rstrip(".+ ")
    if len(name) > _LONGEST_NAME:
        raise RulesError(f"A name can be {_LONGEST_NAME} characters at most.")
    return "" if name == str(place) or re.fullmatch(r"[A-P]-[0-9]+|\?+", name) else name


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _quoted(text: str) -> str:
    return f"“{text[:_QUOTED_LENGTH]}{'…' * (len(text) > _QUOTED_LENGTH)}”"
