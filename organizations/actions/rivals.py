"""The organizations besides the party's: the GM's factions, and the players' own houses."""

from django.core.exceptions import PermissionDenied, ValidationError

from accounts.text import clean_line
from campaigns.actions.base import action, record, require_gm, require_player
from campaigns.actions.entries import add_entry
from campaigns.actions.members import find_member
from campaigns.models import Member, Visibility
from campaigns.models.entries import TITLE_LENGTH
from organizations.models import Organization, RivalOptions


@action
def found_faction(*, actor: Member, name: str, visibility: str = Visibility.GM) -> Organization:
    require_gm(actor)
    return _found(actor, name, visibility, owner=None)


@action
def found_house(
    *, actor: Member, name: str, visibility: str = Visibility.PLAYERS, head_uid: str = ""
) -> Organization:
    """A player founds their own. A GM founds one for the player whom `head_uid` names."""
    require_player(actor)
    head = find_member(actor, head_uid) if head_uid else actor
    if head != actor:
        require_gm(actor)
    if not actor.is_gm and not RivalOptions.of(actor.campaign).allows_houses:
        raise PermissionDenied("The GM has not allowed players to found houses of their own.")
    if head.is_gm or not head.can_play:
        raise ValidationError(f"Only a player can run a house, and {head} is not one.")
    if house := house_of(head):
        where = " It is in the trash, and can be put back." if house.entry.trashed_at else ""
        raise ValidationError(f"{head} runs {house} already.{where}")
    return _found(actor, name, visibility, owner=head)


@action
def allow_houses(*, actor: Member, allowed: bool) -> None:
    """Houses that stand already are not touched."""
    require_gm(actor)
    options = RivalOptions.of(actor.campaign)
    if options.allows_houses != allowed:
        options.allows_houses = allowed
        options.save()
        record(actor, "rivals.allowed", {"allowed": allowed})


def house_of(head: Member) -> Organization | None:
    """One in the trash counts, or its head could put it back and have two budgets."""
    return Organization.objects.filter(is_party=False, entry__owner=head).order_by("pk").first()


def _found(actor: Member, name: str, visibility: str, owner: Member | None) -> Organization:
    title = clean_line(name, "name", TITLE_LENGTH)
    entry = add_entry(actor, "organization", title, visibility=visibility, owner=owner)
    organization = Organization.objects.create(entry=entry, is_party=False)
    record(actor, "rivals.founded", {"head": owner.name if owner else ""}, subject=entry)
    return organization
