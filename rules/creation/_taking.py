"""Answers a life's next decision."""

from collections.abc import Mapping

from rules.creation._asking import MAX_TEXT_LENGTH, next_decision
from rules.creation._deadline import Deadline
from rules.creation._describing import in_a_sentence
from rules.creation._keywords import matches, words_in
from rules.creation._life import (
    KEYWORDS_STEP,
    POINTS_REFUNDED,
    POINTS_SPENT,
    Life,
    Step,
    dice_decide,
    replay,
)
from rules.creation._market import market
from rules.creation._prompts import NO_OFFERS, ROLL_FOR_ME, Answer, Offers
from rules.creation._scope import DraftScope, Scope
from rules.creation._spending import checked_spread, refunded, rolled_spread, spent
from rules.creation._tables import Sway, closed_reason, favoured, offered, pick_options, roll_option
from rules.creation._throws import Results
from rules.creation._walk import Walk
from rules.creation.effects import Count, Earn, Rename, Wish
from rules.dice import DiceSource, SeededDice
from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.rulesets.lifepath import PickRule, SpendRule, TextRule
from rules.sheets import Sheet

MAX_DECISIONS = 500


def take(
    ruleset: Ruleset,
    life: Life,
    answer: Answer,
    *,
    seed: int | str,
    offers: Offers = NO_OFFERS,
    override: bool = False,
    results: Results | None = None,
) -> Step:
    """The step that this answer makes. An answer that breaks a rule raises `RulesError`.

    The dice depend only on the seed, the decision and how often the life has faced it, so
    undoing a step and taking it again changes nothing, whether it is picked or rolled.

    A GM's `override` accepts a closed option, any spend, and chosen `results` for its rolls.
    """
    if results and not override:
        raise RulesError("Only the GM can choose the result of a roll.")
    if answer is not ROLL_FOR_ME and not override and dice_decide(ruleset, life):
        raise RulesError("With this method, the dice make every choice.")
    return _live(DraftScope(ruleset, life), answer, seed, offers, override, results)


def roll_on(ruleset: Ruleset, life: Life, seed: int | str, offers: Offers, sway: Sway) -> Life:
    """The life one rolled step on. `sway` narrows the options of the dice."""
    scope = DraftScope(ruleset, life)
    _live(scope, ROLL_FOR_ME, seed, offers, sway=sway)
    return scope.life.finish()


def _live(
    scope: DraftScope,
    answer: Answer,
    seed: int | str,
    offers: Offers,
    override: bool = False,
    results: Results | None = None,
    sway: Sway = favoured,
) -> Step:
    """Take the next step in the scope's draft."""
    life = scope.life
    rule = next_decision(scope)
    if len(life.steps) >= MAX_DECISIONS:
        raise RulesError(f"A life can have at most {MAX_DECISIONS} steps.")
    key = life.agenda[0]
    visit = [step.key for step in life.steps].count(key)
    chooser = SeededDice(seed, key, visit, "choice")
    walk = Walk(scope, SeededDice(seed, key, visit, "fate"), results, sway)
    walk.schedule(*rule.then)

    choice: str | dict[str, int]
    if rule.kind == "pick":
        choice = _pick(walk, rule, answer, chooser, offers, override)
    elif rule.kind == "spend":
        choice = _spend(walk, rule, answer, chooser, override)
    else:
        choice = _write(walk, rule, answer, chooser)
    while upcoming := walk.upcoming():
        walk.advance(upcoming)
    walk.thrower.check_results_were_used()

    step = Step(
        key=key,
        stage=rule.stage,
        choice=choice,
        rolled=answer is ROLL_FOR_ME,
        dice=tuple(walk.thrower.throws),
        effects=tuple(walk.effects),
        age=walk.scope.life.sheet.age,
        text=" ".join(walk.story),
        agenda=tuple(walk.agenda),
        overridden=override,
    )
    life.close(step)
    return step


def roll_life(
    ruleset: Ruleset,
    seed: int | str,
    offers: Offers = NO_OFFERS,
    *,
    start: Life | None = None,
    method: str | None = None,
    mortal: bool = False,
) -> Life:
    """Roll every decision of a new life, or all that are left of `start`."""
    scope = DraftScope(ruleset, start or replay(ruleset, (), method=method, mortal=mortal))
    deadline = Deadline()
    while scope.life.agenda:
        deadline.check()
        _live(scope, ROLL_FOR_ME, seed, offers)
    return scope.life.finish()


def suggest_name(ruleset: Ruleset, sheet: Sheet, seed: int | str) -> str:
    """A name that suits the sheet's characteristics."""
    for rule in ruleset.lifepath.steps.values():
        if isinstance(rule, TextRule) and rule.renames is None:
            return Walk(DraftScope(ruleset, Life((), sheet)), SeededDice(seed)).fill(
                rule.suggestion, {}
            )
    raise RulesError(f"{ruleset.name} has no names to suggest.")


def _pick(
    walk: Walk, rule: PickRule, answer: Answer, chooser: DiceSource, offers: Offers, override: bool
) -> str:
    options = pick_options(walk.scope, rule, offers)
    if answer is ROLL_FOR_ME:
        rolled = roll_option(walk.scope, walk.sway(walk.scope, rule, options), chooser)
        if rolled is None:
            raise RulesError("No option is open here. Undo a step to find another way.")
        answer, _, _ = rolled
    if not isinstance(answer, str) or answer not in options:
        raise RulesError("That is not one of the options here.")
    if not override and (reason := closed_reason(walk.scope, options[answer])):
        raise RulesError(f"{options[answer].name} is closed. {reason}")
    option = options[answer]
    if not option.story:
        walk.tell(rule.story, {"choice": option.name})
    walk.choose(rule.table, answer, option, rule.offered if offered(rule, offers) else None)
    return answer


def _spend(
    walk: Walk, rule: SpendRule, answer: Answer, chooser: DiceSource, override: bool
) -> dict[str, int]:
    sale = market(walk.scope, rule)
    if answer is ROLL_FOR_ME:
        spread = rolled_spread(sale, chooser, _wanted(walk.scope, rule))
    elif isinstance(answer, Mapping):
        spread = checked_spread(sale, answer, override)
    else:
        raise RulesError(f"Say where the {sale.budget} {rule.unit} go.")
    for key, amount in spread.items():
        walk.gain(rule.over, key, amount)
    if rule.paid_with == "points":
        walk.apply(Count(counter=POINTS_SPENT, amount=spent(sale, spread)))
        walk.apply(Count(counter=POINTS_REFUNDED, amount=refunded(sale, spread)))
    elif rule.paid_with == "money" and (
        paid := min(spent(sale, spread), walk.scope.value("money"))
    ):
        walk.apply(Earn(money=-paid))
    labels = [item.label for item in sale.items if item.key in spread]
    walk.tell(rule.story, {"choice": in_a_sentence(labels)})
    return spread


def _wanted(scope: Scope, rule: SpendRule) -> set[str]:
    """The items that the life's keywords ask for."""
    keywords = scope.life.keywords
    content = scope.ruleset.group(rule.over) if keywords else {}
    return {
        key
        for key, item in content.items()
        if matches(keywords, [item.name, *getattr(item, "keywords", ())])
    }


def _write(walk: Walk, rule: TextRule, answer: Answer, chooser: DiceSource) -> str:
    if answer is ROLL_FOR_ME:
        answer = Walk(walk.scope, chooser).fill(rule.suggestion, {})
    text = " ".join(answer.split()) if isinstance(answer, str) else ""
    if not text:
        raise RulesError("Type a name, or roll one.")
    if len(text) > MAX_TEXT_LENGTH:
        raise RulesError(f"A name can have at most {MAX_TEXT_LENGTH} characters.")
    if "\0" in text:
        raise RulesError("A name cannot contain a null character.")
    if walk.scope.life.agenda[0] == KEYWORDS_STEP:
        walk.apply(Wish(keywords=words_in(text)))
    elif rule.renames is None:
        walk.apply(Rename(name=text))
    elif chosen := walk.scope.life.chosen.get(rule.renames):
        walk.apply(chosen.model_copy(update={"name": text}))
    walk.tell(rule.story, {"choice": text})
    return text
