from campaigns.actions.base import action
from campaigns.models import Member
from characters.actions.creation import finish_character
from characters.models import Character
from organizations.actions import enlist
from organizations.models import Organization


@action
def bring_into_play(*, actor: Member, uid: str, position: str | None = None) -> Character:
    """Finish a character. A player's then joins the party's organization, if there is one."""
    character = finish_character(actor=actor, uid=uid, position=position)
    owner = character.entry.owner
    if owner and (organization := Organization.objects.of_the_party(owner)):
        enlist(actor, organization, character)
    return character
