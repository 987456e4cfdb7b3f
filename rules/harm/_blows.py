"""A blow that has been worked out, and what it does to a sheet."""

from dataclasses import dataclass
from typing import Any, Self, get_args

from rules.harm._kinds import rules_for
from rules.rulesets import Ruleset
from rules.rulesets.base import Frozen
from rules.sheets import Sheet, Wound, health
from rules.sheets._sheet import Out
from rules.yaml_files import validated

_WORSENING = get_args(Out)


class Blow(Frozen):
    """`steps` show the working, with the target's armour. `words` has no numbers.

    `force` is the blow before armour, `damage` what got through, and `drains` what comes off the
    pool. `counter` strikes the attacker.
    """

    hit: bool = False
    unit: str = "damage"
    aspect: str = "blunt"
    lethal_percent: int = 100
    inward: bool = False
    force: int = 0
    location: str = ""
    damage: int = 0
    drains: int = 0
    wound: Wound | None = None
    out: Out = ""
    kills: bool = False
    opening: tuple[str, ...] = ()
    landing: tuple[str, ...] = ()
    words: str = "A miss."
    counter: "Blow | None" = None

    @property
    def steps(self) -> tuple[str, ...]:
        return self.opening + self.landing

    def then(self, *steps: str, **fields: object) -> Self:
        return self.model_copy(update={"landing": (*self.landing, *steps), **fields})

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    @classmethod
    def from_json(cls, data: object) -> Self:
        return validated(cls, data, "blow")


@dataclass(frozen=True)
class Change:
    """A sheet after something happened to it, and that in words with no numbers."""

    sheet: Sheet
    steps: tuple[str, ...] = ()


def apply_blow(ruleset: Ruleset, sheet: Sheet, blow: Blow) -> Sheet:
    """Adds to whatever the sheet has suffered since the blow was worked out."""
    if blow.damage <= 0:
        return sheet
    wounds, out = dict(sheet.wounds), max(sheet.out, blow.out, key=_WORSENING.index)
    if blow.wound:
        wounds[str(max(map(int, wounds), default=0) + 1)] = blow.wound
    if sheet.mook and len(wounds) >= rules_for(ruleset, sheet).mooks.wounds:
        out = "down"
    hurt = sheet.changed(
        damage=sheet.damage + blow.drains, wounds=wounds, out=out, dead=sheet.dead or blow.kills
    )
    was_standing = health(ruleset, sheet).current >= 0
    merely_felled = blow.lethal_percent < 100 and (was_standing or sheet.stable)
    stable = merely_felled and health(ruleset, hurt).current < 0
    return dead_if_drained(ruleset, hurt.changed(stable=stable))


def dead_if_drained(ruleset: Ruleset, sheet: Sheet) -> Sheet:
    pool = health(ruleset, sheet)
    share = ruleset.harm.constitution.dies_at_percent if pool.pooled else 0
    drained = not sheet.mook and 100 * pool.current <= -share * pool.maximum
    return sheet.changed(dead=True) if drained and pool.current < pool.maximum else sheet
