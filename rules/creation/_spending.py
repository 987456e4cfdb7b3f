"""Spreading a budget: what is on sale, whether a spread is legal, and rolling one."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate

from rules.creation._prompts import SpendItem
from rules.creation._scope import Scope
from rules.dice import DiceSource
from rules.errors import RulesError
from rules.rulesets.lifepath import SpendRule
from rules.sheets.values import evaluate


def spend_items(scope: Scope, rule: SpendRule) -> tuple[SpendItem, ...]:
    """The items on sale, in the ruleset's order. Those already at their cap are left out."""
    keys = _keys_on_sale(scope, rule)
    ratings = scope.life.sheet.group(rule.over)
    amounts = sorted({0, *rule.pattern}) if rule.pattern else range(rule.minimum, rule.maximum + 1)
    items = []
    for key, content in scope.ruleset.group(rule.over).items():
        if key not in keys:
            continue
        current = ratings.get(key, 0)
        _, cap = scope.limits(rule.over, key)
        costs = {n: _cost(rule.cost, n) for n in amounts if cap is None or current + n <= cap}
        if any(costs):
            items.append(SpendItem(key, content.name, content.description, current, costs))
    return tuple(items)


def checked_spread(
    rule: SpendRule, items: Sequence[SpendItem], answer: Mapping[str, int]
) -> dict[str, int]:
    """The amounts above 0, if the answer is legal."""
    if unknown := sorted(answer.keys() - {item.key for item in items}):
        raise RulesError(f"“{unknown[0]}” is not on offer here.")
    spread = {item.key: answer.get(item.key, item.minimum) for item in items}
    for item in items:
        if type(spread[item.key]) is not int or spread[item.key] not in item.costs:
            raise RulesError(f"{item.label} can take {_allowed(item)}, not {spread[item.key]}.")

    bought = {key: amount for key, amount in spread.items() if amount}
    if rule.pattern and sorted(bought.values()) != sorted(rule.pattern):
        wanted, got = (_shape(amounts) for amounts in (rule.pattern, list(bought.values())))
        raise RulesError(f"This needs {wanted}. You chose {got or 'nothing'}.")
    left = _left(rule, items, spread)
    if left < 0:
        raise RulesError(f"That is {-left} over the budget of {rule.budget} {rule.unit}.")
    if not rule.pattern and _affordable(items, spread, left):
        raise RulesError(f"You have {left} of {rule.budget} {rule.unit} still to spend.")
    return bought


def roll_spread(rule: SpendRule, items: Sequence[SpendItem], dice: DiceSource) -> dict[str, int]:
    if rule.pattern:
        return _roll_pattern(rule, items, dice)
    spread = {item.key: item.minimum for item in items}
    while affordable := _affordable(items, spread, _left(rule, items, spread)):
        # Favouring what a character already knows makes specialists, as players do.
        weights = (
            1 + max(0, item.current) + spread[item.key] - item.minimum for item in affordable
        )
        highs = list(accumulate(weights))
        spread[affordable[bisect_left(highs, dice.roll(highs[-1]))].key] += 1
    return spread


def _roll_pattern(rule: SpendRule, items: Sequence[SpendItem], dice: DiceSource) -> dict[str, int]:
    spread: dict[str, int] = {}
    for amount in sorted(rule.pattern, reverse=True):
        keys = [item.key for item in items if amount in item.costs and item.key not in spread]
        if not keys:
            raise RulesError(f"Too few {rule.over} have room for {_shape(rule.pattern)}.")
        spread[keys[dice.roll(len(keys)) - 1]] = amount
    return spread


def _keys_on_sale(scope: Scope, rule: SpendRule) -> set[str]:
    if not (rule.keys or rule.opened_by):
        return set(scope.ruleset.group(rule.over))
    keys = set(rule.keys)
    for table in rule.opened_by:
        if option := scope.current_option(table):
            keys.update(scope.ruleset.lifepath.skills_opened(option))
    return keys


@lru_cache(maxsize=4096)
def _cost(cost: str, amount: int) -> int:
    return evaluate(cost, lambda _: amount)


def _left(rule: SpendRule, items: Sequence[SpendItem], spread: Mapping[str, int]) -> int:
    return rule.budget - sum(item.costs[spread[item.key]] for item in items)


def _affordable(
    items: Sequence[SpendItem], spread: Mapping[str, int], left: int
) -> list[SpendItem]:
    """The items that what is left could raise by one."""
    return [
        item
        for item in items
        if (amount := spread[item.key]) + 1 in item.costs
        and item.costs[amount + 1] - item.costs[amount] <= left
    ]


def _allowed(item: SpendItem) -> str:
    if len(item.costs) > item.maximum - item.minimum:
        return f"{item.minimum} to {item.maximum}"
    return " or ".join(map(str, item.costs))


def _shape(amounts: Sequence[int]) -> str:
    distinct = sorted(set(amounts), reverse=True)
    return ", ".join(f"{amounts.count(amount)} at +{amount}" for amount in distinct)
