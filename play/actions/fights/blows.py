"""The GM's word on each blow, and harm that comes from no attack."""

from collections.abc import Sequence
from typing import NamedTuple

from accounts.text import clean_number
from campaigns.actions.base import action
from campaigns.models import Member
from play.actions.fights.steps import begin, begin_as_gm
from rules import harm
from rules.fights import attacks
from rules.fights.notes import Note, Step

_MOST_DAMAGE = 9999


class Ruling(NamedTuple):
    """An attack's key, and what the GM changes in its blow."""

    key: str
    damage: int | str | None = None
    location: str = ""


@action
def confirm(*, actor: Member, uid: str, rulings: Sequence[Ruling]) -> None:
    move = begin_as_gm(actor, uid)
    for key, damage, location in rulings:
        exchange = move.fight.exchange(key, "confirmation")
        amount = None if damage is None else clean_number(damage, "The damage", 0, _MOST_DAMAGE)
        move.add(
            attacks.confirm(
                move.ruleset, move.fight, exchange, move.dice, damage=amount, location=location
            )
        )
    move.carry_on()
    move.save()


@action
def dismiss(*, actor: Member, uid: str, key: str) -> None:
    """A GM drops any attack. A player can let their own free attack go."""
    move = begin(actor, uid)
    exchange = move.fight.exchange(key, None if actor.is_gm else "attack")
    attacker, target = (
        move.engagement.own(exchange.attacker),
        move.fight.combatants[exchange.target],
    )
    what = f"lets {target} go" if exchange.waits_for == "attack" else f"does {target} no harm"
    move.add(Step(move.fight.without_exchange(exchange), [Note(f"{attacker} {what}.")]))
    move.carry_on()
    move.save()


@action
def inflict(
    *,
    actor: Member,
    uid: str,
    key: str,
    size: int | str,
    hazard: str = "",
    location: str = "",
    as_group: bool = False,
) -> None:
    """Harm with no attack: a hazard of the ruleset's of this size, or else this much damage."""
    move = begin_as_gm(actor, uid)
    ruleset, amount = move.ruleset, clean_number(size, "The amount", 1, _MOST_DAMAGE)
    for target in move.fight.one_or_all(move.engagement.find(key), as_group):
        if hazard:
            blow = harm.hazard(ruleset, target.sheet, hazard, amount, move.dice)
        else:
            blow = harm.plain_blow(ruleset, target.sheet, amount, move.dice, location or None)
        cause = ruleset.harm.hazards[hazard].name if hazard else ""
        move.add(attacks.land(ruleset, move.fight, target, blow, cause))
    move.carry_on()
    move.save()
