"""Follows one die through the modifiers that treat every die alike: all but keeps and drops."""

from collections import Counter
from collections.abc import Sequence

from rules.dice._die import Die
from rules.dice._modifiers import ADDING_DICE, CLAMPS, REROLLS, Action, Rule
from rules.dice._plan import waves
from rules.dice._probability.budget import Budget
from rules.dice._probability.distributions import NEGLIGIBLE, added, mapped, mixed
from rules.dice._probability.tallies import Summary, Tally, Total

DieChances = dict[int, float]


class SingleDie:
    def __init__(self, die: Die, budget: Budget) -> None:
        budget.spend(10 * len(die.faces))
        self._budget = budget
        self.fresh = {face: times / len(die.faces) for face, times in Counter(die.faces).items()}

    def follow(
        self, values: DieChances, rules: Sequence[Rule], tally: Tally[Summary]
    ) -> dict[Summary, float]:
        """Tally a die that starts with these values, together with every die that it adds."""
        if not rules or not values:
            return mapped(values, tally.of, self._budget)
        rule, later = rules[0], rules[1:]
        if rule.action not in ADDING_DICE:
            return self.follow(self._changed(values, rule), later, tally)
        penalty = 1 if rule.action is Action.PENETRATE else 0
        again, stop = (
            self.follow({face - penalty: chance for face, chance in part.items()}, later, tally)
            for part in self._split(self.fresh, rule)
        )
        exploding, calm = (self.follow(part, later, tally) for part in self._split(values, rule))
        exploded = tally.merge(exploding, self._run(again, stop, rule, tally))
        return mixed([(calm, 1), (exploded, 1)], self._budget)

    def _changed(self, values: DieChances, rule: Rule) -> DieChances:
        budget = self._budget
        if rule.action in CLAMPS:
            return mapped(values, rule.clamp, budget)
        matching, others = self._split(values, rule)
        again, stop = self._split(self.fresh, rule)
        if rule.action not in REROLLS:
            compounded = added(matching, self._run(again, stop, rule, Total(budget)), budget)
            return mixed([(others, 1), (compounded, 1)], budget)
        if not matching:
            return others
        share = sum(again.values())
        reaches_wave = [sum(matching.values()) * share**wave for wave in range(waves(rule))]
        return mixed([(others, 1), (stop, sum(reaches_wave)), (again, reaches_wave[-1])], budget)

    def _run(
        self,
        again: dict[Summary, float],
        stop: dict[Summary, float],
        rule: Rule,
        tally: Tally[Summary],
    ) -> dict[Summary, float]:
        """Tally the dice that follow an explosion: any number of `again`, then one `stop`."""
        endings = []
        going = {tally.empty: 1.0}
        for _ in range(waves(rule)):
            endings.append((tally.merge(going, stop), 1.0))
            going = tally.merge(going, again)
            if sum(going.values()) < NEGLIGIBLE:
                break
        else:
            endings.append((going, 1.0))
        return mixed(endings, self._budget)

    def _split(self, values: DieChances, rule: Rule) -> tuple[DieChances, DieChances]:
        self._budget.spend(200 + 10 * len(values))
        matches = rule.matches
        matching = {value: chance for value, chance in values.items() if matches(value)}
        others = {value: chance for value, chance in values.items() if value not in matching}
        return matching, others
