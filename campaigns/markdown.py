"""Markdown with `[[links]]`, rendered so that what people type stays text."""

import re
from collections.abc import Mapping

import nh3
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from accounts.models import name_key

_WIKILINK = re.compile(r"\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]\n]{1,200}))?\]\]")


def render_markdown(text: str, urls: Mapping[str, str] | None = None) -> SafeString:
    """`urls` maps name keys to the pages that the reader may follow. Other links stay plain."""
    html = _parser.render(text, {"urls": urls or {}})
    return mark_safe(_cleaner.clean(html))


def linked_names(text: str) -> list[str]:
    names: list[str] = []
    if "[[" in text:
        _parser.parse(text, {"names": names})
    return names


def _wikilink(state: StateInline, silent: bool) -> bool:
    match = _WIKILINK.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        name = " ".join(match[1].split())
        label = (match[2] or name).strip()
        state.env.setdefault("names", []).append(name)
        url = state.env.get("urls", {}).get(name_key(name))
        html = format_html('<a href="{}">{}</a>', url, label) if url else escape(label)
        state.push("html_inline", "", 0).content = html
    state.pos = match.end()
    return True


def _demote_headings(state: StateCore) -> None:
    """The page's own title is its only first-level heading."""
    for token in state.tokens:
        if token.type.startswith("heading_"):
            token.tag = f"h{min(int(token.tag[1]) + 1, 6)}"


# Images are off: the security policy would block those from elsewhere, and they track readers.
_parser = MarkdownIt("js-default", {"breaks": True}).disable("image")
_parser.inline.ruler.before("link", "wikilink", _wikilink)
_parser.core.ruler.push("demote_headings", _demote_headings)
_cleaner = nh3.Cleaner(url_schemes={"http", "https", "mailto"})
