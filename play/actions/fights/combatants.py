"""What can be done to one combatant short of an attack: hiding, moving, boarding, conditions."""

from django.core.exceptions import ValidationError

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action
from campaigns.models import Member
from campaigns.models.base import new_uid
from play.actions.fights.steps import Move, begin, begin_as_gm
from rules.fights import ranks, rounds
from rules.fights.arms import known_defences, weapons
from rules.fights.state import Combatant

_CONDITION_LENGTH = 40
_MOST_ROUNDS = 1000
_LAST_ZONE = 100


@action
def set_hidden(*, actor: Member, uid: str, key: str, is_hidden: bool) -> None:
    move = begin_as_gm(actor, uid)
    fight, unit = move.fight, move.fight.unit_of(move.engagement.find(key))
    for each in (fight.members(other)[0] for other in ranks.travelling_together(fight, unit)):
        if is_hidden and move.engagement.player_character(each):
            raise ValidationError(f"{each} has a player, and cannot be hidden from them.")
    move.add(ranks.set_hidden(fight, unit, is_hidden))
    move.carry_on()
    move.save()


@action
def remove(*, actor: Member, uid: str, key: str, as_group: bool = False) -> None:
    move = begin_as_gm(actor, uid)
    combatant = move.engagement.find(key)
    leavers = move.fight.one_or_all(combatant, as_group)
    move.add(ranks.leave(move.fight, leavers))
    move.carry_on()
    move.save()


@action
def split_off(*, actor: Member, uid: str, key: str) -> None:
    move = begin_as_gm(actor, uid)
    move.add(ranks.split_off(move.fight, move.engagement.find(key), new_uid()))
    move.save(in_feed=False)


@action
def change_zone(
    *, actor: Member, uid: str, key: str, zone: int | str, provokes: bool = True
) -> None:
    """A player moves one zone on each turn. A GM moves anyone anywhere, and may waive attacks."""
    move = begin(actor, uid)
    combatant = move.engagement.own(key)
    zone = clean_number(zone, "The zone", 0, _LAST_ZONE)
    if not actor.is_gm:
        move.add(ranks.use_move(move.ruleset, move.fight, combatant, zone))
    unit = move.fight.unit_of(combatant)
    if zone != unit.zone and (provokes or not actor.is_gm):
        move.add(ranks.provoke(move.ruleset, move.fight, unit, new_uid()))
    move.add(ranks.move(move.ruleset, move.fight, unit, zone))
    move.save()


@action
def board(*, actor: Member, uid: str, key: str, vehicle: str, station: str = "") -> None:
    """With no vehicle, get off."""
    move = begin(actor, uid)
    combatant = move.engagement.own(key)
    if vehicle:
        craft = move.engagement.find(vehicle)
        _require_open_hatch(move, combatant, craft)
        move.add(ranks.board(move.fight, combatant, craft, station))
    else:
        move.add(ranks.disembark(move.fight, combatant))
    move.carry_on()
    move.save()


@action
def prefer(*, actor: Member, uid: str, key: str, weapon: str, defence: str) -> None:
    """Take a weapon in hand, and name a defence to use without being asked. Either may be blank."""
    move = begin(actor, uid)
    combatant, ruleset = move.engagement.own(key), move.ruleset
    if weapon not in ("", *(arm.key for arm in weapons(ruleset, move.fight, combatant))):
        raise ValidationError(f"{combatant} has no such weapon to hand.")
    if defence not in ("", *(each.key for each in known_defences(ruleset, combatant))):
        raise ValidationError(f"{combatant} has no such defence.")
    for each in move.fight.members(move.fight.unit_of(combatant)):
        move.add(move.fight.with_combatant(each, weapon=weapon, defence=defence))
    move.save(in_feed=False)


@action
def add_condition(
    *,
    actor: Member,
    uid: str,
    key: str,
    condition: str,
    duration: int | str = 0,
    as_group: bool = False,
) -> None:
    """`condition` is a key or name of the ruleset's, or any words. A `duration` is in rounds."""
    move = begin(actor, uid)
    combatant, known = move.engagement.own(key), move.ruleset.conditions
    words = clean_line(condition, "condition", _CONDITION_LENGTH)
    named = next((k for k, each in known.items() if each.name.lower() == words.lower()), words)
    length = clean_number(duration, "The number of rounds", 0, _MOST_ROUNDS)
    for each in move.fight.one_or_all(combatant, as_group):
        move.add(rounds.add_condition(move.ruleset, move.fight, each, named, length))
    move.save()


@action
def end_condition(*, actor: Member, uid: str, key: str, condition: str) -> None:
    move = begin(actor, uid)
    move.add(rounds.end_condition(move.ruleset, move.fight, move.engagement.own(key), condition))
    move.save()


def _require_open_hatch(move: Move, combatant: Combatant, vehicle: Combatant) -> None:
    own, other = move.fight.unit_of(combatant), move.fight.unit_of(vehicle)
    if not move.actor.is_gm and (own.side, own.zone) != (other.side, other.zone):
        raise ValidationError(f"{vehicle} is too far off, or in other hands. Ask the GM.")
