"""Memberships as one viewer may see and change them."""

from dataclasses import dataclass

from campaigns.models import Member, Visibility
from characters.models import Character
from organizations.models import Membership, Organization


@dataclass(frozen=True)
class MembershipView:
    organization: Organization
    character: Character
    is_secret: bool
    can_end: bool
    can_change_secrecy: bool
    # A player's character can be put in a faction of which that player has never heard.
    is_unknown_to_owner: bool


def view_memberships(viewer: Member, **condition: object) -> list[MembershipView]:
    memberships = (
        Membership.objects.visible_to(viewer)
        .filter(**condition)
        .select_related("organization__entry", "character__entry__owner")
        .order_by(
            "-organization__is_party", "organization__entry__title", "character__entry__title"
        )
    )
    return [_view(viewer, membership) for membership in memberships]


def _view(viewer: Member, membership: Membership) -> MembershipView:
    organization, person = membership.organization, membership.character.entry
    is_unknown = (
        viewer.is_gm
        and person.owner is not None
        and not person.owner.is_gm
        and organization.entry.visibility != Visibility.PLAYERS
        and person.owner_id not in organization.entry.reader_ids()
    )
    return MembershipView(
        organization,
        membership.character,
        membership.is_secret,
        can_end=membership.can_be_ended_by(viewer),
        can_change_secrecy=person.is_managed_by(viewer),
        is_unknown_to_owner=is_unknown,
    )
