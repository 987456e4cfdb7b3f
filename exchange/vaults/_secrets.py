"""Takes what is hidden out of a note. Wherever its end is in doubt, more is hidden, not less."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from exchange.vaults._code import (
    CONTAINERS,
    lead_of,
    line_end,
    line_start,
    lines_after,
    quote_depth,
    without_code,
)

_KIND = r"(?:secret[\w-]*|[gd]m(?:[-_ ]?(?:only|notes?|secrets?))?)\b"
_CALLOUT = rf"\[![ \t]*{_KIND}(?:[ \t]*\|(?P<hint>[^\]\n]{{0,100}}))?[ \t]*\]?[+-]?"
_HIDING_ATTRIBUTE = (
    r"\shidden(?=[\s>=])|display:\s*none|visibility:\s*hidden|class=[\"']?[\w\s-]{0,200}?\bsecret"
)
_START = re.compile(
    rf"(?P<comment>%%+)|(?P<html_comment><!--)|(?P<callout>{_CALLOUT})"
    rf"|(?P<admonition>(?P<fence>`{{3,9}}|~{{3,9}})[ \t]*ad-{_KIND})"
    rf"|(?P<element><(?P<tag>[a-z]\w*+)[^<>]{{0,500}}?(?:{_HIDING_ATTRIBUTE})[^<>]{{0,500}}>)",
    re.IGNORECASE,
)
_CALLOUT_LINE = re.compile(rf"^{CONTAINERS}(?P<callout>{_CALLOUT})", re.IGNORECASE | re.MULTILINE)
_NEW_BLOCK = re.compile(r"#{1,6} |\[!")
_PERCENTS = re.compile("%%+")
_EMPTY_TAGS = {"img", "br", "hr", "input"}
_MOST_NESTED = 5
_NEARBY = 2000


@dataclass(frozen=True)
class Hidden:
    """`hint` is what follows the bar in `[!secret|hint]`."""

    text: str
    hint: str = ""


@dataclass
class Split:
    open_text: str
    secrets: list[Hidden] = field(default_factory=list)
    unclosed_line: int | None = None
    """Where something began that was never closed, and so hid all the rest."""


@dataclass(frozen=True)
class _Span:
    start: int
    end: int
    inside: str
    hint: str = ""
    is_unclosed: bool = False


def split_secrets(text: str, nesting: int = 0) -> Split:
    """A secret inside another is one of its own, so that revealing the outer does not tell it."""
    if nesting > _MOST_NESTED or not has_secret_marks(text):
        return Split(text)
    split, pieces, done = Split(""), [], 0
    for span in _spans(text):
        inner = split_secrets(span.inside, nesting + 1)
        words = inner.open_text.strip()
        split.secrets += [Hidden(words, span.hint)] if words else []
        split.secrets += inner.secrets
        if span.is_unclosed:
            split.unclosed_line = text.count("\n", 0, span.start) + 1
        start, end = _with_its_gap(text, span, done)
        pieces.append(text[done:start])
        done = end
    split.open_text = "".join([*pieces, text[done:]])
    return split


def has_secret_marks(text: str) -> bool:
    return _START.search(text) is not None


def _spans(text: str) -> list[_Span]:
    """In order, with any that overlap joined."""
    spans: list[_Span] = []
    for span in sorted(_Scanner(text).spans(), key=lambda span: (span.start, -span.end)):
        last = spans[-1] if spans else None
        if last is None or span.start >= last.end:
            spans.append(span)
        elif span.end > last.end:
            inside = last.inside + text[last.end : span.end]
            spans[-1] = replace(last, end=span.end, inside=inside, is_unclosed=span.is_unclosed)
    return spans


def _with_its_gap(text: str, span: _Span, done: int) -> tuple[int, int]:
    """What to cut, so that no double space or empty line shows where a secret stood."""
    start, end = max(span.start, done), span.end
    before, after = text[max(done, start - 2) : start], text[end : end + 2]
    if start == 0 or text[start - 1] == "\n":
        is_paragraph = after == "\n\n" and (start < 2 or text[start - 2] == "\n")
        return start, end + (2 if is_paragraph else after[:1] in ("\n", " "))
    return start - (before.endswith(" ") and not after[:1].isalnum()), end


class _Scanner:
    def __init__(self, text: str) -> None:
        self._text = text
        self._prose = without_code(text)
        self._callout_end = 0
        self._last_comment: _Span | None = None

    def spans(self) -> Iterator[_Span]:
        at = 0
        while mark := _START.search(self._prose, at):
            if mark["callout"]:
                yield from self._callout(mark)
                at = mark.end()
                continue
            span = self._enclosed(mark)
            yield span
            # A callout that begins inside may well end outside.
            for inner in _CALLOUT_LINE.finditer(self._prose, mark.end(), span.end):
                yield from self._callout(inner)
            at = span.end

    def _callout(self, mark: re.Match[str]) -> Iterator[_Span]:
        at, prose = mark.start("callout"), self._prose
        if at < self._callout_end:
            return
        start = line_start(prose, at)
        lead = lead_of(prose[start:at])
        depth, end = lead.count(">"), line_end(prose, at)
        has_words = True
        for line, next_end in lines_after(prose, at):
            words = line[len(lead_of(line)) :].strip()
            # A line with too few ">" still belongs to the paragraph above it.
            is_lazy = has_words and words and not _NEW_BLOCK.match(words)
            if not (0 < depth <= quote_depth(line) or is_lazy):
                break
            end, has_words = next_end, bool(words)
        self._callout_end = end
        title, _, rest = self._text[mark.end("callout") : end].partition("\n")
        inside = _under_title(title.strip(), _unquoted(rest, depth))
        yield _Span(start if start + len(lead) == at else at, end, inside, mark["hint"] or "")

    def _enclosed(self, mark: re.Match[str]) -> _Span:
        if mark["comment"]:
            return self._comment(mark)
        if mark["element"] and mark["tag"].lower() in _EMPTY_TAGS:
            return _Span(mark.start(), mark.end(), f"<{mark['tag']}{_source_in(mark[0])}>")
        if mark["html_comment"]:
            marks = r"(?P<opens><!--)|-->"
        elif mark["element"]:
            marks = rf"(?P<opens><{mark['tag']}\b)|</{mark['tag']}\s*>"
        else:
            marks = rf"{mark['fence']}(?:(?P<opens>[ \t]*\w)|[`~]*[ \t]*$)"
        depth = 1
        for other in re.compile(marks, re.I | re.M).finditer(self._prose, mark.end()):
            depth += 1 if other["opens"] else -1
            if depth == 0:
                return self._between(mark, other)
        return self._between(mark, None)

    def _comment(self, mark: re.Match[str]) -> _Span:
        if mark[0] == "%%%%" and not self._prose[mark.end() : mark.end() + 1].isalnum():
            return _Span(mark.start(), mark.end(), "")
        depth, previous = 1, mark
        for other in _PERCENTS.finditer(self._prose, mark.end()):
            # "%%one%%%%two%%" closes a comment and opens the next.
            if len(other[0]) != 4:
                depth += 1 if self._opens_another(other, previous) else -1
            previous = other
            if depth == 0:
                self._last_comment = self._between(mark, other)
                return self._last_comment
        # One mark is missing. If the last comment may be the one that lacks it, hide from there.
        last = self._last_comment
        if last and ("\n" in last.inside or "\n" not in self._text[last.end : mark.start()]):
            inside = _PERCENTS.sub("", self._text[last.start :])
            return _Span(last.start, len(self._text), inside, is_unclosed=True)
        return self._between(mark, None)

    def _opens_another(self, mark: re.Match[str], previous: re.Match[str]) -> bool:
        """Obsidian would close the comment here, and show what the writer meant to hide."""
        before = self._prose[max(0, mark.start() - _NEARBY) : mark.start()].rpartition("\n")[2]
        after = self._prose[mark.end() : mark.end() + _NEARBY].partition("\n")[0]
        if not before[-1:].strip() and re.match(r"[\w\[*]", after):
            return True
        is_first_on_line = "\n" in self._prose[previous.end() : mark.start()]
        starts_line = before == lead_of(before) and bool(after.strip())
        return is_first_on_line and (starts_line or len(_PERCENTS.findall(after)) % 2 == 1)

    def _between(self, opening: re.Match[str], closing: re.Match[str] | None) -> _Span:
        start, end = closing.span() if closing else (len(self._text), len(self._text))
        inside = self._text[opening.end() : start]
        if "\n" in inside:
            line = self._text[line_start(self._text, opening.start()) : opening.start()]
            first, _, rest = inside.partition("\n")
            inside = f"{first}\n{_unquoted(rest, quote_depth(line))}"
        return _Span(opening.start(), end, inside, is_unclosed=closing is None)


def _source_in(tag: str) -> str:
    source = re.search(r"\ssrc=(?:\"[^\"]*\"|'[^']*')", tag)
    return source[0] if source else ""


def _unquoted(text: str, depth: int) -> str:
    return re.sub(rf"(?m)^(?:[ \t]*> ?){{1,{depth}}}", "", text) if depth else text


def _under_title(title: str, text: str) -> str:
    if title and text.strip():
        return f"{title}\n\n{text}" if re.search(r"[*%<]", title) else f"**{title}**\n\n{text}"
    return title or text
