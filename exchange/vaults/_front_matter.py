"""The YAML at the top of a note, as lists of plain text."""

import re
from dataclasses import dataclass, field

import yaml

from accounts.text import clean_lines

_FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n(?P<yaml>.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.S | re.M)
_PROPERTY = re.compile(r"^(?=[^\s#>\-][^:\n]*:(?:\s|$))", re.MULTILINE)
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = {"", "~", "null", "Null", "NULL"}
_DEEPEST = 10

_Value = str | list["_Value"] | dict[str, "_Value"]


@dataclass
class FrontMatter:
    """A property that is not valid YAML is kept as it was typed, and named in `damaged`."""

    properties: dict[str, list[str]] = field(default_factory=dict)
    damaged: list[str] = field(default_factory=list)
    lines: int = 0

    def take(self, *names: str) -> list[str]:
        """Remove the properties of these names, in any case, and give their values."""
        return [value for key in self._keys(names) for value in self.properties.pop(key)]

    def peek(self, *names: str) -> list[str]:
        return [value for key in self._keys(names) for value in self.properties[key]]

    def _keys(self, names: tuple[str, ...]) -> list[str]:
        return [key for key in self.properties if key.lower() in names]


def split_front_matter(text: str) -> tuple[FrontMatter, str]:
    match = _FRONT_MATTER.match(text)
    if match is None:
        return FrontMatter(), text
    before, *typed = _PROPERTY.split(match["yaml"])
    if not typed and _has_words(before):
        return FrontMatter(), text  # Prose between two rules.
    front = FrontMatter(lines=match[0].count("\n"))
    for piece in [before, *typed] if _has_words(before) else typed:
        properties = _load(piece)
        if properties is None:
            name, _, value = piece.partition(":") if piece is not before else ("other", "", piece)
            properties = {name.strip(): value.strip()}
            front.damaged.append(name.strip())
        for name, loaded in properties.items():
            front.properties.setdefault(clean_lines(name), []).extend(_as_texts(loaded))
    return front, text[match.end() :]


def _has_words(text: str) -> bool:
    return any(line.strip() not in ("", "{}") and line[0] != "#" for line in text.split("\n"))


def _load(text: str) -> dict[str, _Value] | None:
    try:
        depth = 0
        # Aliases and deep nesting are how a small file exhausts a reader.
        for event in yaml.parse(text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > _DEEPEST or isinstance(event, yaml.AliasEvent):
                return None
        loaded = yaml.load(text, _LOADER)
    except (yaml.YAMLError, ValueError):
        return None
    return loaded if isinstance(loaded, dict) else None


def _as_texts(value: _Value) -> list[str]:
    match value:
        case str():
            text = clean_lines(value).strip()
            return [] if text in _NOTHING else [text]
        case [[str(name)]]:  # A link without its quotes.
            return [f"[[{name}]]"]
        case list():
            return [text for each in value for text in _as_texts(each)]
    return [f"{key}: {', '.join(_as_texts(each))}" for key, each in value.items()]
