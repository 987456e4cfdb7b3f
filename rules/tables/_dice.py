"""The dice of a table: those that its heading names, or those that its rows imply."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from rules.dice import Formula, formula
from rules.errors import RulesError
from rules.tables._spans import Span

_DIE = r"\d{0,3}d(?:\d{1,6}|%|\(666?\))"
DICE = rf"{_DIE}(?: ?[-+] ?(?:{_DIE}|\d{{1,4}}\b))*(?![\w%])"
_NAMED = re.compile(
    rf"^(?:dice:? |die:? )?({DICE})|[(\[](?:roll )?({DICE})[)\]]"
    rf"|\broll:? (?:an? |the )?({DICE})|(?<!:) ({DICE}):?$",
    re.IGNORECASE,
)
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_READ_AS_DIGITS = {"d666": "100 * d6 + 10 * d6 + d6"}


def dice_named_in(heading: str) -> tuple[str, str] | None:
    """The dice in their standard spelling, and the heading without them."""
    match = _NAMED.search(heading)
    if match is None:
        return None
    typed = next(filter(None, match.groups())).lower().replace(" ", "")
    dice = re.sub(r"(?<!\d)d", "1d", re.sub(r"d(%|00)", "d100", typed))
    rest = f"{heading[: match.start()]} {heading[match.end() :]}"
    return re.sub(r"^1(d666?)$", r"\1", dice), " ".join(rest.split()).strip(":-–—|,; ")


def dice_implied_by(spans: Sequence[Span]) -> str:
    low, high = min(span.low for span in spans), max(span.high for span in spans)
    ends = {str(end) for span in spans for end in (span.low, span.high)}
    for dice, digits in (("d66", 2), ("d666", 3)):
        if low == int("1" * digits) and all(re.fullmatch(f"[1-6]{{{digits}}}", n) for n in ends):
            return dice
    is_open_above = any(span.is_open_above for span in spans)
    is_open_below = any(span.is_open_below for span in spans)
    counts = [2, 1, 3] if is_open_below and low > 1 else [low]
    fits = [
        (count * sides, f"{count}d{sides}")
        for count in counts
        for sides in _USUAL_SIDES
        if 1 <= count <= min(low, 4) and (count == 1 or sides < 100)
        if count * sides == high or (is_open_above and count * sides > high)
    ]
    if fits:
        return min(fits, key=lambda fit: fit[0])[1]
    if low == 1 or (low > 1 and high in _USUAL_SIDES):
        return flat_die(high)
    return f"{flat_die(high - low + 1)}{low - 1:+}"


def flat_die(sides: int) -> str:
    # Without its brackets, d(66) would be read as tens and units.
    return f"1d({sides})" if sides == 66 else f"1d{sides}"


def formula_of(dice: str) -> Formula:
    return formula(_READ_AS_DIGITS.get(dice, dice))


@lru_cache(maxsize=64)
def totals_of(dice: str) -> Mapping[int, float]:
    """The chance of each total, lowest first."""
    try:
        odds = formula_of(dice).odds()
    except RulesError as error:
        raise RulesError(f"A table cannot be rolled with {dice}. {error}") from None
    if not odds.exact:
        raise RulesError(f"{dice} has too many results for a table.")
    return odds.probabilities
