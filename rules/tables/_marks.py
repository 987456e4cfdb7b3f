"""What a row's text can hold besides words: marks, dice, foes and other tables."""

import re
from collections.abc import Callable
from dataclasses import dataclass

SEVERITIES = ("Fair", "Tiresome", "Hard", "Dangerous")

_TRUTH = r"(?P<truth>true|false|t|f)(?:[:,;] ?(?P<note>[^()\[\]]*))?"
_MARK = re.compile(
    rf" ?(?<!\[)[(\[](?:{_TRUTH}|severity:? (?P<severity>\d{{1,3}}))[)\]]", re.IGNORECASE
)
_WEIGHT = re.compile(r" ?[(\[]weight:? (\d{1,6})[)\]]", re.IGNORECASE)

_DIE = r"\d{0,3}[dD](?:\d{1,4}|%)"
_DICE = rf"{_DIE}(?: ?[-+−] ?(?:{_DIE}|\d{{1,6}})| ?[x×*] ?\d{{1,3}}(?:,?\d{{3}})*)*(?![\w%])"
PIECE = re.compile(
    rf"`[^`]*`|\b(?:[Aa]n?|[Aa]ny|[Tt]he) [dD]\d+\b(?=[.,;:]| (?:and|to|for|on)\b|$)"
    rf"|(?<![\w.])(?:(?P<count>{_DICE}|\d{{1,3}}) )?"
    r"\[(?P<label>[^\[\]]{1,100})\]\(foe:(?P<foe>\w{1,100})\)"
    rf"|\[\[(?:/r(?:oll)? )?(?P<bracketed>{_DICE})\]\]"
    r"|\[\[(?P<table>[^\[\]|]{1,200})(?:\|[^\[\]]{1,200})?\]\]"
    rf"(?: ?[x×] ?(?P<times>{_DICE}|\d{{1,3}}\b))?"
    r"|\{(?P<words>[a-z][a-z0-9_]*)\}"
    rf"|(?<![\w/])(?P<dice>{_DICE})"
)
"""Its first two branches match dice that are spoken of, and so are not rolled."""


@dataclass(frozen=True)
class Marks:
    """`text` is without them. `truth` and `note` are for the GM alone."""

    text: str
    truth: bool | None = None
    note: str = ""
    severity: int | None = None


def read_marks(text: str) -> Marks:
    truth, note, severity = None, "", None
    for mark in _MARK.finditer(text):
        if mark["truth"]:
            truth, note = mark["truth"][0] in "tT", (mark["note"] or "").strip()
        else:
            severity = min(int(mark["severity"]), len(SEVERITIES) - 1)
    return Marks(_MARK.sub("", text).strip(), truth, note, severity)


def split_weight(text: str) -> tuple[int, str]:
    mark = _WEIGHT.search(text)
    return (int(mark[1]), _WEIGHT.sub("", text).strip()) if mark else (1, text)


def table_names(text: str) -> list[str]:
    return [piece["table"].strip() for piece in PIECE.finditer(text) if piece["table"]]


def foe_keys(text: str) -> list[str]:
    return [piece["foe"] for piece in PIECE.finditer(text) if piece["foe"]]


def in_words(text: str, table_as: Callable[[str], str]) -> str:
    """A row as a book would print it, in Markdown. `table_as` words the name of another table."""

    def worded(piece: re.Match[str]) -> str:
        if piece["foe"]:
            return f"{piece['count'] or ''} **{piece['label']}**".strip()
        if piece["table"]:
            times = f" ×{piece['times']}" if piece["times"] else ""
            return table_as(piece["table"].strip()) + times
        if piece["words"]:
            return f"*‹{piece['words'].replace('_', ' ')}›*"
        return piece["bracketed"] or piece[0]

    return PIECE.sub(worded, text)


def renamed(text: str, name_of: Callable[[str], str]) -> str:
    """With each table that it rolls on called by another name."""

    def named(piece: re.Match[str]) -> str:
        name = piece["table"]
        return piece[0].replace(name, name_of(name.strip()), 1) if name else piece[0]

    return PIECE.sub(named, text)
