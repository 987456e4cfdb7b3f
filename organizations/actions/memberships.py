from campaigns.actions.base import action, record
from campaigns.actions.entries import require_editor
from campaigns.models import Member, Visibility
from characters.models import Character
from organizations.models import Membership, Organization


@action
def set_membership(*, actor: Member, uid: str, character_uid: str, is_member: bool) -> None:
    organization = Organization.objects.find(actor, uid)
    character = Character.objects.finished().find(actor, character_uid)
    require_editor(actor, character.entry)
    if is_member:
        enlist(actor, organization, character)
    elif Membership.objects.filter(organization=organization, character=character).delete()[0]:
        _record_roster(actor, "organization.left", organization, character)


def enlist(actor: Member, organization: Organization, character: Character) -> None:
    """For an action that has checked that the actor may do this."""
    _, is_new = Membership.objects.get_or_create(organization=organization, character=character)
    if is_new:
        _record_roster(actor, "organization.joined", organization, character)


def _record_roster(
    actor: Member, kind: str, organization: Organization, character: Character
) -> None:
    """The line says that the organization exists, so a hidden one keeps it to the GMs."""
    is_public = organization.entry.visibility == Visibility.PLAYERS
    payload = {"organization": organization.entry.uid}
    record(actor, kind, payload, subject=character.entry, only_for=None if is_public else [])
