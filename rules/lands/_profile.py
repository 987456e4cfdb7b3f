"""What is known of one place."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.errors import RulesError
from rules.rulesets.lands import Row

_MOST_FAITHS = 12
_NAME_LENGTH = 60
_PERCENT = r"(?P<percent>[0-9]{1,3}) ?%?"
_NAME_FIRST = re.compile(rf"(?P<name>.*?[^\s:=(-])[\s:=(]+{_PERCENT}\)?")
_NUMBER_FIRST = re.compile(rf"{_PERCENT} (?P<name>.+)")


class Share(NamedTuple):
    name: str
    percent: int


@dataclass(frozen=True)
class Profile:
    """`facts` has a row's key for each of the ruleset's facts. The largest faith is first."""

    population: int | None = None
    faiths: tuple[Share, ...] = ()
    exports: tuple[str, ...] = ()
    imports: tuple[str, ...] = ()
    facts: Mapping[str, str] = field(default_factory=dict)


def read_shares(text: str) -> tuple[Share, ...]:
    """From “Druze 60, 25% Muslims”. What is short of 100 is left to others."""
    parts = [" ".join(part.split()) for part in re.split(r"[,;\n]", text) if part.strip()]
    if len(parts) > _MOST_FAITHS:
        raise RulesError(f"A place can list {_MOST_FAITHS} faiths at most.")
    shares: dict[str, Share] = {}
    for part in parts:
        share = _read_share(part)
        if share.name.casefold() in shares:
            raise RulesError(f"“{share.name}” is listed twice.")
        shares[share.name.casefold()] = share
    if (total := sum(share.percent for share in shares.values())) > 100:
        raise RulesError(f"The shares add up to {total}%. Take {total - 100} off.")
    return largest_first(shares.values())


def _read_share(part: str) -> Share:
    if len(part) > _NAME_LENGTH:
        raise RulesError(f"A faith and its share can be {_NAME_LENGTH} characters at most.")
    match = _NAME_FIRST.fullmatch(part) or _NUMBER_FIRST.fullmatch(part)
    if not match:
        raise RulesError(f"“{part}” needs a name and a whole percentage, as in “Old Gods 40”.")
    return Share(match["name"], int(match["percent"]))


def write_shares(shares: Iterable[Share]) -> str:
    return ", ".join(f"{name} {percent}%" for name, percent in shares)


def largest_first(shares: Iterable[Share]) -> tuple[Share, ...]:
    return tuple(sorted((s for s in shares if s.percent), key=lambda share: -share.percent))


def row_called(rows: Mapping[str, Row], name: str) -> str | None:
    """The row that a typed name means, by its name, its words or its key."""
    wanted = name.casefold()
    known = ((key, (key, row.name.casefold(), row.text.casefold())) for key, row in rows.items())
    return next((key for key, names in known if wanted in names), None)
