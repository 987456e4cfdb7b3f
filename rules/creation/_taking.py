"""Answers a life's next decision."""

from collections.abc import Mapping

from rules.creation._asking import MAX_TEXT_LENGTH, next_decision
from rules.creation._deadline import Deadline
from rules.creation._life import Life, Step, after_step, replay
from rules.creation._prompts import NO_OFFERS, ROLL_FOR_ME, Answer, Offers
from rules.creation._scope import Scope
from rules.creation._spending import checked_spread, roll_spread, spend_items
from rules.creation._tables import closed_reason, offered, pick_options, roll_option
from rules.creation._walk import Walk
from rules.creation.effects import Rename
from rules.dice import DiceSource, SeededDice
from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.rulesets.lifepath import PickRule, SpendRule, TextRule

MAX_DECISIONS = 500


def take(
    ruleset: Ruleset, life: Life, answer: Answer, *, seed: int | str, offers: Offers = NO_OFFERS
) -> Step:
    """The step that this answer makes. An answer that breaks a rule raises `RulesError`.

    The dice depend only on the seed, the decision and how often the life has faced it, so
    undoing a step and taking it again changes nothing, whether it is picked or rolled.
    """
    rule = next_decision(Scope(ruleset, life))
    if len(life.steps) >= MAX_DECISIONS:
        raise RulesError(f"A life can have at most {MAX_DECISIONS} steps.")
    key = life.agenda[0]
    visit = sum(step.key == key for step in life.steps)
    chooser = SeededDice(seed, key, visit, "choice")
    walk = Walk(ruleset, life, SeededDice(seed, key, visit, "fate"))
    walk.schedule(*rule.then)

    choice: str | dict[str, int]
    if isinstance(rule, PickRule):
        choice = _pick(walk, rule, answer, chooser, offers)
    elif isinstance(rule, SpendRule):
        choice = _spend(walk, rule, answer, chooser)
    else:
        choice = _write(walk, rule, answer, chooser)
    while upcoming := walk.upcoming():
        walk.advance(upcoming)

    return Step(
        key=key,
        stage=rule.stage,
        choice=choice,
        rolled=answer is ROLL_FOR_ME,
        dice=tuple(walk.throws),
        effects=tuple(walk.effects),
        age=walk.scope.life.sheet.age,
        text=" ".join(walk.story),
        agenda=tuple(walk.agenda),
    )


def roll_life(
    ruleset: Ruleset, seed: int | str, offers: Offers = NO_OFFERS, *, start: Life | None = None
) -> Life:
    """Roll every decision of a new life, or all that are left of `start`."""
    life = start or replay(ruleset, ())
    deadline = Deadline()
    while not life.finished:
        deadline.check()
        life = after_step(ruleset, life, take(ruleset, life, ROLL_FOR_ME, seed=seed, offers=offers))
    return life


def _pick(walk: Walk, rule: PickRule, answer: Answer, chooser: DiceSource, offers: Offers) -> str:
    options = pick_options(walk.scope, rule, offers)
    if answer is ROLL_FOR_ME:
        rolled = roll_option(walk.scope, options, chooser, rule.stage)
        if rolled is None:
            raise RulesError("No option is open here. Undo a step to find another way.")
        answer, _ = rolled
    if not isinstance(answer, str) or answer not in options:
        raise RulesError("That is not one of the options here.")
    if reason := closed_reason(walk.scope, options[answer]):
        raise RulesError(f"{options[answer].name} is closed. {reason}")
    option = options[answer]
    if not option.story:
        walk.tell(rule.story, {"choice": option.name})
    walk.choose(rule.table, answer, option, rule.offered if offered(rule, offers) else None)
    return answer


def _spend(walk: Walk, rule: SpendRule, answer: Answer, chooser: DiceSource) -> dict[str, int]:
    items = spend_items(walk.scope, rule)
    if answer is ROLL_FOR_ME:
        answer = roll_spread(rule, items, chooser)
    if not isinstance(answer, Mapping):
        raise RulesError(f"Say where the {rule.budget} {rule.unit} go.")
    spread = checked_spread(rule, items, answer)
    for key, amount in spread.items():
        walk.gain(rule.over, key, amount)
    labels = [item.label for item in items if item.key in spread]
    walk.tell(rule.story, {"choice": _in_a_sentence(labels)})
    return spread


def _write(walk: Walk, rule: TextRule, answer: Answer, chooser: DiceSource) -> str:
    if answer is ROLL_FOR_ME:
        answer = Walk(walk.scope.ruleset, walk.scope.life, chooser).fill(rule.suggestion, {})
    text = " ".join(answer.split()) if isinstance(answer, str) else ""
    if not text:
        raise RulesError("Type a name, or roll one.")
    if len(text) > MAX_TEXT_LENGTH:
        raise RulesError(f"A name can have at most {MAX_TEXT_LENGTH} characters.")
    if "\0" in text:
        raise RulesError("A name cannot contain a null character.")
    if rule.renames is None:
        walk.apply(Rename(name=text))
    elif chosen := walk.scope.life.chosen.get(rule.renames):
        walk.apply(chosen.model_copy(update={"name": text}))
    walk.tell(rule.story, {"choice": text})
    return text


def _in_a_sentence(names: list[str]) -> str:
    if len(names) < 2:
        return "".join(names) or "nothing new"
    return f"{', '.join(names[:-1])} and {names[-1]}"
