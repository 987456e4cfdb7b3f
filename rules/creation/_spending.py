"""Spreading a budget: whether a spread is legal, and rolling one."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate

from rules.creation._deadline import Deadline
from rules.creation._market import Market
from rules.creation._prompts import SpendItem
from rules.dice import DiceSource
from rules.errors import RulesError


def checked_spread(market: Market, answer: Mapping[str, int], override: bool) -> dict[str, int]:
    """The amounts above 0, if the answer is legal. An override need only name real amounts."""
    items = market.items
    if unknown := sorted(answer.keys() - {item.key for item in items}):
        raise RulesError(f"“{unknown[0]}” is not on offer here.")
    spread = {item.key: answer.get(item.key, item.minimum) for item in items}
    for item in items:
        if type(spread[item.key]) is not int or spread[item.key] not in item.costs:
            raise RulesError(f"{item.label} can take {_allowed(item)}, not {spread[item.key]}.")
    if not override:
        _check_choices(market, spread)
        _check_budget(market, spread)
    return {key: amount for key, amount in spread.items() if amount}


def rolled_spread(market: Market, dice: DiceSource, wanted: Collection[str]) -> dict[str, int]:
    """The amounts above 0 of a rolled spread. Only what a minimum forces on it can be illegal."""
    spread = _roll_spread(market, dice, wanted)
    if market.rule.minimum or market.rule.pattern or spent(market, spread) > market.budget:
        return checked_spread(market, spread, override=False)
    return {key: amount for key, amount in spread.items() if amount}


def spent(market: Market, spread: Mapping[str, int]) -> int:
    """The cost of the spread, less its refunds."""
    return sum([item.costs[spread.get(item.key, 0)] for item in market.items])


def refunded(market: Market, spread: Mapping[str, int]) -> int:
    return -sum(min(0, item.costs[spread.get(item.key, 0)]) for item in market.items)


def _roll_spread(market: Market, dice: DiceSource, wanted: Collection[str]) -> dict[str, int]:
    """A legal spread, which raises the `wanted` items first."""
    if market.rule.pattern:
        return _roll_pattern(market, dice, wanted)
    budget = market.budget
    if not market.must_spend_all:
        budget = budget * market.rule.rolled_percent // 100
    minimums = {item.key: min(item.costs) for item in market.items}
    return _filled(market, minimums, budget, dice, wanted)


def aimed_spread(
    market: Market, dice: DiceSource, goals: Mapping[str, int], budget: int
) -> dict[str, int]:
    """A legal spread that reaches what `goals` it can. The dice then go on as far as `budget`."""
    if market.rule.pattern:
        return _roll_pattern(market, dice, goals)
    spread = {item.key: min(item.costs) for item in market.items}
    while short := [
        item.key
        for item in _affordable(market, spread, market.budget - spent(market, spread), 0)
        if spread[item.key] < goals.get(item.key, 0)
    ]:
        spread[short[dice.roll(len(short)) - 1]] += 1
    return _filled(market, spread, budget, dice, ())


def _filled(
    market: Market, spread: dict[str, int], budget: int, dice: DiceSource, wanted: Collection[str]
) -> dict[str, int]:
    refunds = dice.roll(market.refund_limit + 1) - 1 if market.refund_limit else 0
    left = budget - spent(market, spread)
    refunds_left = refunds - refunded(market, spread) if refunds else 0
    # Favouring what a character already knows makes specialists, as players do.
    weights = {i.key: 1 + max(0, i.current) + spread[i.key] - min(i.costs) for i in market.items}
    deadline = Deadline()
    while affordable := _affordable(market, spread, left, refunds_left):
        deadline.check()
        if wanted:
            affordable = [item for item in affordable if item.key in wanted] or affordable
        highs = list(accumulate([weights[item.key] for item in affordable]))
        item = affordable[bisect_left(highs, dice.roll(highs[-1]))]
        before, after = item.costs[spread[item.key]], item.costs[spread[item.key] + 1]
        left -= after - before
        refunds_left += min(0, after) - min(0, before) if refunds else 0
        spread[item.key] += 1
        weights[item.key] += 1
    return spread


def _roll_pattern(market: Market, dice: DiceSource, wanted: Collection[str]) -> dict[str, int]:
    rule = market.rule
    spread: dict[str, int] = {}
    for amount in sorted(rule.pattern, reverse=True):
        keys = [
            item.key
            for item in market.items
            if amount in item.costs and item.key not in spread and _is_open(item, spread)
        ]
        if not keys:
            raise RulesError(f"Too few {rule.over} have room for {_shape(rule.pattern)}.")
        keys = [key for key in keys if key in wanted] or keys
        spread[keys[dice.roll(len(keys)) - 1]] = amount
    return spread


def _check_choices(market: Market, spread: Mapping[str, int]) -> None:
    rule = market.rule
    bought = {item.key: item for item in market.items if spread[item.key]}
    for item in bought.values():
        if item.closed:
            raise RulesError(f"{item.label} is closed. {item.closed}")
        for other in item.excludes:
            if other in bought:
                raise RulesError(f"{item.label} cannot go with {bought[other].label}.")
    if rule.most and len(bought) > rule.most:
        raise RulesError(f"Choose at most {rule.most}. You chose {len(bought)}.")
    amounts = [spread[key] for key in bought]
    if rule.pattern and sorted(amounts) != sorted(rule.pattern):
        wanted, got = _shape(rule.pattern), _shape(amounts)
        raise RulesError(f"This needs {wanted}. You chose {got or 'nothing'}.")


def _check_budget(market: Market, spread: Mapping[str, int]) -> None:
    budget, unit = market.budget, market.rule.unit
    if (refunds := refunded(market, spread)) > market.refund_limit:
        raise RulesError(f"That refunds {refunds} {unit}, and the limit is {market.refund_limit}.")
    left = budget - spent(market, spread)
    if left < 0:
        raise RulesError(f"That is {-left} over the budget of {budget} {unit}.")
    if market.must_spend_all and not market.rule.pattern and _affordable(market, spread, left, 0):
        raise RulesError(f"You have {left} of {budget} {unit} still to spend.")


def _affordable(
    market: Market, spread: Mapping[str, int], left: int, refunds_left: int
) -> list[SpendItem]:
    """The items that could be raised by one."""
    most = market.rule.most
    is_full = most is not None and sum(map(bool, spread.values())) >= most
    return [
        item
        for item in market.items
        if (amount := spread[item.key]) + 1 in (costs := item.costs)
        and -refunds_left <= costs[amount + 1] - costs[amount] <= left
        and (amount or not is_full)
        and not item.closed
        and (not item.excludes or _is_open(item, spread))
    ]


def _is_open(item: SpendItem, spread: Mapping[str, int]) -> bool:
    return not item.closed and not any(map(spread.get, item.excludes))


def _allowed(item: SpendItem) -> str:
    if len(item.costs) > item.maximum - item.minimum:
        return f"{item.minimum} to {item.maximum}"
    return " or ".join(map(str, item.costs))


def _shape(amounts: Sequence[int]) -> str:
    distinct = sorted(set(amounts), reverse=True)
    return ", ".join(f"{amounts.count(amount)} at +{amount}" for amount in distinct)
