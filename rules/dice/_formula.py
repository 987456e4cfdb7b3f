"""An expression that has been read and checked, ready to be used many times."""

import math
from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from rules.dice._cache import cache_by_length
from rules.dice._evaluator import Evaluation, evaluator
from rules.dice._names import Names
from rules.dice._odds import Odds
from rules.dice._operators import Exact, bounded
from rules.dice._parser import Dialect, parse
from rules.dice._printing import notation
from rules.dice._probability.budget import Budget, TooMuchWork, sample
from rules.dice._probability.expressions import Analysis
from rules.dice._reading import reading
from rules.dice._review import review
from rules.dice._roll import Reviewed, Roll
from rules.dice._sources import DiceSource, drawing_from
from rules.dice._syntax import Inspection, Name, Node, Pool, is_comparison, walk


class Formula:
    """Get one from `formula` or `expression`. It never changes, so threads can share it."""

    def __init__(self, text: str, dialect: Dialect) -> None:
        parsed = parse(text, dialect)
        self._text = text
        self._reviewed = Reviewed(parsed, review(parsed))
        self._evaluate = evaluator(parsed.root)
        nodes = list(walk(parsed.root))
        self._inspected = frozenset(node.roll for node in nodes if isinstance(node, Inspection))
        self._names = self._inspected | {node.name for node in nodes if isinstance(node, Name)}
        self.ordered_names = tuple(sorted(self._names))
        self._has_dice = any(isinstance(node, Pool) for node in nodes)

    @property
    def text(self) -> str:
        return self._text

    @property
    def tree(self) -> Node:
        """For the rest of `rules`. Its shape may change in any release."""
        return self._reviewed.parsed.root

    @property
    def standard_text(self) -> str:
        """The same meaning in the standard spelling, without the comment."""
        return notation(self.tree)

    @property
    def names(self) -> frozenset[str]:
        return self._names

    @property
    def inspected_rolls(self) -> frozenset[str]:
        """The names given to `highest`, `lowest` and `count`."""
        return self._inspected

    @property
    def has_dice(self) -> bool:
        return self._has_dice

    def value(self, names: Names | None = None) -> Fraction:
        """Work out a formula that rolls no dice, without rounding."""
        return Fraction(self.number({} if names is None else names))

    def number(self, names: Names) -> Exact:
        """Like `value`, but a whole result is an `int`."""
        return bounded(self._evaluate(Evaluation(names)))

    def roll(self, names: Names, source: DiceSource) -> Roll:
        evaluation = Evaluation(names, drawing_from(source))
        return Roll(math.floor(self._evaluate(evaluation)), self._reviewed, evaluation)

    def odds(self, names: Names | None = None) -> Odds:
        """Exact odds if they take about a second or less, and otherwise an estimate."""
        known = {} if names is None else names
        parsed, warnings = self._reviewed
        analysis = Analysis(known, Budget())
        try:
            chances, samples = analysis.totals(parsed.root), 0
        except TooMuchWork:
            chances, samples = sample(lambda source: self.roll(known, source).total)
            warnings += (f"These odds are an estimate from {samples:,} rolls.",)
        return Odds(
            probabilities={total: chances[total] for total in sorted(chances) if chances[total]},
            expression=parsed.expression,
            reading=reading(parsed.root, analysis.looked_up),
            warnings=warnings,
            is_comparison=is_comparison(parsed.root),
            samples=samples,
        )

    def __repr__(self) -> str:
        return f"<Formula {self._text}>"


@cache_by_length(150_000)  # room for the largest system, which must not be parsed again mid-check
def formula(text: str) -> Formula:
    """Read a ruleset's formula, where a bare word is a name and only `#` starts a comment."""
    return Formula(text, Dialect.RULESET)


@cache_by_length(30_000)
def expression(text: str) -> Formula:
    """Read what a player typed, where names start with `@` and stray words are a comment."""
    return Formula(text, Dialect.DICE_BOX)


def _number_as_text(value: object) -> object:
    return str(value) if type(value) in (int, float) else value


def _readable(text: str) -> str:
    return formula(text).text


FormulaText = Annotated[str, BeforeValidator(_number_as_text), AfterValidator(_readable)]
"""A pydantic field that holds a formula as text. A plain number is accepted too."""
