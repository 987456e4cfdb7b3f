"""What a combatant can strike with, and whom it can reach."""

from rules import harm
from rules.errors import RulesError
from rules.fights.state import Combatant, FightState
from rules.harm import Arm, Defence
from rules.rulesets import Ruleset
from rules.rulesets.stock import Station
from rules.sheets import Sheet

_MOUNTED = "mounted."


def can_act(ruleset: Ruleset, combatant: Combatant) -> bool:
    return harm.state(ruleset, combatant.sheet).can_act


def is_down(ruleset: Ruleset, combatant: Combatant) -> bool:
    return harm.state(ruleset, combatant.sheet).down


def station_of(fight: FightState, combatant: Combatant) -> Station | None:
    if not combatant.aboard:
        return None
    return fight.combatants[combatant.aboard].stations.get(combatant.station)


def weapons(ruleset: Ruleset, fight: FightState, combatant: Combatant) -> list[Arm]:
    """The one that it prefers comes first. A gunner has the vehicle's guns before their own."""
    arms = list(harm.weapons(ruleset, combatant.sheet))
    if station := station_of(fight, combatant):
        vehicle = fight.combatants[combatant.aboard]
        guns = () if is_down(ruleset, vehicle) else harm.weapons(ruleset, vehicle.sheet)
        arms[:0] = [
            gun.model_copy(update={"key": _MOUNTED + gun.key})
            for gun in guns
            if gun.skill == station.skill
        ]
    return sorted(arms, key=lambda arm: arm.key != combatant.weapon)


def skill_in_use(ruleset: Ruleset, fight: FightState, combatant: Combatant) -> str | None:
    return next((arm.skill for arm in weapons(ruleset, fight, combatant)), None)


def known_defences(ruleset: Ruleset, combatant: Combatant) -> list[Defence]:
    """Those that it has against a blow from close by."""
    hands = harm.weapons(ruleset, Sheet())[-1]
    return list(harm.defences(ruleset, combatant.sheet, hands))


def range_modifier(
    ruleset: Ruleset, fight: FightState, attacker: Combatant, target: Combatant, arm: Arm
) -> int | None:
    """None if the target is out of reach."""
    zones = ruleset.fights.zones
    if zones is None:
        return 0
    distance = abs(fight.unit_of(attacker).zone - fight.unit_of(target).zone)
    ranges = zones.ranges if arm.ranged else (0,)
    return ranges[distance] if distance < len(ranges) else None


def weapon_for(
    ruleset: Ruleset, fight: FightState, attacker: Combatant, target: Combatant, key: str = ""
) -> Arm:
    """The one with this key, or else the first that reaches."""
    arms = [arm for arm in weapons(ruleset, fight, attacker) if key in ("", arm.key)]
    if not arms:
        raise RulesError(f"{attacker} has no {'such ' * bool(key)}weapon to hand.")
    for arm in arms:
        if range_modifier(ruleset, fight, attacker, target, arm) is not None:
            return arm
    raise RulesError(f"{target} is out of {attacker}’s reach. Move closer first.")


def is_sheltered(ruleset: Ruleset, fight: FightState, combatant: Combatant) -> bool:
    return bool(combatant.aboard) and not is_down(ruleset, fight.combatants[combatant.aboard])


def enemies(ruleset: Ruleset, fight: FightState, attacker: Combatant) -> list[Combatant]:
    """Those of the other side who are in sight, still up, and within reach of some weapon."""
    side, arms = fight.unit_of(attacker).side, weapons(ruleset, fight, attacker)
    return [
        each
        for each in fight.everyone()
        if fight.unit_of(each).side != side
        and not (fight.is_hidden(each) or is_down(ruleset, each))
        and not is_sheltered(ruleset, fight, each)
        and any(range_modifier(ruleset, fight, attacker, each, arm) is not None for arm in arms)
    ]
