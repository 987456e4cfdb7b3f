"""What the actions that move money share. Their callers hold the lock and check permission."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.base import record
from campaigns.models import Member
from characters.models import Character
from organizations.models import LedgerRow
from organizations.treasury import Books
from rules.money import in_money
from rules.rulesets import MOST_MONEY

NOTE_LENGTH = 200


def find_own_books(actor: Member, uid: str) -> Books:
    books = Books.find(actor, uid)
    if not books.organization.is_run_by(actor):
        raise PermissionDenied(f"Only those who run {books.organization} can do that.")
    return books


def require_ledger(books: Books) -> None:
    if books.treasury.is_abstract:
        raise ValidationError(f"{books.organization} has abstract wealth, and counts no coins.")


def require_funds(books: Books, amount: int) -> None:
    balance = books.balance
    if amount > balance:
        state = "owes" if balance < 0 else "has"
        raise ValidationError(
            f"That takes {books.in_words(amount)}, "
            f"and {books.organization} {state} {books.in_words(abs(balance))}."
        )


def write_row(actor: Member, books: Books, kind: str, amount: int, **details: Any) -> LedgerRow:
    return LedgerRow.objects.create(
        campaign=actor.campaign,
        organization=books.organization,
        kind=kind,
        amount=amount,
        author=actor,
        **{"clock": actor.campaign.clock} | details,
    )


def receive(actor: Member, books: Books, kind: str, amount: int, **details: Any) -> dict[str, str]:
    """Take money in, however it is kept. Returns what the log should add about its wealth."""
    if books.treasury.is_abstract:
        return shift_wealth(books, amount)
    write_row(actor, books, kind, amount, **details)
    return {}


def shift_wealth(books: Books, amount: int) -> dict[str, str]:
    """Gains and losses add up, until they are worth a level."""
    level, drift = books.rules.wealth.settle(books.level, int(books.treasury.drift) + amount)
    books.treasury.drift = Decimal(drift)
    return set_level(books, level)


def set_level(books: Books, level: int) -> dict[str, str]:
    before, books.treasury.wealth = books.level, level
    books.treasury.save()
    return {} if level == before else {"wealth": books.level_name}


def change_purse(actor: Member, character: Character, amount: int) -> None:
    """The character's history does not say who paid, since that may be a secret."""
    sheet, unit = character.sheet, actor.campaign.ruleset.money_unit
    if amount < 0 and sheet.money < -amount:
        raise ValidationError(
            f"That takes {in_money(-amount, unit)}, and {character} has {sheet.money:,}."
        )
    if sheet.money + amount > MOST_MONEY:
        raise ValidationError(f"A purse holds {MOST_MONEY:,} {unit} at most.")
    character.save_sheet(sheet.changed(money=sheet.money + amount))
    payload = {"sum": in_money(abs(amount), unit), "is_gain": amount > 0}
    owner = [character.entry.owner_id] if character.entry.owner_id else []
    record(actor, "character.paid", payload, subject=character.entry, only_for=owner, in_feed=False)


def record_money(
    actor: Member, books: Books, kind: str, payload: Mapping[str, Any], *, in_feed: bool = True
) -> None:
    """A house's or a faction's line is only for those who run it."""
    organization, readers = books.organization, None
    if not organization.is_party:
        players = Member.objects.visible_to(actor).players()
        readers = [player.pk for player in players if organization.is_run_by(player)]
    record(actor, kind, payload, subject=organization.entry, only_for=readers, in_feed=in_feed)
