"""Passing turns, and changing who acts when."""

from django.core.exceptions import ValidationError

from accounts.text import clean_number
from campaigns.actions.base import action
from campaigns.models import Member
from play.actions.fights.steps import begin, begin_as_gm
from rules.fights import initiative, rounds
from rules.fights.notes import Note, Step

_HIGHEST_ROLL = 1000


@action
def end_turn(*, actor: Member, uid: str, key: str, ticket: str) -> None:
    """For the combatant, and the rest of its group."""
    move = begin(actor, uid)
    combatant = move.engagement.own(key)
    move.take_action(
        initiative.in_step_with(move.ruleset, move.fight, combatant) or [combatant], ticket
    )
    name = move.fight.unit_of(combatant).name
    move.add(Step(move.fight, [Note(f"{name}’s turn ends.", combatant)]))
    move.carry_on()
    move.save(in_feed=False)


@action
def next_round(*, actor: Member, uid: str, after: int) -> None:
    """For when nobody in sight is able to take the turn that would end round `after`."""
    move = begin_as_gm(actor, uid)
    if move.fight.round != after:
        raise ValidationError(f"Round {after} is over already.")
    move.add(rounds.carry_on(move.ruleset, move.fight, move.dice))
    if move.fight.round == after:
        raise ValidationError("There are turns to take or attacks to settle in this round.")
    move.save()


@action
def trade_initiative(*, actor: Member, uid: str, key: str, points: int | str) -> None:
    """`points` is the whole trade, not a change to it: above 0 to act sooner."""
    move = begin(actor, uid)
    combatant = move.engagement.own(key)
    points = clean_number(points, "The trade", -_HIGHEST_ROLL, _HIGHEST_ROLL)
    traded = initiative.trade(move.ruleset, move.fight, move.fight.unit_of(combatant), points)
    text = (
        f"{combatant} {'hurries' if points > 0 else 'takes care' if points else 'trades nothing'}."
    )
    move.add(Step(traded, [Note(text, combatant)]))
    move.save(in_feed=False)


@action
def set_initiative(*, actor: Member, uid: str, key: str, rolled: int | str) -> None:
    """In place of Muster's roll, for a table that uses real dice."""
    move = begin(actor, uid)
    combatant = move.engagement.own(key)
    rolled = clean_number(rolled, "Initiative", 1, _HIGHEST_ROLL)
    changed = initiative.set_rolled(move.fight, move.fight.unit_of(combatant), rolled)
    move.add(Step(changed, [Note(f"{combatant} has initiative {rolled}, by hand.", combatant)]))
    move.save()


@action
def set_mental(*, actor: Member, uid: str, key: str, is_mental: bool) -> None:
    move = begin(actor, uid)
    combatant = move.engagement.own(key)
    unit = move.fight.unit_of(combatant)
    note = Note(f"{combatant} acts with {'mind' if is_mental else 'body'}.", combatant)
    move.add(Step(initiative.set_mental(move.ruleset, move.fight, unit, is_mental), [note]))
    move.save(in_feed=False)


@action
def rank_by(*, actor: Member, uid: str, name: str) -> None:
    """`name` is as in a formula: an attribute's key, or `level.` and a skill's."""
    move = begin_as_gm(actor, uid)
    move.add(
        Step(initiative.rank_by(move.ruleset, move.fight, name), [Note("All are ranked anew.")])
    )
    move.save(in_feed=False)


@action
def drag(*, actor: Member, uid: str, key: str, onto: str) -> None:
    """Give one combatant's group the place of another's in the order."""
    move = begin_as_gm(actor, uid)
    moved, other = (move.fight.unit_of(move.engagement.find(each)) for each in (key, onto))
    move.add(initiative.drag(move.fight, moved, other))
    move.save(in_feed=False)
