"""Names and sentences, drawn from a ruleset's lists of words."""

from collections.abc import Mapping, Sequence

from rules.errors import RulesError
from rules.lands._luck import Luck
from rules.rulesets.lands import Words
from rules.worlds.conditions import Facts, holds
from rules.worlds.tables import PLACEHOLDER

_MOST_DRAWS = 100


class Scribe:
    """Repeats no word of a list while it has others, so that two towns do not read alike."""

    def __init__(self, words: Mapping[str, Sequence[str | Words]], luck: Luck) -> None:
        self._words = words
        self._luck = luck
        self._used: set[tuple[str, str]] = set()
        self._draws = 0

    def write(self, key: str, facts: Facts, capital: str = "") -> str:
        self._draws = 0
        return self._draw(key, facts, capital)

    def _draw(self, key: str, facts: Facts, capital: str) -> str:
        self._draws += 1
        if self._draws > _MOST_DRAWS:
            raise RulesError(f"One text can draw on {_MOST_DRAWS} words at most.")
        if key == "capital":
            return capital
        fitting = self._fitting(key, facts)
        if not fitting:
            raise RulesError(f"lands.words.{key}: None of these words fits this realm.")
        word = self._luck.any_of([w for w in fitting if (key, w) not in self._used] or fitting)
        if not PLACEHOLDER.fullmatch(word):
            self._used.add((key, word))
        return PLACEHOLDER.sub(lambda match: self._draw(match["key"], facts, capital), word)

    def _fitting(self, key: str, facts: Facts) -> list[str]:
        fitting: list[str] = []
        for entry in self._words[key]:
            if isinstance(entry, str):
                fitting.append(entry)
            elif holds(entry.when, facts):
                fitting += entry.words
        return fitting
