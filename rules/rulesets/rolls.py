"""Rolls too involved for one formula, because what follows depends on the first total."""

from collections import defaultdict

from pydantic import Field

from rules.dice import FormulaText, formula
from rules.errors import RulesError
from rules.rulesets.base import Frozen, ShortText


class Conversion(Frozen):
    total: int
    becomes: FormulaText


class NamedRoll(Frozen):
    """Rolls `dice`, converts the total if it is listed, and holds the result within range."""

    name: ShortText
    dice: FormulaText
    convert: tuple[Conversion, ...] = Field(default=(), max_length=100)
    minimum: int | None = None
    maximum: int | None = None

    def converted(self, total: int) -> int | str:
        return next((row.becomes for row in self.convert if row.total == total), total)

    def held(self, result: int) -> int:
        if self.minimum is not None:
            result = max(result, self.minimum)
        return result if self.maximum is None else min(result, self.maximum)

    def odds(self) -> dict[int, float]:
        """The exact chance of each result."""
        chances: dict[int, float] = defaultdict(float)
        for total, chance in _exact_odds(self.dice).items():
            for result, share in _exact_odds(self.converted(total)).items():
                chances[self.held(result)] += chance * share
        return dict(sorted(chances.items()))


def _exact_odds(amount: int | str) -> dict[int, float]:
    if isinstance(amount, int):
        return {amount: 1}
    odds = formula(amount).odds()
    if not odds.exact:
        raise RulesError(f"“{amount}” has too many results for exact odds.")
    return dict(odds.probabilities)
