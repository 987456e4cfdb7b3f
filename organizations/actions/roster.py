"""Characters who belong to an organization, and the fallen."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Exists, OuterRef, Q
from django.shortcuts import get_object_or_404

from accounts.text import clean_line
from campaigns.actions.base import action, is_change, record
from campaigns.actions.sharing import require_manager
from campaigns.models import Entry, Member, Role
from characters.actions.lending import set_borrower, switch_character, take_back
from characters.models.characters import DEAD
from organizations.actions.command import is_known_to_team, record_inside, require_runner
from organizations.actions.memberships import record_membership
from organizations.models import Membership, Memorial, Organization, Retainer

_IS_DEAD = Q(character__stored_sheet__contains=DEAD)
_IS_MOURNED = Q(Exists(Memorial.objects.filter(pk=OuterRef("pk"), fell_at__isnull=False)))


@action
def share_character(*, actor: Member, uid: str, character_uid: str) -> None:
    """Give a member to the organization, for anyone who runs it to pick up."""
    membership = _find_membership(actor, uid, character_uid)
    organization, character = membership.organization, membership.character
    require_manager(actor, character.entry)
    require_runner(actor, organization)
    if character.leader_id:
        raise ValidationError(f"{character} is a follower. Release them first.")
    if Retainer.objects.filter(membership__character=character).exists():
        raise ValidationError(f"{character} belongs to an organization already.")
    # Asked as if they had no owner, since owning them may be what lets someone see them.
    character.entry.owner = character.entry.borrower = None
    if not is_known_to_team(organization, membership):
        raise ValidationError(
            f"Those who run {organization} must all see {character}, as an open member."
        )
    character.entry.save(update_fields=["owner", "borrower"])
    Retainer.objects.create(membership=membership)
    record_inside(actor, "roster.shared", organization, about=membership)


@action
def pick_up(*, actor: Member, uid: str) -> None:
    """Play one of an organization's characters. `hand_back` puts them down."""
    retainers = Retainer.objects.visible_to(actor)
    retainer = get_object_or_404(retainers, membership__character__entry__uid=uid)
    require_runner(actor, retainer.membership.organization)
    entry = retainer.character.entry
    if retainer.character.sheet.dead:
        raise ValidationError(f"{entry} is dead.")
    if entry.borrower and entry.borrower != actor:
        raise ValidationError(f"{entry.borrower} is playing {entry}, and must put them down first.")
    if entry.borrower is None:
        set_borrower(entry, actor)
        record(actor, "loan.picked_up", subject=entry)
    switch_character(actor=actor, uid=uid)


@action
def write_epitaph(
    *, actor: Member, uid: str, character_uid: str, value: str, previous: str | None = None
) -> str:
    membership = _find_membership(actor, uid, character_uid)
    character = membership.character
    if not (membership.organization.is_run_by(actor) or character.entry.is_editable_by(actor)):
        raise PermissionDenied(f"Only their comrades can write the epitaph of {character}.")
    memorial = Memorial.objects.visible_to(actor).filter(membership=membership).first()
    if memorial is None:
        raise ValidationError(f"{character} is still alive.")
    epitaph = clean_line(value, "epitaph", 300, required=False)
    if is_change(memorial.epitaph, previous, epitaph):
        memorial.epitaph = epitaph
        memorial.save(update_fields=["epitaph"])
        payload = {"epitaph": epitaph}
        record_membership(actor, "roster.remembered", membership, payload, in_feed=bool(epitaph))
    return epitaph


def settle_rosters(actor: Member) -> None:
    """A follow-up: note who has died or come back, and who is no longer an organization's."""
    _remember_the_fallen(actor)
    retainers = Retainer.objects.filter(membership__character__entry__campaign=actor.campaign)
    owners = dict(
        retainers.values_list("membership__character", "membership__character__entry__owner")
    )
    if any(owners.values()):
        retainers.filter(membership__character__entry__owner__isnull=False).delete()
    held = Entry.objects.filter(campaign=actor.campaign, owner=None, borrower__isnull=False)
    for pk, is_active, role in held.values_list("pk", "borrower__is_active", "borrower__role"):
        if pk not in owners or not is_active or role == Role.SPECTATOR:
            take_back(actor, Entry.objects.get(pk=pk))


def _remember_the_fallen(actor: Member) -> None:
    members = Membership.objects.filter(organization__entry__campaign=actor.campaign)
    for membership in members.filter(_IS_DEAD ^ _IS_MOURNED).order_by("pk"):
        fell_at = actor.campaign.clock if membership.character.sheet.dead else None
        Memorial.objects.update_or_create(membership=membership, defaults={"fell_at": fell_at})
        kind = "roster.revived" if fell_at is None else "roster.fell"
        # One death is one line in the feed, however many organizations mourn it.
        record_membership(actor, kind, membership, in_feed=membership.organization.is_party)


def _find_membership(actor: Member, uid: str, character_uid: str) -> Membership:
    organization = Organization.objects.find(actor, uid)
    members = Membership.objects.visible_to(actor).filter(organization=organization)
    return get_object_or_404(members, character__entry__uid=character_uid)
