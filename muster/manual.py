"""The pages of `docs/`, shown inside Muster so that help needs no internet."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from django.conf import settings
from django.urls import reverse
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_PAGE_LINK = re.compile(r"(?:docs/)?([a-z-]+)\.md(#.*)?")

# Each page, with the parts of addresses that it explains.
_EXPLAINS = {
    "advancement": "advance advancement advance/years",
    "api": "tokens",
    "atlas": "atlas clusters systems",
    "characters": "characters acquaintances",
    "dice": "dice",
    "exporting": "export",
    "families": "family years study retire",
    "fights": "fights encounters trackers",
    "gazetteer": "gazetteer entries edits knowledge search trash",
    "gods": "gods piety",
    "harm": "harm wounds",
    "hosting": "backup",
    "house-rules": "rules",
    "importing": "import",
    "journeys": "journeys clock days",
    "lands": "places realms towns",
    "maps": "maps",
    "money": "ledger treasury contracts",
    "organizations": "organizations assets brief wishes",
    "playing": "pitches",
    "relations": "relations",
    "rolling": "check rolls lab",
    "rulesets": "yaml",
    "scenes": "scenes digest mail",
    "screen": "screen sessions displays calls showings look-up tv",
    "systems": "system lab/systems",
    "tables": "tables rumours",
    "timeline": "timeline calendar",
    "worlds": "worlds oddities",
}
PAGE_FOR_PART = {part: name for name, parts in _EXPLAINS.items() for part in parts.split()}


@dataclass(frozen=True)
class Page:
    title: str
    html: SafeString


def page_about(path: str, *, otherwise: str) -> str:
    """The name of the page that best explains this address."""
    parts = [each for pair in pairwise(path.split("/")) for each in (pair[1], "/".join(pair))]
    named = (PAGE_FOR_PART[part] for part in reversed(parts) if part in PAGE_FOR_PART)
    return next(named, otherwise)


def page_names() -> set[str]:
    return {file.stem for file in settings.MANUAL_FOLDER.glob("*.md")}


@cache
def page(name: str) -> Page:
    heading, _, text = (settings.MANUAL_FOLDER / f"{name}.md").read_text("utf-8").partition("\n")
    return Page(heading.removeprefix("# ").replace("`", ""), _as_html(text))


@cache
def contents() -> Page:
    readme = (settings.MANUAL_FOLDER.parent / "README.md").read_text("utf-8")
    table, _, _ = readme.partition("## Manual")[2].strip().partition("\n\n")
    return Page("Manual", _as_html(table))


def _as_html(text: str) -> SafeString:
    tokens = _MARKDOWN.parse(text)
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", _anchor(following.content))
        elif token.type == "table_open":
            token.attrSet("tabindex", "0")  # A wide one scrolls, and must by keyboard too.
        token.attrs.pop("style", None)
        for child in token.children or ():
            _point_at_the_app(child)
    return SafeString(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _anchor(heading: str) -> str:
    """As GitHub makes them, so that one link works in both places."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _point_at_the_app(token: Token) -> None:
    target = str(token.attrs.get("href", ""))
    if link := _PAGE_LINK.fullmatch(target):
        token.attrSet("href", reverse("manual_page", args=[link[1]]) + (link[2] or ""))
    elif target.startswith("../"):
        token.attrs = {"title": f"{target.removeprefix('../')}, in Muster’s source"}
    elif token.type == "image":
        token.attrSet("src", reverse("manual") + str(token.attrs["src"]))
