"""Who acts when: by traded initiative, in phases, or as ranked."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from rules.dice import DiceSource, formula
from rules.errors import RulesError
from rules.fights.arms import can_act, skill_in_use
from rules.fights.state import Act, Combatant, FightState, Unit
from rules.rulesets import Ruleset
from rules.sheets import Sheet, check_shifts, health, skill_level
from rules.sheets.values import evaluate, sheet_value

OVERDUE = 0
"""The phase of an action that a hidden unit had left when the last round ended."""


@dataclass(frozen=True)
class Turn:
    """`actors` are the unit's members who have yet to take it."""

    unit: Unit
    phase: int
    score: float
    actors: tuple[Combatant, ...]


def phases_of(speed: int, count: int = 10) -> tuple[int, ...]:
    """One action for each two points of speed, spread evenly, with the last in the last phase."""
    actions = min(max(ceil(speed / 2), 1), count)
    return tuple(ceil(count * i / actions) for i in range(1, actions + 1))


def ready(ruleset: Ruleset, fight: FightState, unit: Unit, dice: DiceSource) -> FightState:
    """Give the unit its initiative and its phases for this round."""
    sheet, rolled = fight.members(unit)[0].sheet, 0
    if fight.initiative == "traded":
        roll = formula(ruleset.fights.traded.roll)
        names = {name: sheet_value(ruleset, sheet, name) for name in roll.names}
        rolled = max(1, roll.roll(names, dice).total)
    return fight.with_unit(unit, rolled=rolled, traded=0, phases=_phases(ruleset, fight, unit))


def turns(ruleset: Ruleset, fight: FightState) -> list[Turn]:
    """Each unit's next turn in this round, soonest first."""
    reached, found = phase_reached(fight), []
    for key in fight.order:
        unit = fight.units[key]
        slots = [(_slots(ruleset, fight, each, reached), each) for each in fight.members(unit)]
        if phase := [left[0] for left, _ in slots if left]:
            actors = tuple(each for left, each in slots if left and left[0] == min(phase))
            found.append(Turn(unit, min(phase), score(ruleset, fight, unit), actors))
    return sorted(found, key=lambda turn: (turn.phase, *standing(ruleset, fight, turn.unit)))


def standing(ruleset: Ruleset, fight: FightState, unit: Unit) -> tuple[float, ...]:
    """Sorts the units within a phase. Those that it leaves tied stay in the fight's order."""
    if fight.initiative == "ranked":
        return ()
    sheet = fight.members(unit)[0].sheet
    tie = _value(ruleset, sheet, ruleset.fights.traded.ties) if fight.initiative == "traded" else 0
    return -score(ruleset, fight, unit), -tie


def score(ruleset: Ruleset, fight: FightState, unit: Unit) -> float:
    leader = fight.members(unit)[0]
    if fight.initiative == "traded":
        return unit.rolled + unit.traded
    if fight.initiative == "ranked":
        return _value(ruleset, leader.sheet, fight.ranked_by or ruleset.fights.ranked.by)
    skill = skill_in_use(ruleset, fight, leader)
    speed = _speed(ruleset, leader.sheet, unit)
    level = skill_level(ruleset, leader.sheet, skill) if skill else speed
    shifts = sum(shift.amount for shift in check_shifts(ruleset, leader.sheet, skill))
    return (speed + level) / 2 + shifts + health(ruleset, leader.sheet).modifier


def phase_reached(fight: FightState) -> int:
    """The latest in which players have seen anyone act."""
    acts = (each.last_act for each in fight.combatants.values() if not fight.is_hidden(each))
    return max((act.phase for act in acts if act.round == fight.round), default=1)


def slots_left(ruleset: Ruleset, fight: FightState, combatant: Combatant) -> list[int]:
    return _slots(ruleset, fight, combatant, phase_reached(fight))


def in_step_with(ruleset: Ruleset, fight: FightState, actor: Combatant) -> list[Combatant]:
    """Those of its group who are able, and whose next action is the same as its own."""
    own = slots_left(ruleset, fight, actor)[:1]
    able = (each for each in fight.members(fight.unit_of(actor)) if can_act(ruleset, each))
    return [each for each in able if slots_left(ruleset, fight, each)[:1] == own]


def ticket(fight: FightState, slot: int) -> str:
    """Names one action. A request carries it, so that two requests cannot both take that action."""
    return f"{fight.round}-{slot}"


def is_up(ruleset: Ruleset, fight: FightState, combatant: Combatant) -> bool:
    """Whether players see it as this combatant's turn."""
    coming = turns(ruleset, fight.in_the_open())
    return bool(coming) and combatant.key in {each.key for each in coming[0].actors}


def phase_now(ruleset: Ruleset, fight: FightState) -> int:
    coming = turns(ruleset, fight.in_the_open())
    return coming[0].phase if coming else phase_reached(fight)


def may_act(ruleset: Ruleset, fight: FightState, combatant: Combatant) -> bool:
    """On its turn, or by bringing a later phase's action forward, though not twice in a phase."""
    slots, now = slots_left(ruleset, fight, combatant), phase_now(ruleset, fight)
    has_just_acted = (combatant.last_act.round, combatant.last_act.phase) == (fight.round, now)
    is_early = bool(slots) and slots[0] > now and not has_just_acted
    return is_early or is_up(ruleset, fight, combatant)


def action_modifiers(
    ruleset: Ruleset, fight: FightState, actor: Combatant
) -> list[tuple[str, int]]:
    """What initiative adds to the check of its next action."""
    rules, slots = ruleset.fights, slots_left(ruleset, fight, actor)
    if slots and (traded := fight.unit_of(actor).traded):
        return [("Traded initiative", -traded * rules.traded.worth)]
    if slots and slots[0] > phase_now(ruleset, fight):
        return [("Out of phase", rules.phases.penalty)]
    return []


def use_action(
    ruleset: Ruleset, fight: FightState, actors: list[Combatant], named: str
) -> FightState:
    """Take the action that the ticket names."""
    now = phase_now(ruleset, fight)
    for actor in actors:
        slots = slots_left(ruleset, fight, actor)
        if not slots or ticket(fight, slots[0]) != named:
            raise RulesError(f"{actor} has already taken that turn.")
        fight = fight.with_combatant(actor, last_act=Act(fight.round, slots[0], min(slots[0], now)))
    return fight


def trade_range(ruleset: Ruleset, unit: Unit) -> range:
    most = ruleset.fights.traded.most
    return range(max(-most, 1 - unit.rolled), most + 1)


def trade(ruleset: Ruleset, fight: FightState, unit: Unit, points: int) -> FightState:
    """Add points to initiative at the cost of the round's check; below 0, the other way."""
    if fight.initiative != "traded":
        raise RulesError("Initiative is not traded in this fight.")
    _require_fresh(fight, unit)
    if points not in trade_range(ruleset, unit):
        most = ruleset.fights.traded.most
        raise RulesError(f"At most {most} points can move, and initiative stays at 1 or more.")
    return fight.with_unit(unit, traded=points)


def set_rolled(fight: FightState, unit: Unit, rolled: int) -> FightState:
    """For a real die."""
    if fight.initiative != "traded":
        raise RulesError("Initiative is not rolled in this fight.")
    _require_fresh(fight, unit)
    return fight.with_unit(unit, rolled=rolled, traded=0)


def set_mental(ruleset: Ruleset, fight: FightState, unit: Unit, is_mental: bool) -> FightState:
    """Act at the speed of the mind, or of the body, from this round on."""
    if fight.initiative != "phases":
        raise RulesError("This fight has no phases.")
    _require_fresh(fight, unit)
    fight = fight.with_unit(unit, is_mental=is_mental)
    return fight.with_unit(unit, phases=_phases(ruleset, fight, unit))


def in_its_place(ruleset: Ruleset, fight: FightState, unit: Unit) -> FightState:
    """Put a newcomer in the order. Where an open one lands does not depend on hidden ones."""
    order = [key for key in fight.order if key != unit.key]
    place, own = len(order), score(ruleset, fight, unit)
    if fight.initiative == "ranked":
        rivals = (fight.units[key] for key in order)
        seen = (each for each in rivals if unit.is_hidden or not each.is_hidden)
        slower = next((each for each in seen if score(ruleset, fight, each) < own), None)
        place = order.index(slower.key) if slower else place
    return fight.changed(order=(*order[:place], unit.key, *order[place:]))


def rank_by(ruleset: Ruleset, fight: FightState, name: str) -> FightState:
    """Rank everyone anew by an attribute or a skill's level, or if blank as the ruleset does."""
    _require_ranked(fight)
    if name and name not in ruleset.sheet_names():
        raise RulesError("Choose an attribute or a skill from the list.")
    fight = fight.changed(ranked_by=name)
    order = sorted(fight.order, key=lambda key: -score(ruleset, fight, fight.units[key]))
    return fight.changed(order=tuple(order))


def drag(fight: FightState, unit: Unit, onto: Unit) -> FightState:
    """Move a unit to where another is in the order."""
    _require_ranked(fight)
    order, place = [key for key in fight.order if key != unit.key], fight.order.index(onto.key)
    return fight.changed(order=(*order[:place], unit.key, *order[place:]))


def has_acted(fight: FightState, unit: Unit) -> bool:
    return any(each.last_act.round == fight.round for each in fight.members(unit))


def _require_fresh(fight: FightState, unit: Unit) -> None:
    if has_acted(fight, unit):
        raise RulesError(f"{unit.name} has already acted in this round.")


def _require_ranked(fight: FightState) -> None:
    if fight.initiative != "ranked":
        raise RulesError("Only ranked initiative can be put in order by hand.")


def _slots(ruleset: Ruleset, fight: FightState, combatant: Combatant, reached: int) -> list[int]:
    """The phases of its actions to come. A crewed vehicle has none: its crew act for it."""
    unit, last = fight.unit_of(combatant), combatant.last_act
    slots = [
        phase
        for phase in unit.phases
        if (fight.round, phase) > (last.round, last.slot) and (unit.is_hidden or phase >= reached)
    ]
    is_able = slots and can_act(ruleset, combatant) and not fight.crew(combatant)
    return slots if is_able else []


def _phases(ruleset: Ruleset, fight: FightState, unit: Unit) -> tuple[int, ...]:
    if fight.initiative != "phases":
        return (1,)
    speed = _speed(ruleset, fight.members(unit)[0].sheet, fight.units[unit.key])
    return phases_of(speed, ruleset.fights.phases.count)


def _speed(ruleset: Ruleset, sheet: Sheet, unit: Unit) -> int:
    rules = ruleset.fights.phases
    return _value(ruleset, sheet, rules.mental_speed if unit.is_mental else rules.speed)


def _value(ruleset: Ruleset, sheet: Sheet, text: str) -> int:
    return evaluate(text, partial(sheet_value, ruleset, sheet))
