"""The odds of one pool of dice, by the cheapest method that its modifiers allow."""

import math
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, takewhile
from operator import itemgetter

from rules.dice._modifiers import ADDING_DICE, SELECTIONS, Rule
from rules.dice._plan import Plan
from rules.dice._probability.budget import TooMuchWork
from rules.dice._probability.distributions import mapped, mixed
from rules.dice._probability.single_die import SingleDie
from rules.dice._probability.tallies import Summary, Tally, Total, Values

_MOST_RANKED_DICE = 1_000  # The ways to choose among many more overflow a float.


def pool_chances(plan: Plan, tally: Tally[Summary]) -> dict[Summary, float]:
    die = SingleDie(plan.die, tally.budget)
    before = list(takewhile(lambda rule: rule.action not in SELECTIONS, plan.steps))
    rest = plan.steps[len(before) :]
    if not rest:
        return tally.repeat(die.follow(die.fresh, before, tally), plan.count)

    selections = list(takewhile(lambda rule: rule.action in SELECTIONS, rest))
    after = rest[len(selections) :]
    count_varies = any(rule.action in ADDING_DICE for rule in before)
    if count_varies or any(rule.action in SELECTIONS for rule in after):
        return _by_listing_hands(die, plan.count, before, rest, tally)

    ranks = range(plan.count)
    for selection in selections:
        ranks = ranks[selection.kept]
    values = die.follow(die.fresh, before, Total(tally.budget))
    worth = {value: die.follow({value: 1.0}, after, tally) for value in values}
    return _by_rank(values, worth, plan.count, ranks, tally)


def _by_rank(
    values: dict[int, float],
    worth: dict[int, dict[Summary, float]],
    count: int,
    ranks: range,
    tally: Tally[Summary],
) -> dict[Summary, float]:
    """Tally the dice at these `ranks`, counted from the lowest, out of `count` alike.

    Go through the values in order, deciding how many of the dice still unplaced show each.
    Only the number placed and their tally matter, and nothing does once `ranks` are filled.
    """
    if not ranks:
        return {tally.empty: 1.0}
    if count > _MOST_RANKED_DICE:
        raise TooMuchWork
    from_the_top = count - ranks.start < ranks.stop
    if from_the_top:
        ranks = range(count - ranks.stop, count - ranks.start)
    order = sorted(values, reverse=from_the_top)
    chance_left = list(accumulate(values[value] for value in reversed(order)))

    finished = []
    by_placed = {0: {tally.empty: 1.0}}
    for value in order:
        share = values[value] / chance_left.pop() if values[value] else 0.0
        copies = list(
            accumulate([worth[value]] * len(ranks), tally.merge, initial={tally.empty: 1.0})
        )
        arrivals: dict[int, list[tuple[dict[Summary, float], float]]] = {}
        for placed, so_far in by_placed.items():
            tally.budget.spend(15 * (count - placed) + 100)
            chances = _how_many_show(count - placed, share, enough=ranks.stop - placed)
            for reached, chance in enumerate(chances, start=placed):
                if chance:
                    kept = max(0, reached - max(placed, ranks.start))
                    merged = tally.merge(so_far, copies[kept])
                    arrivals.setdefault(reached, []).append((merged, chance))
        finished += arrivals.pop(ranks.stop, [])
        by_placed = {placed: mixed(parts, tally.budget) for placed, parts in arrivals.items()}
    return mixed(finished, tally.budget)


def _how_many_show(dice: int, share: float, enough: int) -> list[float]:
    """The chances that 0, 1, 2… dice show a value, ending with that of `enough` or more."""
    ways = 1.0
    chances = []
    for showing in range(dice + 1):
        chances.append(ways * share**showing * (1 - share) ** (dice - showing))
        ways *= (dice - showing) / (showing + 1)
    return [*chances[:enough], math.fsum(chances[enough:])]


def _by_listing_hands(
    die: SingleDie, count: int, before: Sequence[Rule], rest: Sequence[Rule], tally: Tally[Summary]
) -> dict[Summary, float]:
    """Follow every distinct hand through the modifiers. It always works, but grows quickly."""
    budget = tally.budget
    keepable = Values(budget, selection=rest[0])
    hands = keepable.repeat(die.follow(die.fresh, before, keepable), count)
    for rule in rest:
        if rule.action in SELECTIONS:
            hands = mapped(hands, itemgetter(rule.kept), budget)
        else:
            hands = _each_die_followed(hands, die, rule, Values(budget))
    return mapped(hands, tally.of_all, budget)


def _each_die_followed(
    hands: dict[tuple[int, ...], float], die: SingleDie, rule: Rule, tally: Values
) -> dict[tuple[int, ...], float]:
    shown = {value for hand in hands for value in hand}
    becomes = {value: die.follow({value: 1.0}, [rule], tally) for value in shown}
    nothing: dict[tuple[int, ...], float] = {(): 1.0}
    return mixed(
        (
            (reduce(tally.merge, (becomes[value] for value in hand), nothing), chance)
            for hand, chance in hands.items()
        ),
        tally.budget,
    )
