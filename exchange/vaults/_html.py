"""Turns the HTML in a note into Markdown. Whatever is left over is shown as text, never run."""

import html
import re
from urllib.parse import quote

from exchange.vaults._code import replace_in_prose
from exchange.vaults._escaping import as_row

_ATTRIBUTES = r"(?P<attributes>(?:\s[^<>]{0,2000})?)/?>"
_WITHIN = r"(?P<within>(?:(?!<(?P=tag)\b).){0,50000}?)</(?P=tag)\s*>"
_MARKS = {"b": "**", "strong": "**", "i": "*", "em": "*", "s": "~~", "del": "~~", "mark": "=="}
_MARKS |= {"code": "`", "kbd": "`", "summary": "**"}
_BLOCKS = "div|p|center|section|article|aside|details|figure|figcaption|blockquote|ul|ol|pre|form"
_OTHERS = (
    "span|font|u|small|big|sub|sup|abbr|cite|a|li|h[1-6]|table|thead|tbody|tr|td|th|html|head|body"
    "|meta|link|script|style|iframe|object|embed|svg|audio|video|source|input|button|label"
)


def _elements(tags: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\\)<(?P<tag>{tags}){_ATTRIBUTES}{_WITHIN}", re.IGNORECASE | re.DOTALL)


def _tags(tags: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\\)</?(?P<tag>{tags}){_ATTRIBUTES}", re.IGNORECASE)


_UNREADABLE = _elements("script|style|svg|object|head")
_MEDIA = _tags("img|iframe|audio|video|source|embed")
_INLINE = _elements("|".join(["a", "li", "h[1-6]", *_MARKS]))
_TABLE, _ROW, _CELL = _elements("table"), _elements("tr"), _elements("t[dh]")
_BLOCK = re.compile(rf"(?:^[ \t]*+)?{_tags(f'hr|{_BLOCKS}').pattern}", re.IGNORECASE | re.MULTILINE)
_LEFT_OVER = _tags("|".join([_OTHERS, *_MARKS]))
_INDENT_OF_TAG = re.compile(r"^[ \t]++(?=</?[a-z]\w*[\s>])", re.IGNORECASE | re.MULTILINE)


def without_html(text: str) -> str:
    if "<" not in text:
        return text
    text = replace_in_prose(_UNREADABLE, lambda _: "", text)
    # Markdown would take an indented line for code.
    text = replace_in_prose(_INDENT_OF_TAG, lambda _: "", text)
    text = replace_in_prose(_MEDIA, _medium, text)
    text = replace_in_prose(_INLINE, _inline, text)
    text = replace_in_prose(_TABLE, _table, text)
    text = replace_in_prose(_BLOCK, _block, text)
    return replace_in_prose(_LEFT_OVER, lambda _: "", text)


def _attribute(element: re.Match[str], name: str) -> str:
    pattern = rf"\s{name}\s*=\s*(?:\"([^\"]*)\"|'([^']*)'|(\S+))"
    found = re.search(pattern, element["attributes"], re.IGNORECASE)
    return " ".join(html.unescape("".join(found.groups(""))).split()) if found else ""


def _address(element: re.Match[str], name: str) -> str:
    return quote(_attribute(element, name), safe="%/:?&=#+,;@")


def _medium(element: re.Match[str]) -> str:
    source = _address(element, "src")
    if element["tag"].lower() != "img":
        return f"<{source}>" if source.startswith(("http://", "https://")) else ""
    words, width = re.sub(r"[\[\]|]", "", _attribute(element, "alt")), _attribute(element, "width")
    size = f"|{width}" if width.isdecimal() else ""
    return f"![{words}{size}]({source})" if source else words


def _inline(element: re.Match[str]) -> str:
    tag, within = element["tag"].lower(), element["within"]
    words = within if tag in ("code", "kbd") else _INLINE.sub(_inline, within).strip()
    if not words:
        return within
    if tag == "a":
        address = _address(element, "href")
        is_safe = re.match(r"https?:|mailto:|[^:]+$", address, re.IGNORECASE)
        return f"[{words}]({address})" if is_safe else words
    if tag in _MARKS:
        before, after = " " * within.startswith(" "), " " * within.endswith(" ")
        return f"{before}{_MARKS[tag]}{words}{_MARKS[tag]}{after}"
    lead = "-" if tag == "li" else "#" * int(tag[1])
    line = f"{lead} {' '.join(words.split())}"
    return line if _stands_alone(element) else f"\n{line}\n"


def _table(table: re.Match[str]) -> str:
    rows = [
        [
            " ".join(_BLOCK.sub(" ", cell["within"]).split())
            for cell in _CELL.finditer(row["within"])
        ]
        for row in _ROW.finditer(table["within"])
    ]
    width = max(map(len, rows), default=0)
    if not width:
        return table["within"]
    if "<th" not in table["within"].lower():
        rows.insert(0, [])
    rows[:1] = [rows[0] + [""] * (width - len(rows[0])), ["---"] * width]
    beside = _ROW.sub("", table["within"])
    lines = [_LEFT_OVER.sub("", re.sub("</?caption>", "", beside)).strip(), ""]
    return "\n".join([*lines, *(as_row(*row) for row in rows), ""])


def _block(tag: re.Match[str]) -> str:
    if tag["tag"].lower() == "hr":
        return "\n\n---\n\n"
    at_end_of_line = tag.string[tag.end() : tag.end() + 1] in ("\n", "")
    return " " if tag[0].lstrip().startswith("</") and not at_end_of_line else ""


def _stands_alone(element: re.Match[str]) -> bool:
    text, (start, end) = element.string, element.span()
    return text[max(0, start - 1) : start] in ("\n", "") and text[end : end + 1] in ("\n", "")
