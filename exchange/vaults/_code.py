"""Tells code from prose, since a link, a tag or a comment inside code is only text."""

import re
from collections.abc import Callable, Iterator

CONTAINERS = r"(?:[ \t]*+(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]))*+[ \t]*+"
"""The quotes and list items that a line stands in."""

_CODE = "\0"
_FENCE = rf"(?P<lead>{CONTAINERS})(?P<fence>`{{3,}}+(?![^\n]*`)|~{{3,}}+)(?P<info>[^\n]*)"
_FENCE_LINE = re.compile(_FENCE)
_START = re.compile(
    rf"^{_FENCE}|\\[\\`]|(?<!`)(?P<ticks>`++)[^\n]{{0,2000}}?(?<!`)(?P=ticks)(?!`)", re.MULTILINE
)
_LEAD = re.compile(CONTAINERS)
_ADMONITION = "ad-"


def without_code(text: str) -> str:
    """As long as the text, with its code blanked out."""
    pieces, done = [], 0
    for start, end in _code_spans(text):
        pieces += [text[done:start], _CODE * (end - start)]
        done = end
    return "".join([*pieces, text[done:]])


def replace_in_prose(
    pattern: re.Pattern[str], replacement: Callable[[re.Match[str]], str], text: str
) -> str:
    if not pattern.search(text):
        return text
    pieces, done = [], 0
    for match in find_in_prose(pattern, text):
        pieces += [text[done : match.start()], replacement(match)]
        done = match.end()
    return "".join([*pieces, text[done:]])


def find_in_prose(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    for found in pattern.finditer(without_code(text)):
        match = pattern.match(text, found.start())
        if match and match.end() == found.end():
            yield match


def lines_after(text: str, at: int) -> Iterator[tuple[str, int]]:
    """Each line below the one that holds `at`, and where it ends."""
    end = line_end(text, at)
    while end < len(text):
        start, end = end + 1, line_end(text, end + 1)
        yield text[start:end], end


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def lead_of(line: str) -> str:
    lead = _LEAD.match(line)
    return lead[0] if lead else ""


def quote_depth(line: str) -> int:
    return lead_of(line).count(">")


def is_in_table(match: re.Match[str]) -> bool:
    """Whether its line has a bar that is not part of a link or a picture."""
    text, reach = match.string, 2000
    before = text[max(0, match.start() - reach) : match.start()].rpartition("\n")[2]
    after = text[match.end() : match.end() + reach].partition("\n")[0]
    return "|" in re.sub(r"\[[^\[\]]*\]", "", before + after)


def _code_spans(text: str) -> Iterator[tuple[int, int]]:
    at = 0
    while match := _START.search(text, at):
        at = match.end()
        if match["ticks"]:
            yield match.span()
        elif match["fence"] and (end := _end_of_fence(text, match)):
            # An admonition's text is Markdown, and so can hold a secret.
            if match["info"].strip().lower().startswith(_ADMONITION):
                continue
            yield match.start("fence"), end
            at = end


def _end_of_fence(text: str, opening: re.Match[str]) -> int | None:
    """One that was left open is no code, or it would lay bare every secret after it."""
    depth = opening["lead"].count(">")
    for line, end in lines_after(text, opening.end()):
        if quote_depth(line) < depth:
            return None
        fence = _FENCE_LINE.match(line)
        if fence and fence["fence"].startswith(opening["fence"]):
            is_closing = not fence["info"].strip() and quote_depth(line) == depth
            return end if is_closing else None
    return None
