"""The ways in which a note names another file."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import unquote

from accounts.text import clean_lines
from campaigns.markdown import WIKILINK, Wikilink
from exchange.vaults._code import find_in_prose, is_in_table, replace_in_prose

_REFERENCE = re.compile(
    rf"(?<!\\)(?P<embeds>!)?(?<!\\)(?:{WIKILINK.pattern}"
    r"|\[(?P<words>[^\[\]\n]{0,400})\]\("
    r"(?:<(?P<spaced>[^<>\n]{1,1000})>|(?P<address>(?:[^\s()]|\([^\s()]{0,200}\)){1,1000}+))"
    r"""(?: +(?:"[^"\n]{0,400}"|'[^'\n]{0,400}'))?\))"""
)
_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//|www\.", re.IGNORECASE)
_NOT_IN_NAME = str.maketrans("[]|\n", "()  ")


@dataclass(frozen=True)
class Reference:
    link: Wikilink
    is_embed: bool = False
    is_in_table: bool = False


def references_in(text: str) -> Iterator[Reference]:
    return filter(None, map(_read, find_in_prose(_REFERENCE, text)))


def replace_references(text: str, replacement: Callable[[Reference], str]) -> str:
    def replaced(match: re.Match[str]) -> str:
        reference = _read(match)
        return replacement(reference) if reference else match[0]

    return replace_in_prose(_REFERENCE, replaced, text)


def name_in(value: str) -> str:
    """The file that a property names, with or without brackets."""
    return next((reference.link.name for reference in references_in(value)), value)


def _read(match: re.Match[str]) -> Reference | None:
    """A web address is none."""
    if match["target"]:
        link = Wikilink.read(match)
    else:
        address = match["spaced"] or match["address"]
        if _ELSEWHERE.match(address):
            return None
        name, _, heading = clean_lines(unquote(address)).translate(_NOT_IN_NAME).partition("#")
        link = Wikilink(name, heading, match["words"].strip())
    return Reference(link, bool(match["embeds"]), "\\|" in match[0] or is_in_table(match))
