from django.core.exceptions import ValidationError

from campaigns.actions.base import action, require_gm
from campaigns.actions.members import find_member
from campaigns.actions.sharing import change_owner, share_entry
from campaigns.models import Member, Visibility
from characters.actions.creation import finish_character
from characters.models import Character
from organizations.actions.memberships import enlist
from organizations.models import Organization


@action
def bring_into_play(*, actor: Member, uid: str, position: str | None = None) -> Character:
    """Finish a character. A player's then joins the party's organization, if there is one."""
    character = finish_character(actor=actor, uid=uid, position=position)
    _join_the_party(actor, character)
    return character


@action
def promote_character(*, actor: Member, uid: str, player_uid: str) -> None:
    """Hand an NPC to a player, as their character. Its secrets stay secret."""
    character = Character.objects.finished().find(actor, uid)
    require_gm(actor)
    if character.entry.owner_id:
        raise ValidationError(f"{character} has a player already.")
    change_owner(actor=actor, uid=uid, value=find_member(actor, player_uid).uid)
    share_entry(actor=actor, uid=uid, visibility=Visibility.PLAYERS)
    Character.objects.filter(pk=character.pk).update(leader=None)
    _join_the_party(actor, Character.objects.find(actor, uid))


def _join_the_party(actor: Member, character: Character) -> None:
    owner = character.entry.owner
    if owner and (organization := Organization.objects.of_the_party(owner)):
        enlist(actor, organization, character)
