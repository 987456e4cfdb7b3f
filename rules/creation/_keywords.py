"""Matches the words that a player typed against a ruleset's content."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rules.creation._scope import Scope
from rules.rulesets.lifepath import Option

_WORD = re.compile(r"[^\W_]{3,}")
_FILLER = frozenset({"and", "but", "for", "from", "the", "was", "who", "with"})
_SHORTEST_STEM = 4
_WORTH_OF_A_NAME = 10


def words_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(w for w in _WORD.findall(text.casefold()) if w not in _FILLER))


def matches(keywords: tuple[str, ...], texts: Iterable[str]) -> int:
    """How many of the keywords the texts have. "Pilots" matches "Pilot"."""
    words, stems = _words_and_stems(" ".join(texts))
    found = 0
    for keyword in keywords:
        found += keyword in stems or not words.isdisjoint(_stems(keyword))
    return found


def appeal(scope: Scope, option: Option) -> int:
    """What an option is called counts for more than what it teaches."""
    ruleset, keywords = scope.ruleset, scope.life.keywords
    opened = ruleset.lifepath.skills_opened(option) if option.opens or option.tags else ()
    taught = [ruleset.skill_or_power(key).name for key in opened]
    granted = [ruleset.lookup(group, key).name for group, key, _ in option.gains()]
    called = matches(keywords, [option.name, *option.keywords, *option.tags])
    return _WORTH_OF_A_NAME * called + matches(keywords, [*taught, *granted])


@lru_cache(maxsize=4096)
def _words_and_stems(text: str) -> tuple[frozenset[str], frozenset[str]]:
    words = frozenset(words_in(text))
    return words, words.union(*map(_stems, words))


@lru_cache(maxsize=4096)
def _stems(word: str) -> tuple[str, ...]:
    return tuple(word[:length] for length in range(_SHORTEST_STEM, len(word) + 1))
