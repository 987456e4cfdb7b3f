"""Reads dice and what is attached to them: everything in `4d6kh3[fire]` from the `d` on."""

import math
import re
from collections.abc import Callable

from rules.dice._die import D6, FATE, TENS_AND_UNITS, Die, listed_die, numbered_die
from rules.dice._limits import MAX_MODIFIERS
from rules.dice._modifiers import CLAMPS, COUNTS, SELECTIONS, SPELLINGS, Action, Rule
from rules.dice._scanner import Scanner, standard_comparison, token
from rules.dice._syntax import Modifier, Node, Number, Pool

_SPELLING = "|".join(map(re.escape, sorted(SPELLINGS, key=len, reverse=True)))
_COMPARISON = r"[<>=]=?|[≤≥]"

MODIFIER_WORD = token(rf"(?!!=)(?:(?a:{_SPELLING})(?:{_COMPARISON})?[0-9]+)+(?![\w'’])")
_SPACE_BEFORE_MODIFIER = token(rf"\s+(?={MODIFIER_WORD.pattern})")
_ACTION = token(f"(?a:{_SPELLING})")
_TEST = token(_COMPARISON)
_DIGITS = token(r"[0-9]+")
_SIGNED = token(r"-?[0-9]+")
_WORKED_OUT = token(r"[(@]")
_LETTERS = token(r"[^\W\d]+")
_LABEL = token(r"\[[^\[\]]*\]")
_NAMED_SIDES = token(r"%|f|66(?![0-9])")
_NAMED_DICE = {"%": numbered_die(100), "f": FATE, "66": TENS_AND_UNITS}
_BRACE = token(r"\{")
_FACE_LIST = token(r"\{\s*-?[0-9]{1,9}\s*(?:,\s*-?[0-9]{1,9}\s*)*\}")


class PoolParser:
    def __init__(self, scanner: Scanner, read_operand: Callable[[], Node]) -> None:
        self._scanner = scanner
        self._read_operand = read_operand

    def pool(self, count: Node, start: int) -> Pool:
        """Read on from just after the `d`."""
        die = self._die() or D6
        modifiers = self._modifiers()
        self._check_scoring(modifiers)
        return Pool(count, die, modifiers, self.label(), start)

    def selections(self) -> tuple[Rule, ...]:
        """Read the keeps and drops after a group's closing brace."""
        rules = []
        for modifier in self._modifiers(bare_counts=False):
            operand = modifier.operand or Number(1)
            if modifier.action not in SELECTIONS or not isinstance(operand, Number):
                raise self._scanner.error(
                    "A group can only keep or drop a plain number of its totals",
                    "Write it like {1d8,1d6}kh1.",
                    at=modifier.position,
                )
            rules.append(Rule(modifier.action, "==", math.floor(operand.value)))
        return tuple(rules)

    def label(self) -> str:
        return self._scanner.just_taken(self._scanner.take(_LABEL))[1:-1].strip()

    def _die(self) -> Die | Node | None:
        scanner = self._scanner
        if named := scanner.attached(_NAMED_SIDES):
            return _NAMED_DICE[named.lower()]
        if listing := scanner.attached(_FACE_LIST):
            return listed_die([int(face) for face in _SIGNED.findall(listing)])
        if scanner.sees(_BRACE):
            raise scanner.error("These faces cannot be read", "List whole numbers: d{1,1,2}.")
        return self._attached_operand()

    def _modifiers(self, *, bare_counts: bool = True) -> tuple[Modifier, ...]:
        scanner = self._scanner
        modifiers: list[Modifier] = []
        while True:
            scanner.attached(_SPACE_BEFORE_MODIFIER)
            start = scanner.position
            spelling = scanner.attached(_ACTION).lower()
            if not spelling and not (bare_counts and scanner.sees(_TEST)):
                break
            modifiers.append(self._modifier(spelling, start))
        self._refuse_stray_letters(modifiers)
        if len(modifiers) > MAX_MODIFIERS:
            raise scanner.error(
                f"These dice go past the limit of {MAX_MODIFIERS} modifiers", "Remove some."
            )
        return tuple(modifiers)

    def _modifier(self, spelling: str, start: int) -> Modifier:
        scanner = self._scanner
        action = SPELLINGS[spelling] if spelling else Action.COUNT
        if action not in SELECTIONS | CLAMPS and (test := scanner.attached(_TEST)):
            signed = scanner.take(_SIGNED)
            target = Number(int(signed)) if signed else self._read_operand()
            return Modifier(action, standard_comparison(test), target, spelling, start)
        operand = self._attached_operand()
        if action in CLAMPS and operand is None and not scanner.sees(_LETTERS):
            raise scanner.error(f"“{spelling}” needs a number", f"Write it like {spelling}2.")
        return Modifier(action, "==", operand, spelling, start)

    def _attached_operand(self) -> Node | None:
        if digits := self._scanner.attached(_DIGITS):
            return Number(int(digits))
        return self._read_operand() if self._scanner.sees(_WORKED_OUT) else None

    def _refuse_stray_letters(self, modifiers: list[Modifier]) -> None:
        scanner = self._scanner
        unfinished = [m for m in modifiers if m.action in CLAMPS and m.operand is None]
        if not unfinished and not scanner.sees(_LETTERS):
            return
        # In "1d6fire" the f passes for a modifier, but the whole word is the mistake.
        for modifier in reversed(modifiers):
            if modifier.operand or not modifier.spelling.isalpha():
                break
            scanner.position = modifier.position
        if unfinished:
            scanner.position = min(scanner.position, unfinished[0].position)
        start = scanner.position
        raise scanner.error(
            f"“{scanner.attached(_LETTERS)}” is not a dice modifier",
            "Try kh, kl, !, r or cs. To add a comment, put a space or # before it.",
            at=start,
        )

    def _check_scoring(self, modifiers: tuple[Modifier, ...]) -> None:
        counts = [modifier for modifier in modifiers if modifier.action in COUNTS]
        if len(counts) > 1:
            raise self._scanner.error(
                "These dice are counted twice",
                "To take failures off the count, use f, as in 5d10>=7f1.",
                at=counts[1].position,
            )
        for modifier in modifiers:
            if modifier.action is Action.DEDUCT and not counts:
                raise self._scanner.error(
                    "There is no count to take failures from",
                    "Count successes first, as in 5d10>=7f1.",
                    at=modifier.position,
                )
