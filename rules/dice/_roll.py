"""The result of rolling an expression."""

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from rules.dice._die import TENS_AND_UNITS
from rules.dice._evaluator import Evaluation
from rules.dice._hand import Hand
from rules.dice._names import Question
from rules.dice._parser import Parsed
from rules.dice._printing import plan_notation
from rules.dice._reading import reading
from rules.dice._review import CUT_SHORT
from rules.dice._syntax import is_comparison


@dataclass(frozen=True)
class RolledDie:
    """`face` is what came up, and `value` what it is worth after the modifiers.

    A die is `extra` if an explosion or a reroll brought it in.
    """

    sides: int
    face: int
    value: int
    kept: bool
    extra: bool
    exploded: bool

    def __str__(self) -> str:
        shown = f"{self.value}!" if self.exploded else str(self.value)
        return shown if self.kept else f"({shown})"


@dataclass(frozen=True)
class DiceGroup:
    notation: str
    label: str
    dice: tuple[RolledDie, ...]

    def to_json(self) -> dict[str, Any]:
        dice = [asdict(die) for die in self.dice]
        return {"notation": self.notation, "label": self.label, "dice": dice}

    def __str__(self) -> str:
        """Such as `4d6kh3: 3 5 6 (2)`, with dice that do not count in brackets."""
        label = f" [{self.label}]" if self.label else ""
        return " ".join([f"{self.notation}{label}:", *map(str, self.dice)])


class Reviewed(NamedTuple):
    parsed: Parsed
    warnings: tuple[str, ...]


class Roll:
    """A finished roll. It is read-only, and describes itself only when asked."""

    __slots__ = ("_hands", "_looked_up", "_source", "_total")

    def __init__(self, total: int, source: Reviewed, evaluation: Evaluation) -> None:
        self._total = total
        self._source = source
        self._hands = evaluation.hands
        self._looked_up = evaluation.looked_up

    @property
    def total(self) -> int:
        return self._total

    @property
    def expression(self) -> str:
        """As typed, without a prefix such as `/r` or the comment."""
        return self._source.parsed.expression

    @property
    def comment(self) -> str:
        return self._source.parsed.comment

    @property
    def reading(self) -> str:
        return reading(self._source.parsed.root, self._looked_up)

    @property
    def warnings(self) -> tuple[str, ...]:
        warnings = self._source.warnings
        if CUT_SHORT not in warnings and any(hand.was_cut_short for hand in self._hands):
            return (*warnings, CUT_SHORT)
        return warnings

    @property
    def is_comparison(self) -> bool:
        """Whether the total is 1 for a success and 0 for a failure."""
        return is_comparison(self._source.parsed.root)

    @property
    def faces(self) -> tuple[int, ...]:
        """Every face in the order rolled. Typing them in gives this roll again."""
        return tuple([face for hand in self._hands for face in _faces(hand)])

    @property
    def largest_die(self) -> int:
        """The sides of the largest die thrown, or 0 if none was."""
        return max([hand.plan.die.sides for hand in self._hands if hand.faces], default=0)

    @property
    def groups(self) -> tuple[DiceGroup, ...]:
        return tuple(map(_group, self._hands))

    def answer(self, question: Question) -> int:
        return question.answer([hand.values[die] for hand in self._hands for die in hand.kept])

    def to_json(self) -> dict[str, Any]:
        return {
            "total": self.total,
            "expression": self.expression,
            "reading": self.reading,
            "warnings": list(self.warnings),
            "comment": self.comment,
            "is_comparison": self.is_comparison,
            "faces": list(self.faces),
            "groups": [group.to_json() for group in self.groups],
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Roll) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash((self.expression, self.faces))

    def __repr__(self) -> str:
        return f"<Roll {self.expression} {list(self.faces)} = {self.total}>"


def _faces(hand: Hand) -> list[int]:
    if hand.plan.die is TENS_AND_UNITS:
        return [digit for face in hand.faces for digit in divmod(face, 10)]
    return hand.faces


def _group(hand: Hand) -> DiceGroup:
    plan = hand.plan
    kept, exploded, absorbed = set(hand.kept), set(hand.exploded), set(hand.absorbed)
    dice = tuple(
        RolledDie(
            sides=plan.die.sides,
            face=face,
            value=hand.values[die],
            kept=die in kept,
            extra=die >= plan.count,
            exploded=die in exploded,
        )
        for die, face in enumerate(hand.faces)
        if die not in absorbed
    )
    return DiceGroup(plan_notation(plan), plan.label, dice)
