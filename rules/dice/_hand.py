"""Rolls one pool of dice, and applies its modifiers."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.dice._die import D6, TENS_AND_UNITS, Die
from rules.dice._limits import MAX_DICE_WITH_EXTRAS
from rules.dice._modifiers import ADDING_DICE, CLAMPS, ONCE_ONLY, REROLLS, SELECTIONS, Action, Rule
from rules.dice._plan import Plan, waves
from rules.dice._sources import Draw
from rules.errors import RulesError


class Hand:
    """The dice of one pool, each known by its place in the order rolled.

    They are parallel lists, not an object each, because most rolls only need the total.
    """

    __slots__ = (
        "_draw",
        "_room",
        "absorbed",
        "exploded",
        "faces",
        "kept",
        "plan",
        "total",
        "values",
        "was_cut_short",
    )

    def __init__(self, plan: Plan, draw: Draw, room: int) -> None:
        if plan.die is TENS_AND_UNITS:
            draw = partial(_draw_tens_and_units, draw)
        self.plan = plan
        self.faces = self.values = draw(plan.die, plan.count)
        self.kept: Sequence[int] = plan.first_dice
        self.exploded: tuple[int, ...] = ()
        self.absorbed: tuple[int, ...] = ()
        self.was_cut_short = False
        if not plan.rules:
            self.total = sum(self.values)
            return
        self.values = self.faces.copy()
        self._draw = draw
        self._room = room
        for rule in plan.steps:
            _STEPS[rule.action](self, rule)
        values = map(self.values.__getitem__, self.kept)
        self.total = sum(map(plan.score, values) if plan.scoring else values)

    def discard(self) -> None:
        self.kept = ()

    def _roll_waves(self, rule: Rule) -> tuple[tuple[int, ...], range]:
        """Roll a new die for each that matches, again and again.

        Return the dice that matched, and in the same order the new die that each one caused.
        """
        matches, values = rule.matches, self.values
        first_new = len(values)
        causes: list[int] = []
        latest, waves_left = self.kept, waves(rule)
        while matching := [die for die in latest if matches(values[die])]:
            if not waves_left:
                self.was_cut_short |= rule.action not in ONCE_ONLY
                break
            latest = range(len(values), len(values) + len(matching))
            if latest.stop > self._room:
                raise RulesError(f"This roll went past the limit of {MAX_DICE_WITH_EXTRAS:,} dice.")
            faces = self._draw(self.plan.die, len(matching))
            self.faces += faces
            values += faces
            causes += matching
            waves_left -= 1
        return tuple(causes), range(first_new, len(values))

    def _select(self, rule: Rule) -> None:
        ranked = sorted(self.kept, key=self.values.__getitem__)
        self.kept = sorted(ranked[rule.kept])

    def _clamp(self, rule: Rule) -> None:
        for die in self.kept:
            self.values[die] = rule.clamp(self.values[die])

    def _explode(self, rule: Rule) -> None:
        causes, new = self._roll_waves(rule)
        self.exploded += causes
        self.kept = (*self.kept, *new)
        if rule.action is Action.PENETRATE:
            for die in new:
                self.values[die] -= 1

    def _compound(self, rule: Rule) -> None:
        causes, new = self._roll_waves(rule)
        self.exploded += causes
        self.absorbed += tuple(new)
        for cause, die in zip(reversed(causes), reversed(new), strict=True):
            self.values[cause] += self.values[die]

    def _reroll(self, rule: Rule) -> None:
        causes, new = self._roll_waves(rule)
        self.kept = sorted({*self.kept, *new}.difference(causes))


def _draw_tens_and_units(draw: Draw, die: Die, count: int) -> list[int]:
    digits = draw(D6, 2 * count)
    return [10 * tens + units for tens, units in zip(digits[::2], digits[1::2], strict=True)]


_STEPS: dict[Action, Callable[[Hand, Rule], None]] = {
    **dict.fromkeys(SELECTIONS, Hand._select),
    **dict.fromkeys(CLAMPS, Hand._clamp),
    **dict.fromkeys(ADDING_DICE, Hand._explode),
    **dict.fromkeys(REROLLS, Hand._reroll),
    Action.COMPOUND: Hand._compound,
}
