"""What a step of a fight has to tell."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.fights.state import Combatant, FightState
from rules.resolution import Check


@dataclass(frozen=True)
class Note:
    """`text` has no numbers. `figures` and `check` give away those of whoever it is `about`."""

    text: str
    about: Combatant | None = None
    figures: Sequence[str] = ()
    check: Check | None = None
    is_secret: bool = False


class Step(NamedTuple):
    fight: FightState
    notes: Sequence[Note] = ()

    def then(self, later: "Step") -> "Step":
        return Step(later.fight, [*self.notes, *later.notes])
