"""How a link by name is written: `[[name#heading|label]]`."""

import re
from dataclasses import dataclass

from django.utils.text import slugify

# In a table the bar is escaped.
WIKILINK = re.compile(
    r"\[\[(?P<target>[^\[\]|\n]{1,400}?)(?:\\?\|(?P<label>[^\[\]\n]{0,400}))?\]\]"
)

# "Dock #4" is a name.
_BEFORE_HEADING = re.compile(r"(?<! )#(?=.)")
_NOT_IN_LABEL = str.maketrans("[]|", "()/")


@dataclass(frozen=True)
class Wikilink:
    """With no `name` it leads to a heading of its own text. `^id` is a block, not a heading."""

    name: str
    heading: str = ""
    label: str = ""

    @classmethod
    def read(cls, match: re.Match[str]) -> "Wikilink":
        name, *heading = _BEFORE_HEADING.split(" ".join(match["target"].split()), maxsplit=1)
        return cls(name, "".join(heading), (match["label"] or "").strip())

    @property
    def words(self) -> str:
        headings = [] if self.heading.startswith("^") else self.heading.split("#")
        return self.label or " › ".join(filter(None, [self.name, *headings])) or self.heading

    @property
    def fragment(self) -> str:
        """What follows the URL of its page."""
        anchor = "" if self.heading.startswith("^") else anchor_of(self.heading.split("#")[-1])
        return f"#{anchor}" if anchor else ""

    def written(self, *, in_table: bool = False) -> str:
        target = f"{self.name}#{self.heading}" if self.heading else self.name
        if self.label in ("", target):
            return f"[[{target}]]"
        bar = "\\|" if in_table else "|"
        return f"[[{target}{bar}{self.label.translate(_NOT_IN_LABEL)}]]"


def anchor_of(heading: str) -> str:
    """Blind to punctuation, which Obsidian leaves out of a link to a heading."""
    slug = slugify(re.sub(r"[\W_]+", " ", heading), allow_unicode=True)
    return f"section-{slug}" if slug else ""
