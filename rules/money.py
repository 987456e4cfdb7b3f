"""Sums of money in words. A ruleset names its unit in the plural only."""

import re

_SINGULARS = [
    (r"\bpence$", "penny"),
    (r"(?<=[bcdlnpr])ies$", "y"),
    (r"^(\w+)s (?=of )", r"\1 "),
    (r"(?<=\w[^\Wsu])s$", ""),
]


def in_money(amount: int, unit: str, *, signed: bool = False) -> str:
    """Such as "1,200 pence" and "1 penny". A unit that is no plain plural stays as it is."""
    figure = f"{amount:+,}" if signed else f"{amount:,}"
    return f"{figure.replace('-', '−')} {_singular(unit) if abs(amount) == 1 else unit}"


def _singular(unit: str) -> str:
    for plural, singular in _SINGULARS:
        if re.search(plural, unit):
            return re.sub(plural, singular, unit)
    return unit
