"""Cutting a line into its fields, in each of the layouts that sector files come in."""

import csv
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rules.errors import RulesError

Warn = Callable[[str], None]

_HEADINGS = {
    "hex": ["hex"],
    "name": ["name"],
    "uwp": ["uwp"],
    "remarks": ["remarks", "tradecodes", "comments"],
    "bases": ["bases", "b"],
    "zone": ["zone", "z"],
    "pbg": ["pbg"],
    "allegiance": ["allegiance", "a", "al"],
    "stars": ["stars", "stellar", "stellardata"],
    "importance": ["ix"],
    "economy": ["ex"],
    "culture": ["cx"],
    "nobility": ["nobility", "noblity", "n"],
    "worlds": ["w", "worlds"],
}
_FIELDS = {heading: field for field, headings in _HEADINGS.items() for heading in headings}
_RULER = re.compile(r"-+( +-+)+")

_HEX_AND_UWP = re.compile(
    r"(?P<hex>[0-9OI]{4})\s+(?P<uwp>[A-Z?][0-9A-Z?]{6}[-–—][0-9A-Z?])(?!\S)", re.IGNORECASE
)
_HEX_AND_ANYTHING = re.compile(r"(?<![0-9])(?P<hex>[0-9]{4})\s+(?P<uwp>[A-Z?][0-9A-Z?]*[0-9?]\S*)")
_PBG_ONWARDS = re.compile(
    r"(?<!\S)(?P<zone>[A-Z])??(?P<pbg>[0-9X?][0-9A-FX?OI]{2})"
    r"(?:\s*(?P<allegiance>[A-Za-z?-][A-Za-z0-9?-]{1,3}|[0-9][A-Za-z]))?(?!\S)"
)


@dataclass(frozen=True)
class Delimited:
    """Tabs, or the commas or semicolons that a spreadsheet has put in their place."""

    delimiter: str
    fields: Sequence[str]

    def cut(self, line: str, warn: Warn) -> dict[str, str]:
        cells = _cells(line, self.delimiter)
        if any(cells[len(self.fields) :]):
            raise RulesError(f"It has {len(cells)} cells, and the header has {len(self.fields)}.")
        return dict(zip(self.fields, cells, strict=False))


@dataclass(frozen=True)
class Columns:
    fields: Sequence[str]
    spans: Sequence[slice]

    def cut(self, line: str, warn: Warn) -> dict[str, str]:
        for span in self.spans[1:]:
            if line[span.start - 1 : span.start].strip():
                raise RulesError(f"It is out of line with the ruler, at character {span.start}.")
        return {field: line[span] for field, span in zip(self.fields, self.spans, strict=True)}


class Legacy:
    """It has no header and no fixed widths, so each field is found by its shape."""

    def cut(self, line: str, warn: Warn) -> dict[str, str]:
        anchor = _HEX_AND_UWP.search(line) or _HEX_AND_ANYTHING.search(line)
        if not anchor:
            raise RulesError("This is no world: it has no hex followed by a UWP.")
        fields, rest = {"name": line[: anchor.start()], **anchor.groupdict()}, line[anchor.end() :]
        matches = list(_PBG_ONWARDS.finditer(rest))
        if not matches:
            if _HEX_AND_UWP.fullmatch(anchor[0]) and rest.strip():
                warn("It has no PBG, so all that follows its base is kept as remarks.")
            return fields | _base_remarks_and_zone(rest.rstrip() + " " * len(rest), warn)
        tail = max(matches, key=lambda match: (bool(match["allegiance"]), match.start()))
        fields |= _base_remarks_and_zone(rest[: tail.start()] + (tail["zone"] or ""), warn)
        return fields | {
            "pbg": tail["pbg"],
            "allegiance": tail["allegiance"] or "",
            "stars": rest[tail.end() :],
        }


Layout = Delimited | Columns | Legacy


def layout_headed_by(line: str, next_line: str) -> Layout | None:
    """None if this line is no header."""
    for delimiter in "\t,;":
        if delimiter in line and (fields := _fields(_cells(line, delimiter))):
            return Delimited(delimiter, fields)
    if is_ruler(next_line):
        starts = [run.start() for run in re.finditer("-+", next_line)]
        spans = [slice(start, end) for start, end in pairwise([*starts, None])]
        if fields := _fields([line[span] for span in spans]):
            return Columns(fields, spans)
    return None


def is_ruler(line: str) -> bool:
    return bool(_RULER.fullmatch(line.strip()))


def has_hex_and_uwp(line: str) -> bool:
    return bool(_HEX_AND_UWP.search(line))


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter != "\t":
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]
    # The format has no quoting, so a stray quote is just text. A spreadsheet quotes whole cells.
    cells = (cell.strip() for cell in line.split("\t"))
    return [c[1:-1].replace('""', '"') if re.fullmatch('".*"', c) else c for c in cells]


def _fields(headings: Sequence[str]) -> list[str]:
    """Blank for a column that is unknown, and none at all without a hex and a UWP."""
    fields: list[str] = []
    for heading in headings:
        field = _FIELDS.get(re.sub(r"[\W_]", "", heading.lower()), "")
        fields.append("" if field in fields else field)
    return fields if {"hex", "uwp"} <= set(fields) else []


def _base_remarks_and_zone(text: str, warn: Warn) -> dict[str, str]:
    """A base and a zone are one character each, and either may be blank."""
    words = text.split()
    if len(words) == 1 and len(words[0]) == 1:
        before, after = map(len, text.split(words[0]))
        if before == after and words[0] in "AR":
            warn(f"{words[0]} could be a base or a travel zone. It was read as a zone.")
        is_zone = after < before or (before == after and words[0] in "AR")
        return {"zone" if is_zone else "bases": words[0]}
    base = words.pop(0) if words and len(words[0]) == 1 else ""
    zone = words.pop() if words and len(words[-1]) == 1 else ""
    return {"bases": base, "remarks": " ".join(words), "zone": zone}
