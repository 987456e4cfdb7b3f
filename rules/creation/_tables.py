"""Which rows of a table a life can take, and how dice choose among them."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import accumulate
from typing import Any

from rules.creation._keywords import appeal
from rules.creation._life import KEYWORDS_STEP, Life, replay
from rules.creation._prompts import Offer, Offers
from rules.creation._scope import Scope
from rules.dice import DiceSource
from rules.rulesets import Ruleset
from rules.rulesets.lifepath import Option, PickRule, RecordText, RollRule, Rule, TextRule

Sway = Callable[[Scope, PickRule | RollRule, Mapping[str, Option]], Mapping[str, Option]]
"""Narrows the options that the dice choose among."""

_KEYWORDS = TextRule(
    kind="text",
    stage="Keywords",
    title="Who do you have in mind?",
    help="Type a few words, such as a trade, a skill or a people. The dice do the rest.",
    suggestion="anyone",
    story="Began as an idea: {choice}.",
)


def step_rule(scope: Scope, key: str) -> Rule:
    """The step as the life's method has it: a determined life picks where others roll."""
    if key == KEYWORDS_STEP:
        return _KEYWORDS
    rule = scope.rule(key)
    if (
        rule.kind == "roll"
        and not rule.fixed
        and scope.method.kind == "determined"
        and _open_weights(scope, shown_options(scope, rule))
    ):
        return PickRule(
            kind="pick",
            table=rule.table,
            once=rule.once,
            stage=rule.label,
            title="Choose, or leave it to the dice.",
            story=rule.story or "{choice}.",
        )
    return rule


class OfferedOption(Option):
    like: str | None = None


def offered(rule: PickRule, offers: Offers) -> tuple[Offer, ...]:
    return getattr(offers, rule.offered) if rule.offered else ()


def _as_option(scope: Scope, table: str, offer: Offer) -> OfferedOption:
    """What tells of the row's own place is kept only for an offer of the same name."""
    row = scope.ruleset.table(table).get(offer.like or "") or Option(name="")
    fields: dict[str, Any] = vars(row) | {
        "description": offer.description,
        "values": {**row.values, **offer.values},
    }
    if row.name != offer.name:
        origin = RecordText(name=f"{{{table}}}", detail="Birthplace")
        fields |= {"name": offer.name, "tags": offer.tags, "story": "", "keywords": (), "weight": 1}
        fields["records"] = dict.fromkeys(row.records, origin)
    return OfferedOption.model_construct(**fields, like=offer.like)


def pick_options(scope: Scope, rule: PickRule, offers: Offers) -> dict[str, Option]:
    """The campaign's offers if there are any, and otherwise the table's rows."""
    return {
        offer.ref: _as_option(scope, rule.table, offer) for offer in offered(rule, offers)
    } or shown_options(scope, rule)


def shown_options(scope: Scope, rule: PickRule | RollRule) -> dict[str, Option]:
    evaluate = scope.evaluate
    shown = {
        key: option
        for key, option in scope.ruleset.table(rule.table).items()
        if (when := option.when) is None or evaluate(when)
    }
    if rule.once:
        took = f"took.{rule.table}."
        for counter, times in scope.life.counters.items():
            if times and counter.startswith(took):
                shown.pop(counter.removeprefix(took), None)
    return shown


def closed_reason(scope: Scope, option: Option) -> str:
    """Why the option cannot be taken, or an empty string."""
    return scope.unmet(option.requires) if option.requires else ""


def favoured(
    scope: Scope, rule: PickRule | RollRule, options: Mapping[str, Option]
) -> Mapping[str, Option]:
    """The open options that best fit the life's keywords, or all if none fit.

    An option is favoured only until it is taken, so that a life cannot dwell on it for ever.
    """
    if not scope.life.keywords or (rule.kind == "roll" and rule.fixed):
        return options
    appeals = {
        key: appeal(scope, option)
        for key, option in options.items()
        if not (scope.life.counters.get(f"took.{rule.table}.{key}") or closed_reason(scope, option))
    }
    best = max(appeals.values(), default=0)
    return {key: options[key] for key in appeals if appeals[key] == best} if best else options


def roll_option(
    scope: Scope, options: Mapping[str, Option], dice: DiceSource
) -> tuple[str, int, int] | None:
    """Roll among the open options by weight: the key, the face, and the sides of the die."""
    weights = _open_weights(scope, options)
    if not weights:
        return None
    highs = list(accumulate(weights.values()))
    face = dice.roll(highs[-1])
    return list(weights)[bisect_left(highs, face)], face, highs[-1]


def table_odds(ruleset: Ruleset, table: str, life: Life | None = None) -> dict[str, Fraction]:
    """The exact chance of each open option of a table or characteristic, by its weight."""
    scope = Scope(ruleset, life or replay(ruleset, ()))
    rule = RollRule.model_construct(kind="roll", label=table, table=table)
    weights = _open_weights(scope, shown_options(scope, rule))
    total = sum(weights.values())
    return {key: Fraction(weight, total) for key, weight in weights.items()}


def _open_weights(scope: Scope, options: Mapping[str, Option]) -> dict[str, int]:
    """Options of weight 0 come up only as a last resort."""
    weights = {
        key: weight if (weight := option.weight) == 1 else max(0, scope.evaluate(weight))
        for key, option in options.items()
        if not (option.requires and scope.unmet(option.requires))
    }
    return weights if any(weights.values()) else dict.fromkeys(weights, 1)
