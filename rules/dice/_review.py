"""Looks over a parsed expression for what is surely, or probably, not what was meant."""

import re
from collections.abc import Iterator

from rules.dice._errors import NotationError
from rules.dice._evaluator import fixed_plan
from rules.dice._limits import MAX_DICE, MAX_WAVES
from rules.dice._modifiers import (
    CLAMPS,
    COUNTS,
    EXPLOSIONS,
    ONCE_ONLY,
    REROLLS,
    SELECTIONS,
    Action,
    Rule,
)
from rules.dice._parser import Parsed
from rules.dice._plan import Plan, too_many_dice
from rules.dice._syntax import Chain, Group, Modifier, Node, Pool, walk

CUT_SHORT = f"A die stops after {MAX_WAVES:,} explosions or rerolls, whatever it shows."

_DICE_IN_WORDS = re.compile(r"\b[0-9]*d(?:[0-9]+|%)|\b[0-9]+df\b", re.IGNORECASE)
_ADVANTAGE = re.compile(r"(?:adv|dis|disadv)(?:antage)?\b", re.IGNORECASE)
_BARE_SELECTION = re.compile(r"[kd][hl]\b", re.IGNORECASE)
_CHANGING_VALUES = CLAMPS | {Action.COMPOUND, Action.PENETRATE}
_WORTH_A_WARNING = 1e-9


def review(parsed: Parsed) -> tuple[str, ...]:
    """Refuse a sure mistake, and return a warning for each likely one."""
    ending_sums = set(_counts_that_end_sums(parsed.root))
    warnings: list[str] = []
    dice = 0
    for pool in walk(parsed.root):
        if isinstance(pool, Pool) and (plan := fixed_plan(pool)):
            dice += plan.count
            if dice > MAX_DICE:
                raise too_many_dice(pool.position)
            warnings += _review_pool(pool, plan, ends_a_sum=pool.position in ending_sums)
    if any(map(_selects_from_one_total, walk(parsed.root))):
        warnings.append(
            "A group keeps or drops whole totals, and this one has only one. "
            "To keep dice, leave out the braces: 4d6kh3."
        )
    return tuple(dict.fromkeys([*warnings, *_review_comment(parsed.comment)]))


def _review_comment(comment: str) -> Iterator[str]:
    if word := _ADVANTAGE.match(comment):
        yield (
            f"“{word[0]}” is only a comment. "
            "For advantage roll 2d20kh1, and for disadvantage 2d20kl1."
        )
    if word := _BARE_SELECTION.match(comment):
        yield f"“{word[0]}” is only a comment. To use it, attach it to the dice: 2d20{word[0]}."
    if stray := _DICE_IN_WORDS.search(comment):
        yield (
            f"{stray[0]} is in the comment, so it is not rolled. "
            "To label part of a roll, use square brackets: 1d6[fire]."
        )


def _review_pool(pool: Pool, plan: Plan, *, ends_a_sum: bool) -> Iterator[str]:
    shows_only_its_faces = not any(rule.action in _CHANGING_VALUES for rule in plan.rules)
    values_have_changed = False
    for modifier, rule in zip(pool.modifiers, plan.rules, strict=True):
        if rule.action in EXPLOSIONS | REROLLS:
            yield from _review_trigger(modifier, rule, plan, values_have_changed)
        elif not modifier.spelling and ends_a_sum:
            yield (
                f"The comparison counts the {plan.die.notation} alone. "
                "To compare the whole total, put spaces around it."
            )
        elif not modifier.spelling and shows_only_its_faces:
            _refuse_fixed_count(modifier, rule, plan)
        values_have_changed |= rule.action in _CHANGING_VALUES
    if _drops_every_die(plan):
        yield "This drops every die. To add dice, put + before them: 1d20+d4."


def _review_trigger(
    modifier: Modifier, rule: Rule, plan: Plan, values_have_changed: bool
) -> Iterator[str]:
    share = rule.share_of(plan.die.faces)
    looks_like_times = modifier.spelling == "x" and modifier.operand and rule.comparison == "=="
    if share == 0 and not values_have_changed:
        raise NotationError(
            f"A {plan.die.notation} has no such face to explode or reroll",
            modifier.position,
            f"Did you mean *{rule.number}?"
            if looks_like_times
            else "Name a face that it has. To compare the total, put spaces around the comparison.",
        )
    if looks_like_times:
        yield f"x{rule.number} explodes on {rule.number}. To multiply, write *{rule.number}."
    if rule.action not in ONCE_ONLY and share**MAX_WAVES > _WORTH_A_WARNING:
        yield CUT_SHORT


def _refuse_fixed_count(modifier: Modifier, rule: Rule, plan: Plan) -> None:
    share = rule.share_of(plan.die.faces)
    if share in (0, 1):
        verdict = "always" if share else "never"
        raise NotationError(
            f"This counts single dice, and a {plan.die.notation} {verdict} passes",
            modifier.position,
            f"To compare the total, put spaces around {rule.comparison}.",
        )


def _counts_that_end_sums(root: Node) -> Iterator[int]:
    """Find the likes of `1d20+1d4>=15`, where the count could be taken for a comparison."""
    for node in walk(root):
        if isinstance(node, Chain) and not _is_count(node.first):
            symbol, last = node.steps[-1]
            if symbol in ("+", "-") and isinstance(last, Pool) and _is_count(last):
                yield last.position


def _drops_every_die(plan: Plan) -> bool:
    """As in `1d20 d4`, where the d4 is a modifier."""
    kept = plan.first_dice
    for rule in plan.steps:
        if rule.action not in SELECTIONS:
            return False
        kept = kept[rule.kept]
    return plan.count > 0 and not kept


def _selects_from_one_total(node: Node) -> bool:
    """Roll20 reads `{4d6}kh3` as keeping three dice."""
    return isinstance(node, Group) and len(node.members) == 1 and bool(node.selections)


def _is_count(node: Node) -> bool:
    return isinstance(node, Pool) and any(each.action in COUNTS for each in node.modifiers)
