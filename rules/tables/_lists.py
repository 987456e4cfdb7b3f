"""Tables laid out as lines: numbered, as a book prints them, or bare."""

import re
from itertools import pairwise

from rules.tables._dice import dice_named_in, totals_of
from rules.tables._draft import Draft, filled, is_blank, names_a_roll, plain
from rules.tables._spans import Span, follows, links, run_on, span_at_start

_Numbered = dict[int, tuple[Span, str]]
_BULLET = re.compile(r"(?:[-*+•–]|\d{1,6}[.)]) +(?:\[[ x]\] )?")
_PERCENTAGE = re.compile(r"(\d{1,3}) ?%[: ]+(.+)")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_MARKDOWN_RULE = re.compile(r"\|? *:?--[-:| ]*")


def read_list(lines: list[str]) -> Draft:
    lines = [_unwrapped(line) for line in lines]
    numbered = _numbered_headings(lines) or _numbered_lines(lines)
    return _read_numbered(lines, numbered) if numbered else _read_bare(lines)


def _unwrapped(line: str) -> str:
    """A spreadsheet quotes a lone cell, and pads it with empty ones."""
    line = re.sub(r"(?<![,;])[,;]{2,}$|(?<=\d)[,;]$", "", line.strip())
    quoted = _QUOTED.fullmatch(line.rstrip(",;"))
    return quoted[1].replace('""', '"') if quoted and re.search('[,;"]', quoted[1]) else line


def _numbered_headings(lines: list[str]) -> _Numbered:
    found = {n: span_at_start(plain(line)) for n, line in enumerate(lines) if line.startswith("#")}
    numbered = {n: row for n, row in found.items() if row}
    return numbered if links(_spans(numbered)) else {}


def _numbered_lines(lines: list[str]) -> _Numbered:
    readings = [
        {n: row for n, line in enumerate(lines) if (row := span_at_start(line, is_spaced=spaced))}
        for spaced in (True, False)
    ]
    numbered = max(readings, key=lambda reading: links(_spans(reading)))
    strays = _strays(numbered, lines)
    spans = [span for place, (span, _) in numbered.items() if place not in strays]
    written = len(filled(lines))
    named = [dice_named_in(plain(line)) for line in lines[: min(numbered, default=0)]]
    is_named, is_headed = any(named), any(dice and not dice[1] for dice in named)
    is_certain = is_headed and not any(span.is_plain for span in spans)
    if len({span.low for span in spans}) < min(1 if is_certain else 2, written):
        return {}
    is_marked = is_named or 2 * sum(not span.is_plain for span in spans) >= len(spans)
    is_most = 2 * len(spans) >= written
    counts_on = len(spans) > 1 and run_on(spans) and (is_most or len(spans) > 2)
    return numbered if counts_on or (is_marked and is_most) else {}


def _spans(numbered: _Numbered) -> list[Span]:
    return [span for span, _ in numbered.values()]


def _strays(numbered: _Numbered, lines: list[str]) -> set[int]:
    """Lines of prose, or the wrapped ends of rows, that happen to start with a number."""
    places, spans = list(numbered), _spans(numbered)
    strays = set()
    for place, before, span, after in zip(places[1:], spans, spans[1:], spans[2:], strict=False):
        if follows(before, after) and not before.low <= span.low <= max(after.low, after.high):
            strays.add(place)
    if len(spans) > 2:
        if follows(spans[1], spans[2]) and spans[0].low > spans[2].low:
            strays.add(places[0])
        is_apart = spans[-1].low < spans[-2].low or is_blank(lines[places[-1] - 1])
        if follows(spans[-3], spans[-2]) and not follows(spans[-2], spans[-1]) and is_apart:
            strays.add(places[-1])
    return {place for place in strays if numbered[place][0].is_plain}


def _read_numbered(lines: list[str], numbered: _Numbered) -> Draft:
    strays = _strays(numbered, lines)
    places = [place for place in numbered if place not in strays]
    draft = Draft(above=filled(lines[: places[0]]))
    draft.warnings += [
        f"Line {place + 1} starts with a number that is out of order, so it was read as words."
        for place in sorted(strays)
        if place > places[0]
    ]
    for place, end in pairwise([*places, len(lines)]):
        draft.rows += _side_by_side(*numbered[place], len(places))
        rest = lines[place + 1 : end]
        is_cut = bool(rest) and end in numbered and draft.starts_again(numbered[end][0])
        if end == len(lines) or is_cut:
            wrapped = _wrapped_end(draft.rows[-1][1], rest)
            rest, draft.below = rest[:wrapped], [] if is_cut else filled(rest[wrapped:])
        for line in filled(rest):
            if line not in draft.above[-2:]:
                draft.continue_row(line)
        if is_cut:
            draft.stop_at(end + 1)
            break
    return draft


def _side_by_side(span: Span, text: str, lines: int) -> list[tuple[Span, str]]:
    """`1 Wolf    11 Bear` is two rows, if there are ten lines."""
    left, *others = re.split(r"(?:(?<! ) {2,}|\t)(?=\d)", text, maxsplit=1)
    right = span_at_start(others[0]) if others else None
    if right and right[1] and right[0].low >= span.low + lines:
        return [(span, left), *_side_by_side(*right, lines)]
    return [(span, text)]


def _wrapped_end(text: str, rest: list[str]) -> int:
    """How many of the lines after the last row belong to it."""
    for count, line in enumerate(rest):
        if is_blank(line) or (text and not line[0].islower() and not text.endswith(",")):
            return count
        text = line
    return len(rest)


def _read_bare(lines: list[str]) -> Draft:
    start, end = _extent(lines)
    texts = [_bare_text(line) for line in filled(lines[start:end])]
    if len(texts) == 1 and (joint := next((mark for mark in "\t;," if mark in texts[0]), None)):
        texts = filled(texts[0].split(joint))
        if texts and " " not in texts[0] and names_a_roll(texts[0]):
            return Draft(header=texts)
    shares = [share for text in texts if (share := _PERCENTAGE.fullmatch(text))]
    if len(shares) == len(texts):
        texts = [f"{share[2]} (weight {share[1]})" for share in shares]
    return Draft(texts=texts, above=filled(lines[:start]), below=filled(lines[end:]))


def _bare_text(line: str) -> str:
    if line.startswith("|") or "\t" in line:
        return " · ".join(filled(re.split(r"[|\t]", line)))
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def _extent(lines: list[str]) -> tuple[int, int]:
    """Where the results start and end, without the title and any prose round them."""
    piped = [n for n, line in enumerate(lines) if line.startswith("|")]
    if rule := next((n for n in piped if _MARKDOWN_RULE.fullmatch(lines[n])), None):
        return rule + 1, piped[-1] + 1
    written = [n for n, line in enumerate(lines) if not is_blank(line)]
    bullets = [n for n in written if _BULLET.match(lines[n])]
    if len(bullets) > 1 and 2 * len(bullets) > sum(n >= bullets[0] for n in written):
        is_prose_after = bullets[-1] + 1 not in written
        return bullets[0], bullets[-1] + 1 if is_prose_after else len(lines)
    is_set_apart = [later > place + 1 for place, later in pairwise(written)]
    for count, place in enumerate(written[:-1]):
        stands_alone = not count and is_set_apart[0] and 2 * sum(is_set_apart) < len(written)
        if not (stands_alone or _is_heading(lines[place], len(written) - count - 1)):
            return place, len(lines)
    return max(written, default=0), len(lines)


def _is_heading(line: str, lines_below: int) -> bool:
    if line.startswith("#") or line.endswith(":") or re.fullmatch(r"\*\*[^*]+\*\*", line):
        return True
    # "d6 Omens" heads six lines, whereas "2d6 wolves" is one of them.
    dice, rest = dice_named_in(line) or ("", "")
    if not re.fullmatch(r"\d?d\d{1,3}", dice) or dice.endswith("d0"):
        return False
    return not rest or (rest[0].isupper() and len(totals_of(dice)) == lines_below)
