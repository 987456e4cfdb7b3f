"""An NPC in one click, for when the players talk to someone unforeseen."""

from campaigns.actions.base import action, require_gm
from campaigns.models import Member
from characters.actions.lineups import Order, keep_people, order_people, reroll_people
from characters.models import Candidate, Character
from play.actions.pins import pin_to_screen

_ROLE = "walk-on"


def roll_walk_on(*, actor: Member) -> Candidate:
    """They wait in the line-up, and the next takes their place unless they are kept."""
    require_gm(actor)
    waiting = Candidate.objects.visible_to(actor).filter(order__role=_ROLE, is_locked=False)
    if earlier := waiting.last():
        reroll_people(actor=actor, uid=earlier.uid)
    else:
        order_people(actor=actor, order=Order(_ROLE), count=1)
    return waiting.latest("pk")


@action
def keep_walk_on(*, actor: Member, uid: str) -> Character:
    """As a hidden NPC, pinned to the screen."""
    [character] = keep_people(actor=actor, uid=uid)
    pin_to_screen(actor=actor, uid=character.entry.uid)
    return character
