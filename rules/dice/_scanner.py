"""A cursor over the text of an expression."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from rules.dice._errors import NotationError
from rules.dice._limits import MAX_NESTING

_SPACE = re.compile(r"\s*")
_TYPOGRAPHY = str.maketrans("−–\N{HYPHEN}\N{NON-BREAKING HYPHEN}×÷", "----*/")
_STANDARD_COMPARISONS = {"=": "==", "≥": ">=", "≤": "<=", "≠": "!="}


def token(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


def standard_comparison(symbol: str) -> str:
    return _STANDARD_COMPARISONS.get(symbol, symbol)


class Scanner:
    """Spaces matter around dice, so a token is taken either "attached" or after any spaces."""

    def __init__(self, text: str) -> None:
        self.typed = text
        self.position = 0
        self._text = text.translate(_TYPOGRAPHY)
        self._nesting = 0

    def sees(self, pattern: re.Pattern[str]) -> bool:
        return pattern.match(self._text, self.position) is not None

    def attached(self, pattern: re.Pattern[str]) -> str:
        """Take a token that starts right here, or return "" and stay."""
        found = pattern.match(self._text, self.position)
        if found is None:
            return ""
        self.position = found.end()
        return found[0]

    def take(self, pattern: re.Pattern[str]) -> str:
        """Take a token after any spaces, or return "" and stay."""
        start = self.position
        self.skip_spaces()
        taken = self.attached(pattern)
        if not taken:
            self.position = start
        return taken

    def skip_spaces(self) -> None:
        self.attached(_SPACE)

    def just_taken(self, taken: str) -> str:
        """The token that was just taken, with its dashes and signs as they were typed."""
        return self.typed[self.position - len(taken) : self.position]

    @property
    def rest(self) -> str:
        return self.typed[self.position :]

    @contextmanager
    def nested(self) -> Iterator[None]:
        self._nesting += 1
        if self._nesting > MAX_NESTING:
            raise self.error(
                f"This goes past the limit of {MAX_NESTING} levels of brackets", "Remove some."
            )
        yield
        self._nesting -= 1

    def error(self, problem: str, suggestion: str, *, at: int | None = None) -> NotationError:
        return NotationError(problem, self.position if at is None else at, suggestion)
