"""Remembers what has been parsed, within a bound on memory."""

import functools
from collections.abc import Callable
from typing import TypeVar

_Result = TypeVar("_Result")

_CHARACTERS_PER_ENTRY = 10  # what even the shortest text costs to keep


def cache_by_length(
    characters: int,
) -> Callable[[Callable[[str], _Result]], "functools._lru_cache_wrapper[_Result]"]:
    """Cache a function of a text, and start afresh when the texts add up to `characters`.

    A parsed text takes up to 700 bytes a character, so a count of entries would bound little.
    There is no lock, which a fork could inherit while it is held. A race costs one more parse.
    """

    def decorate(read: Callable[[str], _Result]) -> "functools._lru_cache_wrapper[_Result]":
        held = 0

        @functools.cache
        @functools.wraps(read)
        def cached(text: str) -> _Result:
            nonlocal held
            result = read(text)
            size = len(text) + _CHARACTERS_PER_ENTRY
            if held + size > characters:
                cached.cache_clear()
                held = 0
            held += size
            return result

        return cached

    return decorate
