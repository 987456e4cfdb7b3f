"""The figures behind the rules lab, and behind the charts of a house system."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from math import ceil

import rules
from campaigns.patience import Patience
from play.charts import LineChart, likely_totals
from rules.dice import Odds
from rules.resolution import Chances, OpposedChances, opposed_chances
from rules.rulesets import Ruleset
from rules.sheets import Sheet, check_inputs, skill_level

MEASURES = {"exactly": "Exactly", "at_least": "At least", "at_most": "At most"}
RANKS = range(9)
_MOST_POINTS = 150


def curves(distributions: list[Odds], measure: str) -> list[dict[int, float]]:
    """Each distribution's chance of exactly, at least or at most each total worth drawing."""
    totals = sorted({total for odds in distributions for total in _worth_drawing(odds)})
    if totals and totals[-1] - totals[0] < _MOST_POINTS:
        totals = list(range(totals[0], totals[-1] + 1))
    return [_curve(odds, measure, totals) for odds in distributions]


def _worth_drawing(odds: Odds) -> list[int]:
    totals = list(odds.probabilities)
    if len(totals) > _MOST_POINTS or min(odds.probabilities.values()) < 1e-8:
        totals = likely_totals(odds)
    return totals[:: len(totals) // _MOST_POINTS + 1]


def _curve(odds: Odds, measure: str, totals: list[int]) -> dict[int, float]:
    if measure == "exactly":
        return {total: odds.probabilities.get(total, 0.0) for total in totals}
    possible, below = list(odds.probabilities), [0.0, *accumulate(odds.probabilities.values())]
    if measure == "at_most":
        return {total: below[bisect_right(possible, total)] for total in totals}
    return {total: max(0.0, 1 - below[bisect_left(possible, total)]) for total in totals}


@dataclass(frozen=True)
class Yardstick:
    """An unhurt character with every attribute alike, who tries one skill at each rank."""

    attribute: int
    modifier: int = 0

    @classmethod
    def average_in(cls, ruleset: Ruleset) -> "Yardstick":
        """A little below the middle of the range, where ordinary people are."""
        first = next(iter(ruleset.attributes.values()), None)
        return cls((first.minimum + first.maximum - 1) // 2 if first else 0)

    def chances_by_rank(
        self, ruleset: Ruleset, patience: Patience, ranks: Iterable[int] = RANKS
    ) -> dict[int, Chances]:
        found = {rank: patience.allows(partial(self._chances, ruleset, rank)) for rank in ranks}
        return {rank: chances for rank, chances in found.items() if chances}

    def level(self, ruleset: Ruleset, rank: int) -> int:
        skill = next(iter(ruleset.skills), None)
        return skill_level(ruleset, self._sheet(ruleset, rank), skill) if skill else rank

    def _sheet(self, ruleset: Ruleset, rank: int) -> Sheet:
        return Sheet(
            attributes=dict.fromkeys(ruleset.attributes, self.attribute),
            skills=dict.fromkeys(list(ruleset.skills)[:1], rank),
        )

    def _chances(self, ruleset: Ruleset, rank: int) -> Chances:
        if not ruleset.attributes:
            return rules.chances(ruleset.system_in_use, {"rank": rank, "modifier": self.modifier})
        skill = next(iter(ruleset.skills), None)
        attribute = None if skill else next(iter(ruleset.attributes))
        sheet = self._sheet(ruleset, rank)
        inputs = check_inputs(
            ruleset, sheet, skill=skill, attribute=attribute, modifier=self.modifier
        )
        return rules.chances(ruleset.system_in_use, inputs)


def ranks_of(ruleset: Ruleset) -> list[int]:
    """Evenly spaced, from untrained to the highest that a skill can have or start with."""
    if not ruleset.skills:
        return list(RANKS)
    highest = ruleset.skill_rules.maximum or ruleset.lifepath.skill_cap
    step = next((n for n in (1, 2, 5) if highest <= 15 * n), 10 * ceil(highest / 150))
    return sorted({*range(0, highest, step), highest})


def contests(by_rank: Mapping[int, Chances]) -> dict[int, list[OpposedChances]]:
    return {
        rank: [opposed_chances(ours, theirs) for theirs in by_rank.values()]
        for rank, ours in by_rank.items()
    }


def rank_charts(measured: list[tuple[str, dict[int, Chances]]]) -> list[LineChart]:
    """Chance and quality across the ranks, with a line for each named system."""
    chance = [(name, {n: c.success for n, c in ranks.items()}) for name, ranks in measured]
    quality = [
        (name, {n: c.mean_quality / c.success for n, c in ranks.items() if c.success})
        for name, ranks in measured
    ]
    charts = [
        LineChart.of("Chance of success", "Rank", chance),
        LineChart.of("Mean quality of a success", "Rank", quality, is_percent=False),
    ]
    return [chart for chart in charts if chart]
