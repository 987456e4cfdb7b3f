"""Dice whose numbers are all known, checked and ready to be rolled or analysed."""

import math
from collections.abc import Sequence

from rules.dice._die import Die, numbered_die
from rules.dice._errors import NotationError
from rules.dice._limits import MAX_DICE, MAX_DICE_WITH_EXTRAS, MAX_SIDES, MAX_WAVES
from rules.dice._modifiers import (
    CLAMPS,
    EXPLOSIONS,
    ON_LOWEST_FACE,
    ONCE_ONLY,
    REROLLS,
    SCORING,
    SELECTIONS,
    Action,
    Rule,
)
from rules.dice._operators import Exact, bounded
from rules.dice._syntax import Modifier, Pool


class Plan:
    """`steps` are the rules that change the dice, in order. `scoring` waits until they are done."""

    __slots__ = ("count", "die", "first_dice", "label", "rules", "scoring", "steps")

    def __init__(self, count: int, die: Die, rules: tuple[Rule, ...], label: str) -> None:
        self.count = count
        self.die = die
        self.rules = rules
        self.label = label
        self.first_dice = range(count)
        self.steps = tuple(rule for rule in rules if rule.action not in SCORING)
        self.scoring = tuple(
            (rule.matches, -1 if rule.action is Action.DEDUCT else 1)
            for rule in rules
            if rule.action in SCORING
        )

    def score(self, value: int) -> int:
        """What a kept die adds to the total."""
        if not self.scoring:
            return value
        return sum(points for matches, points in self.scoring if matches(value))


def make_plan(pool: Pool, numbers: Sequence[Exact]) -> Plan:
    """Fill in a pool with the values of its `children`, in their order."""
    remaining = iter(numbers)
    count = _checked_count(math.floor(next(remaining)), pool.position)
    die = pool.die if isinstance(pool.die, Die) else _die(math.floor(next(remaining)), pool)
    rules = tuple(
        _rule(modifier, next(remaining) if modifier.operand else _default(modifier, die), die)
        for modifier in pool.modifiers
    )
    if count * math.prod(_growth(rule, die) for rule in rules) > MAX_DICE_WITH_EXTRAS / 2:
        raise too_many_extras(pool.position)
    return Plan(count, die, rules, pool.label)


def too_many_dice(position: int) -> NotationError:
    return NotationError(f"This goes past the limit of {MAX_DICE:,} dice", position, "Roll fewer.")


def too_many_extras(position: int) -> NotationError:
    return NotationError(
        f"Explosions and rerolls could take this past the limit of {MAX_DICE_WITH_EXTRAS:,} dice",
        position,
        "Roll fewer dice, or explode or reroll fewer faces.",
    )


def waves(rule: Rule) -> int:
    """How many times in a row an explosion or a reroll may happen to one die."""
    return 1 if rule.action in ONCE_ONLY else MAX_WAVES


def _checked_count(count: int, position: int) -> int:
    if count < 0:
        raise NotationError(f"Nobody can roll {count} dice", position, "Try max(0, …).")
    if count > MAX_DICE:
        raise too_many_dice(position)
    return count


def _die(sides: int, pool: Pool) -> Die:
    if sides < 1:
        raise NotationError(f"A die cannot have {sides} sides", pool.position, "Give it 1 or more.")
    if sides > MAX_SIDES:
        problem = f"This die goes past the limit of {MAX_SIDES:,} sides"
        raise NotationError(problem, pool.position, "Use a smaller one.")
    return numbered_die(sides)


def _default(modifier: Modifier, die: Die) -> int:
    if modifier.action in SELECTIONS:
        return 1
    return die.faces[0] if modifier.action in ON_LOWEST_FACE else die.faces[-1]


def _rule(modifier: Modifier, number: Exact, die: Die) -> Rule:
    action = modifier.action
    number = bounded(math.floor(number) if action in SELECTIONS | CLAMPS else number)
    rule = Rule(action, modifier.comparison, number)
    if action in SELECTIONS and number < 0:
        problem = f"Nobody can keep or drop {number} dice"
        raise NotationError(problem, modifier.position, "Try max(0, …).")
    if action in (EXPLOSIONS | REROLLS) - ONCE_ONLY and rule.share_of(die.faces) == 1:
        verb = "rerolled" if action in REROLLS else "exploded"
        raise NotationError(
            f"Every face of a {die.notation} would be {verb}, so this could never stop",
            modifier.position,
            "Name fewer faces, or do it once with xo or ro.",
        )
    return rule


def _growth(rule: Rule, die: Die) -> float:
    """How many dice are rolled on average for each one that meets this rule."""
    if rule.action not in EXPLOSIONS | REROLLS:
        return 1
    share = rule.share_of(die.faces)
    return 1 + share if rule.action in ONCE_ONLY else min(1 / (1 - share), 1 + MAX_WAVES)
