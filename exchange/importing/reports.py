from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from campaigns.kinds import kind_named
from exchange.importing.errors import located


@dataclass
class Report:
    """What an import did. Counts are by kind: an entry's, or a singular noun such as "picture".

    `kept` counts what an earlier import had made, and this one left as it was. `titles` has
    the kind and title of each new entry.
    """

    created: Counter[str] = field(default_factory=Counter)
    updated: Counter[str] = field(default_factory=Counter)
    kept: Counter[str] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    titles: list[tuple[str, str]] = field(default_factory=list)

    def warn(self, file: str, text: str, place: str = "") -> None:
        self.warnings.append(located(file, text, place))

    def skip(self, file: str, reason: str, place: str = "") -> None:
        self.skipped.append(located(file, reason, place))

    def to_json(self) -> dict[str, Any]:
        return {
            "created": dict(+self.created),
            "updated": dict(+self.updated),
            "kept": dict(+self.kept),
            "warnings": self.warnings,
            "skipped": self.skipped,
        }


def counts_in_words(counts: Mapping[str, int]) -> str:
    """As in "3 people, 1 picture"."""
    most_first = sorted(counts.items(), key=lambda pair: -pair[1])
    return ", ".join(f"{n:,} {_noun(kind, n)}" for kind, n in most_first if n)


def _noun(kind: str, count: int) -> str:
    named = kind_named(kind)
    return (named.name if count == 1 else named.plural).lower()
