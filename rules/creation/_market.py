"""What a spend has on sale, and how much there is to pay with."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rules.creation._life import POINTS_REFUNDED
from rules.creation._prompts import SpendItem
from rules.creation._scope import Scope
from rules.rulesets import Ruleset
from rules.rulesets.content import Rated
from rules.rulesets.lifepath import SpendRule
from rules.sheets.values import evaluate


@dataclass(frozen=True)
class Market:
    """`refund_limit` is the most that items of negative cost can add to the budget."""

    rule: SpendRule
    items: tuple[SpendItem, ...]
    budget: int
    refund_limit: int

    @property
    def must_spend_all(self) -> bool:
        return self.rule.paid_with is None


def market(scope: Scope, rule: SpendRule) -> Market:
    return Market(rule, _items(scope, rule), _budget(scope, rule), _refund_limit(scope, rule))


def _budget(scope: Scope, rule: SpendRule) -> int:
    limits = [] if rule.budget is None else [scope.evaluate(rule.budget)]
    if rule.paid_with:
        limits.append(scope.value("points.left" if rule.paid_with == "points" else "money"))
    return max(0, min(limits))


def _refund_limit(scope: Scope, rule: SpendRule) -> int:
    points = scope.method.points
    if points is None or rule.paid_with != "points":
        return 0
    return max(0, points.refund_cap - scope.life.counters.get(POINTS_REFUNDED, 0))


def _items(scope: Scope, rule: SpendRule) -> tuple[SpendItem, ...]:
    """In the ruleset's order. Those already at their cap are left out."""
    keys = _keys_on_sale(scope, rule)
    ratings = scope.life.sheet.group(rule.over)
    amounts = (
        tuple(sorted({0, *rule.pattern})) if rule.pattern else range(rule.minimum, rule.maximum + 1)
    )
    over, cost, is_priced = rule.over, rule.cost, rule.paid_with is not None
    excluded = _exclusions(scope.ruleset) if over == "advantages" else {}
    items = []
    for key, content in scope.ruleset.group(over).items():
        if key not in keys:
            continue
        current = ratings.get(key, 0)
        _, cap = scope.limits(over, key)
        unit = content.unit_cost if is_priced and isinstance(content, Rated) else 1
        costs = _costs(cost, amounts, unit, None if cap is None else cap - current)
        if any(costs):
            closed, excludes = scope.why_closed(over, key), excluded.get(key, ())
            items.append(
                SpendItem(key, content.name, content.description, current, costs, closed, excludes)
            )
    return tuple(items)


def _exclusions(ruleset: Ruleset) -> dict[str, tuple[str, ...]]:
    """`at_odds_with` for all the advantages in one pass."""
    rivals: dict[str, set[str]] = {}
    for key, advantage in ruleset.advantages.items():
        for other in advantage.excludes:
            rivals.setdefault(key, set()).add(other)
            rivals.setdefault(other, set()).add(key)
    order = list(ruleset.advantages).index
    return {key: tuple(sorted(others, key=order)) for key, others in rivals.items()}


def _keys_on_sale(scope: Scope, rule: SpendRule) -> set[str]:
    content = scope.ruleset.group(rule.over)
    if not (rule.keys or rule.opened_by or rule.tags):
        return set(content)
    keys = set(rule.keys)
    for table in rule.opened_by:
        if option := scope.current_option(table):
            keys.update(scope.ruleset.lifepath.skills_opened(option))
    for key, item in content.items() if rule.tags else ():
        if isinstance(item, Rated) and set(item.tags) & set(rule.tags):
            keys.add(key)
    return keys


@lru_cache(maxsize=1024)
def _costs(cost: str, amounts: Sequence[int], unit: int, room: int | None) -> dict[int, int]:
    """What each amount costs in all. Items share the result, so it must not be changed."""
    return {n: unit * _cost(cost, n) for n in amounts if room is None or n <= room}


def _cost(cost: str, amount: int) -> int:
    return evaluate(cost, lambda _: amount)
