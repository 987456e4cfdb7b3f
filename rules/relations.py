"""The kinds of relation between two things, and how each reads from either end."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class RelationKind:
    """`forward` reads from the source, as in “Galilee: vassal of Damascus”."""

    forward: str
    backward: str
    tone: Literal["power", "amity", "enmity", "trade", "place"]

    @property
    def is_mutual(self) -> bool:
        return self.forward == self.backward


RELATION_KINDS = {
    "rules": RelationKind("rules", "ruled by", "power"),
    "vassal_of": RelationKind("vassal of", "liege of", "power"),
    "serves": RelationKind("serves", "served by", "power"),
    "claims": RelationKind("claims", "claimed by", "enmity"),
    "hostile_to": RelationKind("hostile to", "hostile to", "enmity"),
    "allied_with": RelationKind("allied with", "allied with", "amity"),
    "friendly_with": RelationKind("friendly with", "friendly with", "amity"),
    "kin_of": RelationKind("kin of", "kin of", "amity"),
    "trades_with": RelationKind("trades with", "trades with", "trade"),
    "funds": RelationKind("funds", "funded by", "trade"),
    "based_in": RelationKind("based in", "base of", "place"),
    "borders": RelationKind("borders", "borders", "place"),
}
