"""The numbers that start a row: `7`, `01–05`, `96-00`, `11+`, `2 or less`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

DASHES = "-‐‑‒–—―−"
_NUMBER = r"[-−]?[0-9]{1,6}"
_SIGNED = re.compile(rf"\d [{DASHES}]\d")
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DATE = re.compile(
    r"(?:\d{4}-)(?P<a>\d\d)-(?P<b>\d\d)(?: 00:00:00)?|(?P<c>\d\d?)[/.](?P<d>\d\d?)[/.]\d{2,4}"
    rf"|(?P<e>\d\d?)[-. ]+(?P<f>{'|'.join(_MONTHS)})|(?P<g>{'|'.join(_MONTHS)})[- ](?P<h>\d\d?)",
    re.IGNORECASE,
)


def _pattern(gap: str) -> str:
    return (
        rf"(?:(?P<sign>[<>]=?|[≤≥]|up to) ?)?(?P<low>{_NUMBER})"
        rf"(?:(?:{gap}(?:[{DASHES}]{{1,2}}?|\.\.){gap}| to )(?P<high>{_NUMBER})"
        r"|(?P<above>\+| (?:or|and) (?:more|higher|above|over|up))"
        rf"|(?P<below>[{DASHES}](?= |$)| (?:or|and) (?:less|lower|below|under|fewer)))?"
    )


_WHOLE_CELL = re.compile(_pattern(" ?") + r"(?:[.,]0+|[.):])?", re.IGNORECASE)
_LINE_STARTS = {
    is_spaced: re.compile(
        rf"(?:[-*•] )?[*_(\[]{{0,2}}{_pattern(' ?' if is_spaced else '')}[*_]{{0,2}}"
        rf"(?P<stop>[.):\]](?!\d)[*_]{{0,2}}|(?=\s|$))\s*(?:[{DASHES}:|=]\s+)?",
        re.IGNORECASE,
    )
    for is_spaced in (True, False)
}


@dataclass(frozen=True)
class Span:
    """An open end runs as far as the dice do. `zeros` counts the digits of a last `0` or `00`."""

    low: int
    high: int
    is_open_above: bool = False
    is_open_below: bool = False
    zeros: int = 0
    is_plain: bool = False
    """A lone number with no stop after it, which could as well begin a sentence."""
    was_date: bool = False


def span_in_cell(cell: str) -> Span | None:
    text = " ".join(cell.strip("*_`'\"= ").split())
    if date := _DATE.fullmatch(text):
        parts = [part.lower() for part in date.groups() if part]
        low, high = sorted(int(p) if p.isdigit() else _MONTHS.index(p) + 1 for p in parts)
        return Span(low, high, was_date=True)
    match = _WHOLE_CELL.fullmatch(text)
    return _span(match, is_plain=True) if match else None


def span_at_start(line: str, *, is_spaced: bool = True) -> tuple[Span, str] | None:
    """With the rest of the line. Unless `is_spaced`, `3 - 10 coins` is row 3.

    `6 -2 to hit` is always row 6, since as a range it would be both lopsided and backwards.
    """
    match = _LINE_STARTS[is_spaced].match(line)
    if (
        match
        and _SIGNED.search(match[0])
        and 0 < _number(match["high"] or "0") < _number(match["low"])
    ):
        match = _LINE_STARTS[False].match(line)
    return (_span(match, is_plain=not match["stop"]), line[match.end() :]) if match else None


def _number(text: str) -> int:
    return int(text.replace("−", "-"))


def _span(match: re.Match[str], *, is_plain: bool) -> Span:
    last = match["high"] or match["low"]
    low, high = _number(match["low"]), _number(last)
    sign = (match["sign"] or "").lower()
    if sign in ("<", ">"):
        low = high = low + (1 if sign == ">" else -1)
    return Span(
        low,
        high,
        is_open_above=bool(match["above"]) or sign in (">", ">=", "≥"),
        is_open_below=bool(match["below"]) or sign in ("<", "<=", "≤", "up to"),
        zeros=len(last) if high == 0 and not sign else 0,
        is_plain=is_plain and not any(match[part] for part in ("sign", "high", "above", "below")),
    )


def with_zeros_read(spans: Sequence[Span]) -> list[Span]:
    """`00` is 100 and `0` is 10, except where a table counts up from zero or through it."""
    counts_from_zero = spans[0].low <= 0 or any(span.low < 0 for span in spans)
    read = []
    for span in spans:
        if span.zeros and (span.low > 0 or not counts_from_zero):
            top = 10**span.zeros
            while top < max(each.low for each in spans):
                top *= 10
            span = replace(span, low=span.low or top, high=top)
        read.append(replace(span, low=min(span.low, span.high), high=max(span.low, span.high)))
    return read


def follows(earlier: Span, later: Span) -> bool:
    """Whether one picks up where the other ends. On a d66, 21 follows 16."""
    step = later.low - earlier.high
    is_last = later.zeros and later.low == 0 and earlier.high % 10 == 9
    return bool(step == 1 or is_last or (step in (5, 45) and earlier.high % 10 == 6))


def links(spans: Sequence[Span]) -> int:
    """How many follow the one before, whether the table counts up or down."""
    return sum(follows(a, b) or follows(b, a) for a, b in pairwise(spans))


def run_on(spans: Sequence[Span]) -> bool:
    """Whether they mostly count on from one another, as the rows of a table do."""
    return 2 * links(spans) >= len(spans) - 1
