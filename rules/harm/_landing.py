"""Where a blow lands, what armour leaves of it, and what that does."""

from bisect import bisect_left
from itertools import accumulate

from rules.dice import DiceSource
from rules.errors import RulesError
from rules.harm._arms import protection
from rules.harm._blows import Blow, apply_blow
from rules.harm._kinds import rules_for
from rules.harm._levels import level_blow
from rules.harm._state import state
from rules.harm._wounds import wounding_blow
from rules.rulesets import Ruleset
from rules.sheets import Sheet, Wound, damage_level, kind_of_harm


def locations(ruleset: Ruleset, target: Sheet) -> dict[str, str]:
    """Their names, by key. A pool has none."""
    if kind_of_harm(ruleset, target) == "constitution":
        return {}
    return {key: location.name for key, location in ruleset.harm.locations.items()}


def land(
    ruleset: Ruleset,
    target: Sheet,
    blow: Blow,
    source: DiceSource,
    location: str | None = None,
    damage: int | None = None,
) -> Blow:
    """`damage`, if given, stands in for what gets through the armour."""
    places = {} if blow.inward else locations(ruleset, target)
    if places and location and location not in places:
        raise RulesError(f"{ruleset.name} has no “{location}” among its hit locations.")
    location = (location or _rolled_location(ruleset, source)) if places else ""
    blow = blow.then(hit=True, location=location)
    if location:
        blow = blow.then(f"It lands on the {places[location].lower()}.")
    stopped, softened = (
        (0, 0) if blow.inward else protection(ruleset, target, location, blow.aspect)
    )
    if damage is not None:
        blow = blow.then(f"The {blow.unit} is set at {damage}.", damage=damage)
    else:
        blow = blow.then(damage=max(0, blow.force - stopped))
        if stopped:
            blow = blow.then(f"Armour stops {min(stopped, blow.force)}, leaving {blow.damage}.")
    if blow.damage == 0:
        return blow.then(words="It does no harm.")

    kind = kind_of_harm(ruleset, target)
    if target.mook:
        blow = _mook_blow(ruleset, target, blow)
    elif kind == "constitution" or blow.inward:
        blow = blow.then(drains=blow.damage, words="It takes hold." if blow.inward else "A hit.")
    elif kind == "wounds":
        blow = wounding_blow(ruleset, target, blow, source)
    else:
        blow = level_blow(ruleset, target, blow, softened)
    return blow.then(
        words=f"{blow.words} {state(ruleset, apply_blow(ruleset, target, blow)).words}."
    )


def _rolled_location(ruleset: Ruleset, source: DiceSource) -> str:
    places = ruleset.harm.locations
    highest = list(accumulate(location.weight for location in places.values()))
    face = source.roll(highest[-1]) if len(places) > 1 else 1
    return list(places)[bisect_left(highest, face)]


def _mook_blow(ruleset: Ruleset, target: Sheet, blow: Blow) -> Blow:
    rule, size = rules_for(ruleset, target).mooks, blow.damage
    measure = f"{blow.unit.capitalize()} {size}"
    if kind_of_harm(ruleset, target) == "levels":
        size = damage_level(ruleset, target, size)
        measure = f"Level {size}"
    blow = blow.then(wound=Wound(name="Wound", location=blow.location), words="A hit.")
    if size >= rule.killed_by:
        return blow.then(f"{measure}: {rule.killed_by} or more kills a mook.", kills=True)
    if size >= rule.dropped_by:
        return blow.then(f"{measure}: {rule.dropped_by} or more drops a mook.", out="down")
    return blow.then(f"{measure} is one wound, and {rule.wounds} drop a mook.")
