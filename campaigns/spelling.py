"""Comparing words without regard to case, accents or a slip of the finger."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher

_ACCENTS = re.compile("[\u0300-\u036f]")
_SHORTEST_TYPO = 4
_LEAST_ALIKE = 0.75
_ABOUT_AS_ALIKE = 0.05
_UNFINISHED_PENALTY = 0.04
_MOST_GUESSES = 3


def without_accents(text: str) -> str:
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text))


def folded(text: str) -> str:
    return without_accents(text).casefold()


def likely_meant(typed: str, known: Iterable[str]) -> list[str]:
    """The known words most like this one, or like it as far as it goes. Best first."""
    if len(typed) < _SHORTEST_TYPO or not typed.isalpha():
        return []
    matcher, scores = SequenceMatcher(b=typed), {}
    for word in known:
        # One slip cannot spoil both the opening and the ending.
        if word.isalpha() and (word[0] == typed[0] or word[-2:] == typed[-2:]):
            as_far = _likeness(matcher, word[: len(typed)]) - _UNFINISHED_PENALTY
            scores[word] = max(_likeness(matcher, word), as_far)
    least = max(_LEAST_ALIKE, max(scores.values(), default=0) - _ABOUT_AS_ALIKE)
    alike = (word for word, score in scores.items() if score >= least)
    return sorted(alike, key=lambda word: (-scores[word], word))[:_MOST_GUESSES]


def _likeness(matcher: SequenceMatcher[str], word: str) -> float:
    matcher.set_seq1(word)
    is_hopeless = matcher.real_quick_ratio() < _LEAST_ALIKE or matcher.quick_ratio() < _LEAST_ALIKE
    return 0 if is_hopeless else matcher.ratio()
