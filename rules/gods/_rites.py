from collections.abc import Collection
from dataclasses import dataclass

from rules.dice import DiceSource, formula
from rules.rulesets.gods import VIRTUES, Ceremony, GodRules
from rules.sheets import Sheet
from rules.sheets.values import evaluate


@dataclass(frozen=True)
class Attendance:
    piety: int
    is_inspired: bool


def roll_piety(amount: str, rank: int, dice: DiceSource) -> int:
    return max(0, formula(amount).roll({"rank": rank}, dice).total)


def attend_ceremony(rules: Ceremony, rank: int, dice: DiceSource) -> Attendance:
    piety = roll_piety(rules.piety, rank, dice)
    return Attendance(piety, dice.roll(100) <= evaluate(rules.inspiration_chance, lambda _: rank))


def keeps_virtues(rules: GodRules, sheet: Sheet, virtues: Collection[str]) -> bool:
    """Spending a Trait's points does not lower it."""
    kept = {key for key in virtues if sheet.traits.get(key, 0) >= rules.virtue_level}
    return len(kept) == VIRTUES
