"""Links by name, pictures, dice and highlights."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from accounts.models import name_key
from campaigns.markdown._wikilinks import WIKILINK, Wikilink, anchor_of
from rules import RulesError
from rules.dice import expression

PICTURE_SCHEME = "picture:"

_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_WIDTH_IN_WORDS = re.compile(r"\\?\|([1-9]\d{0,3})(?:x\d{1,4})?$")
_DIE = r"\d{0,4}d(?:\d{1,5}|%|F)(?:(?:kh|kl|dh|dl)\d{0,3})?"
# A dash between spaces is punctuation, and so is the "!" of "Take 2d6!".
_DICE = rf"(?<![\w/.#@=-]){_DIE}(?:(?: ?[+−×] ?|[-x*])(?:{_DIE}|\d{{1,6}})){{0,9}}(?![\w/]|[.,]\d)"
_IN_TEXT = re.compile(rf"(?P<dice>{_DICE})|==(?P<mark>[^\s=][^=]{{0,500}})==", re.IGNORECASE)
_DICE_IN_CODE = "dice:"


@dataclass(frozen=True)
class Picture:
    url: str
    width: int
    height: int


@dataclass(frozen=True)
class Reach:
    """What one reader may follow, see and do. Anything else stays plain words."""

    urls: Mapping[str, str] = field(default_factory=dict)
    """By name key."""
    pictures: Mapping[str, Picture] = field(default_factory=dict)
    """By uid."""
    roll_kind: str = ""
    """How dice are rolled on a click: "open", "private", or blank for not at all."""
    writing_url: str = ""
    """Where to write what a link names, for a reader from whom nothing is hidden."""
    has_anchors: bool = False
    """Whether links can lead to its headings. Only one text on a page may have them."""


def add_inline_rules(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("link", "wikilink", _read_wikilink)
    parser.inline.ruler.before("autolink", "line_break", _read_line_break)
    parser.core.ruler.push("dice_and_marks", _find_dice_and_marks)
    parser.add_render_rule("wikilink", _draw_wikilink)
    parser.add_render_rule("heading_open", _draw_heading)
    parser.add_render_rule("image", _draw_image)
    parser.add_render_rule("dice", _draw_dice)


def _read_wikilink(state: StateInline, silent: bool) -> bool:
    match = WIKILINK.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        token = state.push("wikilink", "", 0)
        token.meta["link"] = link = Wikilink.read(match)
        token.content = link.words
    state.pos = match.end()
    return True


def _read_line_break(state: StateInline, silent: bool) -> bool:
    """The one piece of HTML that counts, since a table's cell has no other way to say it."""
    match = _LINE_BREAK.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = match.end()
    return True


def _find_dice_and_marks(state: StateCore) -> None:
    for block in state.tokens:
        if block.children:
            tokens, links_open = [], 0
            for token in block.children:
                links_open += token.nesting if token.tag == "a" else 0
                tokens += [token] if links_open else _split(token)
            block.children = tokens


def _split(token: Token) -> list[Token]:
    text = token.content
    if token.type == "code_inline" and text.startswith(_DICE_IN_CODE):
        notation = text.removeprefix(_DICE_IN_CODE).strip()
        return [_dice(notation, notation)] if _is_rollable(notation) else [token]
    if token.type != "text":
        return [token]
    tokens, done = [], 0
    for match in _IN_TEXT.finditer(text):
        # In a book "3d6x10" multiplies, while in the dice box that x would explode.
        notation = (match["dice"] or "").lower().replace("x", "*")
        if match["mark"] or _is_rollable(notation):
            tokens.append(_text(text[done : match.start()]))
            tokens += _marked(match["mark"]) if match["mark"] else [_dice(match[0], notation)]
            done = match.end()
    return [*tokens, _text(text[done:])]


def _text(text: str) -> Token:
    return Token("text", "", 0, content=text)


def _dice(written: str, notation: str) -> Token:
    return Token("dice", "", 0, content=written, meta={"notation": notation})


def _marked(text: str) -> list[Token]:
    return [Token("mark_open", "mark", 1), *_split(_text(text)), Token("mark_close", "mark", -1)]


@lru_cache(maxsize=1024)
def _is_rollable(notation: str) -> bool:
    try:
        expression(notation)
    except RulesError:
        return False
    return True


def _draw_wikilink(_: Any, tokens: Sequence[Token], at: int, __: Any, env: Any) -> str:
    link, reach = tokens[at].meta["link"], env["reach"]
    url = reach.urls.get(name_key(link.name), "")
    if url or (not link.name and link.fragment and reach.has_anchors):
        return format_html('<a href="{}{}">{}</a>', url, link.fragment, link.words)
    if link.name and reach.writing_url:
        offer = '<a class="unwritten" href="{}?{}" title="Not written yet">{}</a>'
        return format_html(offer, reach.writing_url, urlencode({"title": link.name}), link.words)
    return escape(link.words)


def _draw_heading(_: Any, tokens: Sequence[Token], at: int, __: Any, env: Any) -> str:
    anchor = anchor_of("".join(word.content for word in tokens[at + 1].children or ()))
    taken = env.setdefault("anchors", {""})
    if anchor in taken or not env["reach"].has_anchors:
        return f"<{tokens[at].tag}>"
    taken.add(anchor)
    return format_html('<{} id="{}">', tokens[at].tag, anchor)


def _draw_image(_: Any, tokens: Sequence[Token], at: int, __: Any, env: Any) -> str:
    source, words = str(tokens[at].attrs["src"]), tokens[at].content
    sized = _WIDTH_IN_WORDS.search(words)
    words = words[: sized.start()] if sized else words
    if source.startswith(("http://", "https://")):
        # A picture from elsewhere would track its readers, so it is only linked.
        return format_html('<a href="{}">{}</a>', source, words or source)
    picture = env["reach"].pictures.get(source.removeprefix(PICTURE_SCHEME))
    if picture is None:
        return escape(words)
    width = int(sized[1]) if sized else picture.width
    height = max(1, round(picture.height * width / picture.width))
    image = '<img src="{}" alt="{}" width="{}" height="{}" loading="lazy"{}>'
    style = SafeString(' class="sized"' if sized else "")
    return format_html(image, picture.url, words, width, height, style)


def _draw_dice(_: Any, tokens: Sequence[Token], at: int, __: Any, env: Any) -> str:
    dice, kind = tokens[at], env["reach"].roll_kind
    if not kind:
        return escape(dice.content)
    button = '<button type="button" data-roll="{}" value="{}" title="Roll it">{}</button>'
    return format_html(button, kind, dice.meta["notation"], dice.content)
