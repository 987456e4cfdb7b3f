"""The acts that are rolled: attacks, defences, aid, and any other check."""

from collections.abc import Sequence
from dataclasses import replace

from django.core.exceptions import ValidationError

import rules
from campaigns.actions.base import action
from campaigns.models import Member
from campaigns.models.base import new_uid
from play.actions.checks import make_check
from play.actions.fights.steps import Move, begin, begin_as_gm
from play.checks import Attempt
from play.fights.rolls import Task, aid_task, attack_task, check_task, defence_task
from play.rolling import Manner
from rules.fights import aiming, attacks, ranks
from rules.fights.aiming import Aim
from rules.fights.notes import Note, Step
from rules.resolution import Check

Faces = tuple[int, ...] | None
_PLAIN = Attempt()


@action
def attack(
    *,
    actor: Member,
    uid: str,
    key: str,
    aim: Aim,
    attempt: Attempt = _PLAIN,
    faces: Faces = None,
    is_approved: bool = False,
) -> None:
    """Whoever attacks from hiding is seen. A GM can approve the blows before they are rolled."""
    move = begin_as_gm(actor, uid) if is_approved else begin(actor, uid)
    attacker, ruleset = move.engagement.own(key), move.ruleset
    shots = aiming.plan(ruleset, move.engagement.seen, attacker, aim)
    if len(shots) > 1 and faces is not None:
        raise ValidationError("Real dice serve one attacker at a time. Untick the whole group.")
    if aim.opening:
        move.add(move.fight.without_exchange(move.fight.exchange(aim.opening)))
    else:
        move.take_action([shot.attacker for shot in shots], aim.ticket)
    move.add(ranks.set_hidden(move.fight, move.fight.unit_of(attacker), False))
    for planned in shots:
        # Coming out of hiding may have given the attacker a new number.
        shot = replace(planned, attacker=move.fight.combatants[planned.attacker.key])
        check = _roll(move, attack_task(shot), attempt, faces)
        if aim.weapon:
            move.add(move.fight.with_combatant(shot.attacker, weapon=aim.weapon))
        fired = aiming.fire(
            ruleset,
            move.fight,
            shot,
            check,
            move.dice,
            key=new_uid(),
            played=move.engagement.played,
            is_approved=is_approved,
        )
        move.add(fired)
        move.land_approved()
    move.carry_on()
    move.save()


@action
def defend(
    *,
    actor: Member,
    uid: str,
    key: str,
    defence: str,
    attempt: Attempt = _PLAIN,
    faces: Faces = None,
) -> None:
    """`key` is that of the attack."""
    move = begin(actor, uid)
    exchange = move.fight.exchange(key, "defence")
    target = move.engagement.own(exchange.target)
    chosen = attacks.find_defence(move.ruleset, move.fight, exchange, defence)
    check = _roll(move, defence_task(move.fight, exchange, chosen), attempt, faces)
    if target.key not in move.engagement.played:
        move.add(Step(move.fight, [Note(f"{target} defends: {chosen.name}.", target, check=check)]))
    move.add(attacks.defend(move.ruleset, move.fight, exchange, chosen, check, move.dice))
    move.land_approved()
    move.carry_on()
    move.save()


@action
def defend_all(*, actor: Member, uid: str, keys: Sequence[str]) -> None:
    """Roll the usual defence against each of these attacks, for players who are not there."""
    move = begin_as_gm(actor, uid)
    for key in keys:
        exchange = move.fight.exchange(key, "defence")
        move.add(attacks.defend_unasked(move.ruleset, move.fight, exchange, move.dice))
        move.land_approved()
    move.carry_on()
    move.save()


@action
def give_aid(
    *,
    actor: Member,
    uid: str,
    key: str,
    patient_key: str,
    ticket: str,
    attempt: Attempt = _PLAIN,
    faces: Faces = None,
) -> None:
    """First aid to someone, or repairs to the vehicle that the combatant is in."""
    move = begin(actor, uid)
    healer, patient = move.engagement.own(key), move.engagement.find(patient_key)
    task = aid_task(move.ruleset, move.fight, healer, patient)
    move.take_action([healer], ticket)
    check = _roll(move, task, attempt, faces)
    if healer.key not in move.engagement.played:
        move.add(Step(move.fight, [Note(f"{healer} lends a hand.", healer, check=check)]))
    move.add(attacks.give_aid(move.ruleset, move.fight, patient, check))
    move.carry_on()
    move.save()


@action
def check(
    *,
    actor: Member,
    uid: str,
    key: str,
    ability: str,
    ticket: str,
    attempt: Attempt = _PLAIN,
    faces: Faces = None,
) -> None:
    """Any other check, as the combatant's action. A foe's is secret if it takes no action."""
    move = begin(actor, uid)
    roller = move.engagement.own(key)
    task = check_task(move.ruleset, move.fight, roller, ability, takes_action=bool(ticket))
    move.take_action([roller], ticket)
    result = _roll(move, task, attempt, faces)
    is_played = key in move.engagement.played
    text = f"{roller} tries {task.purpose}."
    note = Note(
        text, roller, check=None if is_played else result, is_secret=not (ticket or is_played)
    )
    move.add(Step(move.fight, [note]))
    move.carry_on()
    move.save(in_feed=not is_played)


def _roll(move: Move, task: Task, attempt: Attempt, faces: Faces) -> Check | None:
    """A player's character rolls in the log like any check, with their points and marks."""
    if not task.is_rolled:
        return None
    character = move.engagement.player_character(task.roller)
    if character is None:
        inputs = task.inputs(move.ruleset, attempt)
        return rules.resolve(move.ruleset.system_in_use, inputs, dice=faces)
    rolled = make_check(
        move.actor,
        character,
        task.as_attempt(attempt, move.engagement.row.scene),
        Manner(faces=faces),
    )
    move.rolls.append(rolled.event)
    move.add(move.fight.with_combatant(task.roller, sheet=character.sheet))
    return rolled.check
