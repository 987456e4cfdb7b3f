"""The bounds that keep a stranger's ruleset quick to run and safe to store."""

import re

from rules.errors import RulesError

MAX_NAME_LENGTH = 100
MAX_TEXT_LENGTH = 2_000
MAX_FILLED_TEXT_LENGTH = 10_000
MAX_WORD_DEPTH = 20
MAX_NUMBER = 10**15
MAX_GROUP = 500  # attributes, skills, items of gear and the like
MAX_CHARACTERISTICS = 50
MAX_METHODS = 20
MAX_SECTIONS = 30
MAX_FIELDS = 100  # in one section of a layout
MAX_DERIVED = 100
MAX_SYSTEMS = 50
MAX_STEPS = 1_000
MAX_ROWS = 10_000
MAX_BUDGET = 1_000
MAX_AMOUNT = 100  # of one item in a spend
MAX_RATING = 100  # of an organization's area

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def check_plain_values(data: object) -> None:
    """Bound every text and number, wherever in the data it is."""
    waiting: list[tuple[str, object]] = [("", data)]
    while waiting:
        place, value = waiting.pop()
        if isinstance(value, dict | list | tuple):
            parts = value.items() if isinstance(value, dict) else enumerate(value)
            for key, part in parts:
                _check_value(place, key)
                waiting.append((f"{place}.{key}" if place else str(key), part))
        else:
            _check_value(place, value)


def _check_value(place: str, value: object) -> None:
    if isinstance(value, str) and len(value) > MAX_TEXT_LENGTH:
        problem = f"A text can have at most {MAX_TEXT_LENGTH:,} characters."
    elif isinstance(value, str) and _UNSTORABLE.search(value):
        problem = "This has a null or broken character."
    elif isinstance(value, int | float) and not abs(value) <= MAX_NUMBER:
        problem = f"This number is past the limit of {MAX_NUMBER:,}."
    else:
        return
    raise RulesError(f"{place}: {problem}" if place else problem)
