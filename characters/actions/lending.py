"""Who has a character in hand: switching among one's own, lending, and handing back."""

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.base import action, record, require_player
from campaigns.actions.entries import require_editor
from campaigns.actions.members import find_member
from campaigns.actions.sharing import require_manager, who_sees
from campaigns.models import Entry, Member
from characters.models import Character, CurrentCharacter


@action
def switch_character(*, actor: Member, uid: str) -> None:
    """It concerns one member alone, so it is no part of the log."""
    character = Character.objects.find(actor, uid)
    require_player(actor)
    require_editor(actor, character.entry)
    CurrentCharacter.objects.update_or_create(member=actor, defaults={"character": character})


@action
def lend_character(*, actor: Member, uid: str, borrower_uid: str) -> None:
    """Let another player run a character until the session ends."""
    character = Character.objects.finished().find(actor, uid)
    entry = character.entry
    require_manager(actor, entry)
    if not borrower_uid:
        raise ValidationError(f"Choose who will play {character}.")
    borrower = find_member(actor, borrower_uid)
    if entry.owner_id is None:
        raise ValidationError(f"{character} has no player, so there is nobody to borrow from.")
    if borrower.pk == entry.owner_id:
        raise ValidationError(f"{character} belongs to {borrower} already.")
    if not borrower.can_play:
        raise ValidationError(f"{borrower} is a spectator, and cannot play a character.")
    if not borrower.is_gm and borrower.pk not in who_sees(actor, entry):
        raise ValidationError(f"{borrower} cannot see {character}. Share the sheet first.")
    if entry.borrower_id != borrower.pk:
        set_borrower(entry, borrower)
        record(actor, "loan.made", {"name": borrower.name}, subject=entry)


@action
def hand_back(*, actor: Member, uid: str) -> None:
    """End a loan, or put down a character who belongs to an organization."""
    entry = Character.objects.find(actor, uid).entry
    if not (entry.is_managed_by(actor) or entry.borrower_id == actor.pk):
        raise PermissionDenied(f"Only whoever plays {entry}, their owner or a GM can do that.")
    if entry.borrower_id:
        take_back(actor, entry)


def return_loans(actor: Member) -> None:
    """For the action that ends a session. One who was picked up has no owner, and stays in hand."""
    lent = Entry.objects.filter(
        campaign=actor.campaign, owner__isnull=False, borrower__isnull=False
    )
    for entry in lent.order_by("pk"):
        take_back(actor, entry)


def take_back(actor: Member, entry: Entry) -> None:
    """For an action that has checked that the actor may do this."""
    set_borrower(entry, None)
    if entry.owner:
        record(actor, "loan.returned", {"name": entry.owner.name}, subject=entry)
    else:
        record(actor, "loan.put_down", subject=entry)


def set_borrower(entry: Entry, borrower: Member | None) -> None:
    """For an action that has checked that the actor may do this, and logs it."""
    entry.borrower = borrower
    entry.save(update_fields=["borrower"])
