"""The turn of the round, and the conditions that run out with it."""

from rules import harm
from rules.dice import DiceSource
from rules.errors import RulesError
from rules.fights import initiative
from rules.fights.arms import is_down
from rules.fights.notes import Note, Step
from rules.fights.state import Combatant, FightState
from rules.rulesets import Ruleset


def carry_on(ruleset: Ruleset, fight: FightState, dice: DiceSource) -> Step:
    """Begin the next round once players see this one as over. It never waits for the hidden."""
    if fight.exchanges or initiative.turns(ruleset, fight.in_the_open()):
        return Step(fight)
    step = Step(fight)
    for combatant in fight.everyone():
        step = step.then(_bleed(ruleset, step.fight, combatant, dice))
        for key, last_round in sorted(combatant.timers.items()):
            if 0 < last_round <= fight.round:
                step = step.then(end_condition(ruleset, step.fight, combatant, key))

    overdue = {turn.unit.key for turn in initiative.turns(ruleset, fight)}
    fight = step.fight.changed(round=fight.round + 1)
    for key in fight.order:
        fight = initiative.ready(ruleset, fight, fight.units[key], dice)
        if key in overdue:
            unit = fight.units[key]
            fight = fight.with_unit(unit, phases=(initiative.OVERDUE, *unit.phases))
    return step.then(Step(fight, [Note(f"Round {fight.round} begins.")]))


def is_won(ruleset: Ruleset, fight: FightState) -> bool:
    """Whether every foe is down, and no blow is still in the air."""
    foes = [each for each in fight.everyone() if fight.unit_of(each).side == "foes"]
    return bool(foes) and not fight.exchanges and all(is_down(ruleset, each) for each in foes)


def condition_name(ruleset: Ruleset, key: str) -> str:
    return ruleset.conditions[key].name if key in ruleset.conditions else key


def add_condition(
    ruleset: Ruleset, fight: FightState, combatant: Combatant, key: str, rounds: int
) -> Step:
    """`key` is one of the ruleset's conditions, or any words. With 0 rounds it stays until ended.

    It lasts for that many rounds in which the combatant has yet to act.
    """
    is_waiting = bool(initiative.slots_left(ruleset, fight, combatant))
    last_round = rounds and fight.round + rounds - is_waiting
    sheet = combatant.sheet
    if key in ruleset.conditions:
        sheet = sheet.changed(conditions=sheet.conditions | {key: sheet.conditions.get(key) or 1})
    fight = fight.with_combatant(
        combatant, sheet=sheet, timers=combatant.timers | {key: last_round}
    )
    length = f", for {rounds} round{'s' * (rounds > 1)}" if rounds else ""
    return Step(fight, [Note(f"{combatant}: {condition_name(ruleset, key)}{length}.", combatant)])


def end_condition(ruleset: Ruleset, fight: FightState, combatant: Combatant, key: str) -> Step:
    now = fight.combatants[combatant.key]
    if key not in now.timers and not now.sheet.conditions.get(key):
        raise RulesError(f"{combatant} does not have that condition.")
    conditions = {other: level for other, level in now.sheet.conditions.items() if other != key}
    timers = {other: last for other, last in now.timers.items() if other != key}
    fight = fight.with_combatant(now, sheet=now.sheet.changed(conditions=conditions), timers=timers)
    return Step(fight, [Note(f"{combatant}: {condition_name(ruleset, key)} ends.", combatant)])


def conditions_of(
    ruleset: Ruleset, fight: FightState, combatant: Combatant
) -> list[tuple[str, str, int]]:
    """The key and name of each, and the rounds that it has left if they are counted."""
    held = [key for key in ruleset.conditions if combatant.sheet.conditions.get(key)]
    in_words = sorted(key for key in combatant.timers if key not in ruleset.conditions)
    return [
        (key, condition_name(ruleset, key), last and last - fight.round + 1)
        for key in (*held, *in_words)
        for last in [combatant.timers.get(key, 0)]
    ]


def finish(ruleset: Ruleset, fight: FightState) -> Step:
    """What was to last some rounds runs out with the fight."""
    if any(each.waits_for != "attack" for each in fight.waiting()):
        raise RulesError("Some blows are still in the air. Confirm or dismiss them first.")
    for combatant in fight.everyone():
        for key in (key for key, last_round in combatant.timers.items() if last_round):
            fight = end_condition(ruleset, fight, combatant, key).fight
    return Step(fight.changed(is_over=True, exchanges={}), [Note("The fight is over.")])


def _bleed(ruleset: Ruleset, fight: FightState, combatant: Combatant, dice: DiceSource) -> Step:
    change = harm.end_round(ruleset, combatant.sheet, dice)
    notes = [Note(f"{combatant}: {' '.join(change.steps)}", combatant)] if change.steps else []
    return Step(fight.with_combatant(combatant, sheet=change.sheet), notes)
