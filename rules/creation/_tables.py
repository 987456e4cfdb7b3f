"""Which rows of a table a life can take, and how dice choose among them."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate

from rules.creation._life import Throw
from rules.creation._prompts import Offer, Offers
from rules.creation._scope import Scope
from rules.dice import DiceSource
from rules.rulesets.lifepath import Option, PickRule, RollRule


def offered(rule: PickRule, offers: Offers) -> tuple[Offer, ...]:
    return offers.homeworlds if rule.offered == "homeworlds" else ()


def pick_options(scope: Scope, rule: PickRule, offers: Offers) -> dict[str, Option]:
    """The campaign's offers if there are any, and otherwise the table's rows."""
    return {
        offer.ref: Option(name=offer.name, description=offer.description, tags=offer.tags)
        for offer in offered(rule, offers)
    } or shown_options(scope, rule)


def shown_options(scope: Scope, rule: PickRule | RollRule) -> dict[str, Option]:
    return {
        key: option
        for key, option in scope.ruleset.lifepath.tables[rule.table].items()
        if (option.when is None or scope.evaluate(option.when))
        and not (rule.once and scope.life.counters.get(f"took.{rule.table}.{key}"))
    }


def closed_reason(scope: Scope, option: Option) -> str:
    """Why the option cannot be taken, or an empty string."""
    return " ".join(need.reason for need in option.requires if not scope.evaluate(need.test))


def roll_option(
    scope: Scope, options: Mapping[str, Option], dice: DiceSource, label: str
) -> tuple[str, Throw] | None:
    """Roll among the open options by weight. Those of weight 0 come up only as a last resort."""
    keys = [key for key, option in options.items() if not closed_reason(scope, option)]
    if not keys:
        return None
    weights = [max(0, scope.evaluate(options[key].weight)) for key in keys]
    highs = list(accumulate(weights if any(weights) else [1] * len(keys)))
    sides = highs[-1]
    face = dice.roll(sides)
    throw = Throw(label=label, expression=f"1d{sides}", faces=(face,), sides=sides, total=face)
    return keys[bisect_left(highs, face)], throw
