"""Joining, leaving, hiding, moving, and boarding vehicles."""

from collections.abc import Iterator

from rules.dice import DiceSource
from rules.errors import RulesError
from rules.fights import initiative
from rules.fights.arms import can_act, is_down, is_sheltered, weapons
from rules.fights.notes import Note, Step
from rules.fights.state import Combatant, Exchange, FightState, Unit
from rules.harm import Arm
from rules.rulesets import Ruleset

MOST_COMBATANTS = 200


def join(
    ruleset: Ruleset,
    fight: FightState,
    unit: Unit,
    pattern: Combatant,
    count: int,
    dice: DiceSource,
) -> Step:
    if len(fight.combatants) + count > MOST_COMBATANTS:
        raise RulesError(f"A fight can hold {MOST_COMBATANTS} combatants at most.")
    if pattern.link and any(each.link == pattern.link for each in fight.combatants.values()):
        raise RulesError(f"{pattern} is in this fight already.")
    check_zone(ruleset, unit.zone)
    fight = fight.with_unit(unit)
    for number in range(1, count + 1):
        fight = fight.with_combatant(
            pattern.model_copy(update={"key": f"{unit.key}-{number}", "unit": unit.key}),
            number=number,
        )
    fight = initiative.ready(ruleset, _numbered(fight, unit), unit, dice)
    fight = initiative.in_its_place(ruleset, fight, fight.units[unit.key])
    return _telling(fight, unit, "join{s} the fight")


def leave(fight: FightState, leavers: list[Combatant]) -> Step:
    first = leavers[0]
    going = f"{first} leaves" if len(leavers) == 1 else f"{first.name} ×{len(leavers)} leave"
    return Step(fight.without(leavers), [Note(f"{going} the fight.", first)])


def split_off(fight: FightState, combatant: Combatant, key: str) -> Step:
    """Give one of a group a place of its own, just behind the rest."""
    unit = fight.unit_of(combatant)
    if len(fight.members(unit)) == 1:
        raise RulesError(f"{combatant} is not in a group.")
    place = fight.order.index(unit.key) + 1
    fight = fight.with_unit(unit.model_copy(update={"key": key})).with_combatant(
        combatant, unit=key
    )
    fight = fight.changed(order=(*fight.order[:place], key, *fight.order[place:]))
    return Step(fight, [Note(f"{combatant} breaks away.", fight.combatants[combatant.key])])


def set_hidden(fight: FightState, unit: Unit, is_hidden: bool) -> Step:
    """A vehicle and its crew hide and appear together."""
    if unit.is_hidden == is_hidden:
        return Step(fight)
    step = Step(fight)
    for each in travelling_together(fight, unit):
        keys = {member.key for member in fight.members(each)}
        if any({exchange.attacker, exchange.target} & keys for exchange in fight.waiting()):
            raise RulesError(f"Settle the attacks by and on {each.name} first.")
        changed = step.fight.with_unit(each, is_hidden=is_hidden)
        if is_hidden:
            step = step.then(Step(changed, [Note(f"Lost from sight: {title(fight, each)}.")]))
        else:
            step = step.then(_telling(_numbered(changed, each), each, "appear{s}"))
    return step


def move(ruleset: Ruleset, fight: FightState, unit: Unit, zone: int) -> Step:
    """A vehicle and its crew move together."""
    check_zone(ruleset, zone)
    if ruleset.fights.zones is None or zone == unit.zone:
        return Step(fight)
    moving = travelling_together(fight, unit)
    for each in moving:
        fight = fight.with_unit(each, zone=zone)
    return _telling(fight, moving[0], "move{s} to " + ruleset.fights.zones.names[zone])


def use_move(ruleset: Ruleset, fight: FightState, mover: Combatant, zone: int) -> FightState:
    """One zone a turn comes with the action, and does not use it up."""
    unit = fight.unit_of(mover)
    if not initiative.is_up(ruleset, fight, mover):
        raise RulesError(f"{mover} can move only on their turn.")
    if mover.aboard and not mover.station:
        raise RulesError(f"{mover} is only a passenger. Take a station, or get off.")
    ticket = initiative.ticket(fight, initiative.slots_left(ruleset, fight, mover)[0])
    lead = travelling_together(fight, unit)[0]
    if lead.moved_in == ticket or abs(zone - unit.zone) != 1:
        raise RulesError(f"{lead.name} can move one zone in a turn.")
    return fight.with_unit(lead, moved_in=ticket)


def provoke(ruleset: Ruleset, fight: FightState, unit: Unit, key: str) -> Step:
    """Offer free attacks on a unit that is about to leave its zone."""
    leaving = fight.members(travelling_together(fight, unit)[0])
    step, target = Step(fight), next((each for each in leaving if not is_down(ruleset, each)), None)
    if target is None:
        return step
    for number, (striker, arm) in enumerate(_free_attackers(ruleset, fight, unit)):
        opening = Exchange(
            key=f"{key}-{number}",
            position=step.fight.next_position,
            attacker=striker.key,
            target=target.key,
            waits_for="attack",
            arm=arm,
        )
        note = Note(f"{striker} has a free attack on {target}.")
        step = step.then(Step(step.fight.with_exchange(opening), [note]))
    return step


def _free_attackers(
    ruleset: Ruleset, fight: FightState, unit: Unit
) -> Iterator[tuple[Combatant, Arm]]:
    """Who may strike at a unit that leaves its zone, and with what: one of each hostile group."""
    zones = ruleset.fights.zones
    if not (zones and zones.free_attacks) or unit.is_hidden:
        return
    for other in (fight.units[key] for key in fight.order):
        if other.side == unit.side or other.zone != unit.zone or other.is_hidden:
            continue
        able = (each for each in fight.members(other) if can_act(ruleset, each))
        striker = next((each for each in able if not is_sheltered(ruleset, fight, each)), None)
        if striker and not striker.sheet.vehicle:
            melee = (arm for arm in weapons(ruleset, fight, striker) if not arm.ranged)
            if arm := next(melee, None):
                yield striker, arm


def board(fight: FightState, combatant: Combatant, vehicle: Combatant, station: str) -> Step:
    """With no station, they ride as a passenger."""
    unit, berth = fight.unit_of(combatant), fight.unit_of(vehicle)
    if not vehicle.sheet.vehicle or combatant.sheet.vehicle:
        raise RulesError("Only people can go aboard, and only aboard a vehicle.")
    if len(fight.members(unit)) > 1 or len(fight.members(berth)) > 1:
        raise RulesError("Split them off from their group first.")
    if unit.is_hidden != berth.is_hidden:
        raise RulesError("A vehicle and its crew are hidden together, or seen together.")
    if station and station not in vehicle.stations:
        raise RulesError(f"{vehicle} has no such station.")
    for other in fight.crew(vehicle):
        if station and other.station == station and other.key != combatant.key:
            raise RulesError(f"{other} is at that station.")
    fight = fight.with_unit(unit, zone=berth.zone)
    fight = fight.with_combatant(combatant, aboard=vehicle.key, station=station, weapon="")
    post = f" as {vehicle.stations[station].name}" if station else ""
    return Step(fight, [Note(f"{combatant} is aboard {vehicle}{post}.", combatant)])


def disembark(fight: FightState, combatant: Combatant) -> Step:
    if not combatant.aboard:
        return Step(fight)
    note = Note(f"{combatant} gets off {fight.combatants[combatant.aboard]}.", combatant)
    return Step(fight.with_combatant(combatant, aboard="", station=""), [note])


def travelling_together(fight: FightState, unit: Unit) -> list[Unit]:
    """The unit alone, or else a vehicle and then all aboard it."""
    first = fight.members(unit)[0]
    vehicle = fight.combatants.get(first.aboard, first)
    return [fight.unit_of(each) for each in (vehicle, *fight.crew(vehicle))]


def title(fight: FightState, unit: Unit) -> str:
    members = fight.members(unit)
    return str(members[0]) if len(members) == 1 else f"{unit.name} ×{len(members)}"


def _telling(fight: FightState, unit: Unit, what: str) -> Step:
    """`what` has "{s}" where its verb ends in one for a single combatant."""
    members = fight.members(unit)
    doing = what.replace("{s}", "s" * (len(members) == 1), 1)
    return Step(fight, [Note(f"{title(fight, unit)} {doing}.", members[0])])


def _numbered(fight: FightState, unit: Unit) -> FightState:
    """Number its members after their namesakes. Those in the open skip none for the hidden."""
    members, is_hidden = fight.members(unit), fight.units[unit.key].is_hidden
    taken = [
        max(each.number, 1)
        for each in fight.combatants.values()
        if each.name == unit.name and each.unit != unit.key and fight.is_hidden(each) == is_hidden
    ]
    first = max(taken, default=0) + 1 if taken or len(members) > 1 else 0
    for number, member in enumerate(members, start=first):
        fight = fight.with_combatant(member, number=number)
    return fight


def check_zone(ruleset: Ruleset, zone: int) -> None:
    zones = ruleset.fights.zones
    if not 0 <= zone < (len(zones.names) if zones else 1):
        raise RulesError("There is no such zone.")
