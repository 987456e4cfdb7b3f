"""Markdown with `[[links]]`, pictures, dice and callouts. What people type stays text."""

import re
from collections.abc import Iterator, Mapping

import nh3
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import Truncator
from markdown_it import MarkdownIt
from markdown_it.token import Token

from campaigns.markdown._blocks import BLOCK_CLASSES, add_block_rules
from campaigns.markdown._inline import PICTURE_SCHEME, Picture, Reach, add_inline_rules
from campaigns.markdown._wikilinks import WIKILINK, Wikilink

__all__ = [
    "MARKUP",
    "OPENING_CHARACTERS",
    "PICTURE_SCHEME",
    "WIKILINK",
    "Picture",
    "Reach",
    "Text",
    "Wikilink",
    "opening_words",
    "render_markdown",
]

MARKUP = (
    r"!\[[^\]\n]*\]\([^)\n]*\)"  # a picture
    r"|\[![^\]\n]+\][+-]?"  # the kind of a callout
    r"|\[\[[^\[\]|\n]*\||\]\([^)\n]*\)"  # where a link leads
    r"|[\[\]*`~>|#]|==|:?---+:?|<br>"
)
"""What an excerpt leaves out. Python and Postgres read this pattern alike."""

OPENING_CHARACTERS = 600
"""As much of a text as `opening_words` reads."""

_HEADING = re.compile(r"^#{1,6} .*", re.MULTILINE)
_OPENING_WORDS = 40

_parser = MarkdownIt("js-default", {"breaks": True}).use(add_block_rules).use(add_inline_rules)
_cleaner = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | {"button"},
    attributes={
        "a": {"href", "title"},
        "button": {"type", "value", "title", "data-roll"},
        "details": {"open"},
        "img": {"src", "alt", "width", "height", "loading"},
        "ol": {"start"},
        **{f"h{level}": {"id"} for level in range(2, 7)},
    },
    allowed_classes={"a": {"unwritten"}, "img": {"sized"}, **BLOCK_CLASSES},
    url_schemes={"http", "https", "mailto"},
)


class Text:
    """Parsed once, to ask what it points at and then to render it for a reader."""

    def __init__(self, source: str) -> None:
        self._tokens = _parser.parse(source)

    @property
    def names(self) -> list[str]:
        return [name for token in self._inline("wikilink") if (name := token.meta["link"].name)]

    @property
    def picture_uids(self) -> list[str]:
        sources = (str(token.attrs["src"]) for token in self._inline("image"))
        return [s.removeprefix(PICTURE_SCHEME) for s in sources if s.startswith(PICTURE_SCHEME)]

    def html(self, reach: Reach) -> SafeString:
        html = _parser.renderer.render(self._tokens, _parser.options, {"reach": reach})
        return mark_safe(_cleaner.clean(html))

    def _inline(self, kind: str) -> Iterator[Token]:
        return (t for block in self._tokens for t in block.children or () if t.type == kind)


def render_markdown(text: str, urls: Mapping[str, str] | None = None) -> SafeString:
    """For text outside any campaign. Within one, `prose.render_for` knows the reader."""
    return Text(text).html(Reach(urls or {}))


def opening_words(text: str) -> str:
    """The first paragraph that is no heading, as plain text."""
    paragraphs = (
        re.sub(MARKUP, "", _HEADING.sub("", text[:OPENING_CHARACTERS])).strip().split("\n\n")
    )
    return Truncator(paragraphs[0]).words(_OPENING_WORDS)
