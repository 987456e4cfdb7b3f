"""Turns a life's next decision into a prompt."""

from collections.abc import Iterator

from rules.creation._deadline import Deadline
from rules.creation._describing import describe_outcome
from rules.creation._life import Life
from rules.creation._market import market
from rules.creation._prompts import (
    NO_OFFERS,
    Chance,
    Offers,
    PickOption,
    PickPrompt,
    Prompt,
    SpendPrompt,
    TextPrompt,
)
from rules.creation._scope import DraftScope, Scope
from rules.creation._tables import closed_reason, offered, pick_options, step_rule
from rules.creation._walk import Walk
from rules.dice import SeededDice, formula
from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.rulesets.lifepath import CheckRule, DecisionRule, Option, PickRule, SpendRule

MAX_TEXT_LENGTH = 80


def next_prompt(ruleset: Ruleset, life: Life, offers: Offers = NO_OFFERS) -> Prompt | None:
    """The decision that the life waits for, or None once it is finished."""
    if life.finished:
        return None
    scope = Scope(ruleset, life)
    rule = next_decision(scope)
    heading = (life.agenda[0], rule.stage, scope.fill(rule.title), scope.fill(rule.help))
    if isinstance(rule, PickRule):
        return PickPrompt(*heading, tuple(_previews(scope, rule, offers)))
    if isinstance(rule, SpendRule):
        sale = market(scope, rule)
        return SpendPrompt(
            *heading,
            sale.budget,
            rule.unit,
            sale.items,
            rule.pattern,
            sale.must_spend_all,
            sale.refund_limit if any(min(each.costs.values()) < 0 for each in sale.items) else 0,
            rule.most,
        )
    return TextPrompt(*heading, MAX_TEXT_LENGTH)


def next_decision(scope: Scope) -> DecisionRule:
    if not scope.life.agenda:
        raise RulesError("This life is finished.")
    key = scope.life.agenda[0]
    rule = step_rule(scope, key)
    if rule.kind == "text" or rule.kind == "pick" or rule.kind == "spend":
        return rule
    raise RulesError(f"The step “{key}” is no longer a decision under these rules.")


def _previews(scope: Scope, rule: PickRule, offers: Offers) -> Iterator[PickOption]:
    deadline = Deadline()
    for key, option in pick_options(scope, rule, offers).items():
        deadline.check()
        yield _preview(scope, rule, offers, key, option)


def _preview(scope: Scope, rule: PickRule, offers: Offers, key: str, option: Option) -> PickOption:
    ruleset = scope.ruleset
    closed = closed_reason(scope, option)
    return PickOption(
        key=key,
        label=option.name,
        # The campaign's own text is never a template.
        description=option.description if offered(rule, offers) else scope.fill(option.description),
        grants=describe_outcome(scope, option),
        opens=tuple(ruleset.skill_or_power(s).name for s in ruleset.lifepath.skills_opened(option)),
        odds=None if closed else _first_check(scope, rule, offers, key, option),
        closed=closed,
        given=option.given,
    )


def _first_check(
    scope: Scope, rule: PickRule, offers: Offers, key: str, option: Option
) -> Chance | None:
    """The odds of the check that this option leads to, if no other dice could change them."""
    walk = Walk(DraftScope(scope.ruleset, scope.life), SeededDice("preview"))
    walk.schedule(*rule.then)
    walk.choose(rule.table, key, option, rule.offered if offered(rule, offers) else None)
    while not walk.thrower.throws and (upcoming := walk.upcoming()):
        if isinstance(upcoming, CheckRule):
            dice = formula(upcoming.dice)
            if any(name.startswith("roll.") for name in dice.names):
                return None
            odds = dice.odds({name: walk.scope.value(name) for name in dice.names})
            return Chance(upcoming.label, odds.at_least(walk.scope.evaluate(upcoming.target)))
        walk.advance(upcoming)
    return None
