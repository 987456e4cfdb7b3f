"""The callouts that an export writes, and an import knows again."""

import re

FACTS = "facts"
"""Marks what was worked out from an entry's data, and is no part of its text."""

_FACTS_CALLOUT = re.compile(rf"^> \[!info\|{FACTS}\].*(?:\n>.*)*\n*", re.MULTILINE)


def callout(kind: str, title: str, text: str) -> str:
    lines = [f"[!{kind}] {title}".rstrip(), *text.split("\n")]
    return "\n".join(f"> {line}" if line else ">" for line in lines)


def without_facts(text: str) -> str:
    return _FACTS_CALLOUT.sub("", text).rstrip()
