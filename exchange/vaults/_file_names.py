"""Names that every file system takes, and that an Obsidian link can hold."""

import re
import unicodedata

from accounts.models import name_key

_FORBIDDEN = re.compile(r'[\\/:*?"<>|#^\[\]`%$]+')
_RESERVED = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d|conin|conout) *(?=\.|$)", re.IGNORECASE)
# These would be passed over or misread when the vault is imported.
_PASSED_OVER = re.compile(
    r"[z\W\d_]*templates?|__macosx|.*\.(?:db|ini|md|markdown|excalidraw)", re.IGNORECASE
)
_LONGEST_BYTES = 70


class FileNames:
    """No two are alike, even to a file system that is blind to case and accents' form."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._last_numbers: dict[str, int] = {}

    def claim(self, title: str) -> str:
        name = base = safe_name(title)
        while name_key(name) in self._taken:
            number = self._last_numbers[base] = self._last_numbers.get(base, 1) + 1
            name = f"{base} ({number})"
        self._taken.add(name_key(name))
        return name


def safe_name(title: str) -> str:
    printable = (c for c in unicodedata.normalize("NFC", title) if c.isprintable() or c.isspace())
    words = " ".join(_FORBIDDEN.sub(" ", "".join(printable)).split())
    name = words.encode()[:_LONGEST_BYTES].decode(errors="ignore").strip(". ") or "Untitled"
    if reserved := _RESERVED.match(name):
        name = f"{reserved[0]}_{name[reserved.end() :]}"
    return f"{name}_" if _PASSED_OVER.fullmatch(name) else name


def as_tag(tag: str) -> str:
    """Obsidian's tags have no spaces or punctuation."""
    return re.sub(r"[\s!-,.:-@\[-^`{-~]+", "-", tag).strip("-") or tag
