"""Matches the words that a player typed against a ruleset's content."""

import re
from collections.abc import Iterable

from rules.creation._scope import Scope
from rules.rulesets.lifepath import Option

_WORD = re.compile(r"[^\W_]{3,}")
_FILLER = frozenset({"and", "but", "for", "from", "the", "was", "who", "with"})
_SHORTEST_STEM = 4
_WORTH_OF_A_NAME = 10


def words_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(w for w in _WORD.findall(text.casefold()) if w not in _FILLER))


def matches(keywords: Iterable[str], texts: Iterable[str]) -> int:
    """How many of the keywords the texts have. "Pilots" matches "Pilot"."""
    words = words_in(" ".join(texts))
    return sum(any(_alike(keyword, word) for word in words) for keyword in keywords)


def appeal(scope: Scope, option: Option) -> int:
    """What an option is called counts for more than what it teaches."""
    ruleset, keywords = scope.ruleset, scope.life.keywords
    taught = [ruleset.skill_or_power(key).name for key in ruleset.lifepath.skills_opened(option)]
    granted = [ruleset.lookup(group, key).name for group, key, _ in option.gains()]
    called = matches(keywords, [option.name, *option.keywords, *option.tags])
    return _WORTH_OF_A_NAME * called + matches(keywords, [*taught, *granted])


def _alike(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return one == other or (len(shorter) >= _SHORTEST_STEM and longer.startswith(shorter))
