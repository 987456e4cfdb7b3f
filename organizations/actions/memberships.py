"""Who belongs to what, and how secretly."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import PermissionDenied

from campaigns.actions.base import action, record
from campaigns.actions.sharing import require_manager
from campaigns.models import Member, Visibility
from characters.models import Character
from organizations.models import Membership, Organization


@action
def set_membership(
    *, actor: Member, uid: str, character_uid: str, is_member: bool, is_secret: bool = False
) -> None:
    """Join, leave, or change whether a membership is secret."""
    organization = Organization.objects.find(actor, uid)
    character = Character.objects.finished().find(actor, character_uid)
    known = (
        Membership.objects.visible_to(actor)
        .filter(organization=organization, character=character)
        .first()
    )
    if not is_member:
        if not (known and known.can_be_ended_by(actor)):
            require_manager(actor, character.entry)
        if known:
            _leave(actor, known)
    elif known:
        require_manager(actor, character.entry)
        _set_secrecy(actor, known, is_secret)
    else:
        _require_admission(actor, organization, character)
        enlist(actor, organization, character, is_secret=is_secret)


def enlist(
    actor: Member, organization: Organization, character: Character, *, is_secret: bool = False
) -> Membership:
    """For an action that has checked that the actor may do this."""
    membership, is_new = Membership.objects.get_or_create(
        organization=organization, character=character, defaults={"is_secret": is_secret}
    )
    if is_new:
        record_membership(actor, "organization.joined", membership)
    return membership


def hand_over_places(actor: Member, leaver: Character, heir: Character | None) -> None:
    """Take a character off every roster, and put any heir in their place, just as secretly."""
    for membership in Membership.objects.filter(character=leaver):
        _leave(actor, membership)
        if heir:
            enlist(actor, membership.organization, heir, is_secret=membership.is_secret)


def record_membership(
    actor: Member,
    kind: str,
    membership: Membership,
    payload: Mapping[str, Any] | None = None,
    *,
    in_feed: bool = True,
) -> None:
    """Log something about a member, for only those who can see that they are one."""
    organization, character = membership.organization.entry, membership.character.entry
    audiences = [
        entry.reader_ids()
        for entry in (organization, character)
        if entry.visibility != Visibility.PLAYERS
    ]
    if membership.is_secret:
        audiences.append({character.owner_id} if character.owner_id else set())
    record(
        actor,
        kind,
        {"organization": organization.uid, "is_secret": membership.is_secret, **(payload or {})},
        subject=character,
        only_for=set.intersection(*audiences) if audiences else None,
        in_feed=in_feed,
    )


def _require_admission(actor: Member, organization: Organization, character: Character) -> None:
    require_manager(actor, character.entry)
    if not organization.is_run_by(actor):
        raise PermissionDenied(f"Only those who run {organization} can admit someone. Ask the GM.")


def _leave(actor: Member, membership: Membership) -> None:
    record_membership(actor, "organization.left", membership)
    membership.delete()


def _set_secrecy(actor: Member, membership: Membership, is_secret: bool) -> None:
    if membership.is_secret == is_secret:
        return
    if is_secret:
        # To those who knew of it, going underground must look just like leaving.
        _leave(actor, membership)
        enlist(actor, membership.organization, membership.character, is_secret=True)
    else:
        membership.is_secret = False
        membership.save(update_fields=["is_secret"])
        record_membership(actor, "rivals.unmasked", membership)
