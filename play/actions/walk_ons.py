"""An NPC in one click, for when the players talk to someone unforeseen."""

from accounts.text import clean_line
from campaigns.actions.base import action, require_gm
from campaigns.models import Member
from campaigns.models.entries import TITLE_LENGTH
from characters.actions.lineups import Order, keep_people, order_people, reroll_people
from characters.models import Candidate, Character
from play.actions.pins import pin_to_screen
from worlds.actions.tables import roll_for_purpose

_ROLE = "walk-on"


def roll_walk_on(*, actor: Member) -> Candidate:
    """They wait in the line-up, and the next takes their place unless they are kept."""
    require_gm(actor)
    waiting = Candidate.objects.visible_to(actor).filter(order__role=_ROLE, is_locked=False)
    if earlier := waiting.last():
        reroll_people(actor=actor, uid=earlier.uid)
    else:
        order_people(actor=actor, order=Order(_ROLE), count=1)
    if not actor.campaign.ruleset.attributes:
        _name_from_table(actor=actor, uid=waiting.latest("pk").uid)
    return waiting.latest("pk")


@action
def _name_from_table(*, actor: Member, uid: str) -> None:
    """A sheet that the GM laid out rolls nothing by itself, not even a name."""
    name, _ = roll_for_purpose(actor=actor, purpose="name")
    candidate = Candidate.objects.visible_to(actor).get(uid=uid)
    candidate.stored_sheet["name"] = clean_line(name.text, "name", TITLE_LENGTH)
    candidate.save(update_fields=["stored_sheet"])


@action
def keep_walk_on(*, actor: Member, uid: str) -> Character:
    """As a hidden NPC, pinned to the screen."""
    [character] = keep_people(actor=actor, uid=uid)
    pin_to_screen(actor=actor, uid=character.entry.uid)
    return character
