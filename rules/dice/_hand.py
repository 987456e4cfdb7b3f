"""Rolls one pool of dice, and applies its modifiers."""

from collections.abc import Callable, Sequence

from rules.dice._die import D6, TENS_AND_UNITS
from rules.dice._limits import MAX_DICE_WITH_EXTRAS
from rules.dice._modifiers import ADDING_DICE, CLAMPS, ONCE_ONLY, REROLLS, SELECTIONS, Action, Rule
from rules.dice._plan import Plan, waves
from rules.dice._sources import Draw
from rules.errors import RulesError


class Hand:
    """The dice of one pool, each known by its place in the order rolled.

    They are parallel lists, not an object each, because most rolls only need the total.
    """

    exploded: tuple[int, ...] = ()
    absorbed: tuple[int, ...] = ()
    was_cut_short = False

    def __init__(self, plan: Plan, draw: Draw, room: int) -> None:
        self.plan = plan
        self.faces: list[int] = []
        self.values: list[int] = []
        self._draw = draw
        self._room = room
        self.kept: Sequence[int] = self._roll(plan.count)
        for rule in plan.steps:
            _STEPS[rule.action](self, rule)

    def total(self) -> int:
        if not self.plan.rules:
            return sum(self.values)
        values = map(self.values.__getitem__, self.kept)
        return sum(map(self.plan.score, values) if self.plan.scoring else values)

    def discard(self) -> None:
        self.kept = ()

    def _roll(self, count: int) -> range:
        start = len(self.faces)
        if start + count > self._room:
            raise RulesError(f"This roll went past the limit of {MAX_DICE_WITH_EXTRAS:,} dice.")
        if self.plan.die is TENS_AND_UNITS:
            digits = self._draw(D6, 2 * count)
            faces = [10 * tens + unit for tens, unit in zip(digits[::2], digits[1::2], strict=True)]
        else:
            faces = self._draw(self.plan.die, count)
        self.faces += faces
        self.values += faces
        return range(start, start + count)

    def _roll_waves(self, rule: Rule) -> list[tuple[int, int]]:
        """Roll a new die for each that matches, again and again. Pair each with its cause."""
        matches, values = rule.matches, self.values
        causes = [die for die in self.kept if matches(values[die])]
        pairs: list[tuple[int, int]] = []
        if not causes:
            return pairs
        for _ in range(waves(rule)):
            fresh = self._roll(len(causes))
            pairs += zip(causes, fresh, strict=True)
            causes = [die for die in fresh if matches(values[die])]
            if not causes:
                return pairs
        self.was_cut_short |= rule.action not in ONCE_ONLY
        return pairs

    def _select(self, rule: Rule) -> None:
        ranked = sorted(self.kept, key=self.values.__getitem__)
        self.kept = sorted(ranked[rule.kept])

    def _clamp(self, rule: Rule) -> None:
        for die in self.kept:
            self.values[die] = rule.clamp(self.values[die])

    def _explode(self, rule: Rule) -> None:
        if pairs := self._roll_waves(rule):
            causes, fresh = zip(*pairs, strict=True)
            self.exploded += causes
            self.kept = (*self.kept, *fresh)
            if rule.action is Action.PENETRATE:
                for die in fresh:
                    self.values[die] -= 1

    def _compound(self, rule: Rule) -> None:
        if pairs := self._roll_waves(rule):
            for cause, fresh in reversed(pairs):
                self.values[cause] += self.values[fresh]
            causes, absorbed = zip(*pairs, strict=True)
            self.exploded += causes
            self.absorbed += absorbed

    def _reroll(self, rule: Rule) -> None:
        replaced = dict(self._roll_waves(rule))
        self.kept = [die for die in (*self.kept, *replaced.values()) if die not in replaced]


_STEPS: dict[Action, Callable[[Hand, Rule], None]] = {
    **dict.fromkeys(SELECTIONS, Hand._select),
    **dict.fromkeys(CLAMPS, Hand._clamp),
    **dict.fromkeys(ADDING_DICE, Hand._explode),
    **dict.fromkeys(REROLLS, Hand._reroll),
    Action.COMPOUND: Hand._compound,
}
