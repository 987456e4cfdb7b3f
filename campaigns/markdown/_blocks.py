"""Headings, aligned columns, tick lists, and callouts as Obsidian and GitHub write them."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

_CALLOUT = re.compile(
    r"\[!(?P<kind>[\w -]{1,40})(?:\|(?P<hints>[^\]\n]*))?\](?P<fold>[+-]?)[ \t]*(?P<title>.*)\n?"
)
_BLOCK_ID = re.compile(r"(?:^|\s)\^[A-Za-z0-9-]{3,}$")
_TONES = {
    "good": ("tip", "hint", "important", "success", "check", "done"),
    "wary": ("warning", "caution", "attention", "question", "help", "faq"),
    "dire": ("danger", "error", "bug", "failure", "fail", "missing"),
    "aloud": ("quote", "cite", "read-aloud", "readaloud", "recite"),
}
_TICKS = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}
_ALIGNMENTS = {"center", "right"}

BLOCK_CLASSES = {
    "div": {"callout", *_TONES},
    "details": {"callout", *_TONES},
    "li": {"tick"},
    "thead": {"blank"},
    "td": _ALIGNMENTS,
    "th": _ALIGNMENTS,
}


def add_block_rules(parser: MarkdownIt) -> None:
    parser.core.ruler.after("block", "adjust_blocks", _adjust_blocks)
    parser.core.ruler.after("block", "nest_headings", _nest_headings)
    parser.core.ruler.after("block", "callouts", _make_callouts)


def _nest_headings(state: StateCore) -> None:
    """They start below the page's own title, and skip no level, whatever was written."""
    outline: list[str] = []
    for token in state.tokens:
        if token.type == "heading_open":
            outline = [*(above for above in outline if above < token.tag), token.tag]
        if token.type.startswith("heading_"):
            token.tag = f"h{min(len(outline) + 1, 6)}"


def _adjust_blocks(state: StateCore) -> None:
    for at, token in enumerate(state.tokens):
        if token.type == "inline":
            token.content = _BLOCK_ID.sub("", token.content)
        if token.type == "thead_open" and _is_blank_row(state.tokens, at):
            token.attrs["class"] = "blank"
        elif style := token.attrs.pop("style", None):
            token.attrs["class"] = str(style).removeprefix("text-align:")
        elif token.content[:4] in _TICKS and state.tokens[at - 2].type == "list_item_open":
            token.content = _TICKS[token.content[:4]] + token.content[4:]
            state.tokens[at - 2].attrs["class"] = "tick"


def _is_blank_row(tokens: list[Token], at: int) -> bool:
    while tokens[at].type != "tr_close" and not tokens[at].content:
        at += 1
    return not tokens[at].content


def _make_callouts(state: StateCore) -> None:
    tokens: list[Token] = []
    quotes: list[Token] = []
    for at, token in enumerate(state.tokens):
        tokens.append(token)
        if token.type == "blockquote_open":
            quotes.append(token)
            if state.tokens[at + 1].type == "paragraph_open":
                tokens += _title_of_callout(token, *state.tokens[at + 1 : at + 4])
        elif token.type == "blockquote_close":
            token.tag = quotes.pop().tag
    state.tokens[:] = tokens


def _title_of_callout(quote: Token, opening: Token, words: Token, closing: Token) -> list[Token]:
    """If its first paragraph says so, turns the quote into a callout and takes out its title."""
    match = _CALLOUT.match(words.content)
    if match is None:
        return []
    kind, fold, title = match["kind"].strip().lower(), match["fold"], match["title"]
    tone = next((tone for tone, kinds in _TONES.items() if kind in kinds), "")
    quote.tag, title_tag = ("details", "summary") if fold else ("div", "strong")
    quote.attrs["class"] = f"callout {tone}".strip()
    if fold == "+":
        quote.attrs["open"] = ""
    words.content = words.content[match.end() :]
    opening.hidden = closing.hidden = not words.content
    if "no-title" in (match["hints"] or "") and not fold:
        return []
    return [
        Token("title_open", title_tag, 1),
        Token("inline", "", 0, content=title or kind.replace("-", " ").capitalize(), children=[]),
        Token("title_close", title_tag, -1),
    ]
