"""Remembers what formulas came to, until an effect changes something that they read."""

from collections import defaultdict
from collections.abc import Iterable

_ANY_EFFECT = "*"


class Memo:
    """The rows of a long table share a few conditions, and most steps change none of them.

    `values` holds only names that change in a known way. A formula that reads any other name,
    such as a derived value, is forgotten after every effect.
    """

    def __init__(self) -> None:
        self.values: dict[str, int] = {}
        self.results: dict[str, int] = {}
        self._readers: defaultdict[str, set[str]] = defaultdict(set)

    def keep(self, formula: str, names: Iterable[str], result: int) -> None:
        self.results[formula] = result
        for name in names:
            self._readers[name if name in self.values else _ANY_EFFECT].add(formula)

    def forget(self, *names: str) -> None:
        """Call after every effect, with the names that it changed."""
        for name in (_ANY_EFFECT, *names):
            self.values.pop(name, None)
            for formula in self._readers.pop(name, ()):
                self.results.pop(formula, None)

    def clear(self) -> None:
        self.values.clear()
        self.results.clear()
        self._readers.clear()
