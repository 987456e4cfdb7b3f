"""Keeps what is plain text in Muster from meaning something in Obsidian."""

import re

from exchange.vaults._code import replace_in_prose

_ACTIVE = re.compile(r"%(?=%)|<(?!br ?/?>|https?://|mailto:)(?=[A-Za-z!/?%])")
_ENTITIES = {"%": "&#37;", "<": "&lt;"}
_MARKDOWN = re.compile(r"[\\`*_\[\]#~$]|=(?==)")


def without_comments_or_html(markdown: str) -> str:
    return replace_in_prose(_ACTIVE, lambda match: _ENTITIES[match[0]], markdown)


def plain(text: object) -> str:
    """As one line of Markdown."""
    line = _MARKDOWN.sub(r"\\\g<0>", " ".join(str(text).split()))
    return without_comments_or_html(line)


def as_cell(markdown: str) -> str:
    return re.sub(r"\s*\n\s*", "<br>", re.sub(r"\\?\|", r"\\|", markdown))


def as_row(*cells: str) -> str:
    return f"| {' | '.join(map(as_cell, cells))} |"


def table_heading(*cells: str) -> str:
    return f"{as_row(*cells)}\n|{'---|' * len(cells)}"
