"""Paying in and out."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Q
from django.shortcuts import get_object_or_404

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action, require_gm
from campaigns.models import Entry, Member, Visibility
from characters.actions.sheets import find_playable
from characters.models import Character
from organizations.actions.bookkeeping import (
    NOTE_LENGTH,
    change_purse,
    find_own_books,
    receive,
    record_money,
    require_funds,
    require_ledger,
    set_level,
    write_row,
)
from organizations.actions.growth import return_points
from organizations.actions.wealth import buy_with_wealth
from organizations.models import LedgerRow, Organization
from organizations.treasury import Books
from rules.rulesets import MOST_MONEY

_Kind = LedgerRow.Kind
_DUES_RECEIVED = (_Kind.PATRON, _Kind.STANDING)


@action
def add_income(*, actor: Member, uid: str, amount: str | int, note: str = "") -> None:
    """Money from the world, such as loot or a grant, which only a GM can conjure."""
    books = find_own_books(actor, uid)
    require_gm(actor)
    money, note = _clean_amount(amount), _clean_note(note)
    wealth = receive(actor, books, _Kind.INCOME, money, note=note)
    payload = {"sum": books.in_words(money), "note": note}
    record_money(actor, books, "treasury.earned", payload | wealth)


@action
def spend(*, actor: Member, uid: str, amount: str | int, note: str) -> bool:
    """Returns whether it was bought, as a check of abstract wealth can fail."""
    books = find_own_books(actor, uid)
    price, note = _clean_amount(amount), clean_line(note, "purchase", NOTE_LENGTH)
    if books.treasury.is_abstract:
        return buy_with_wealth(actor, books, price, note)
    require_funds(books, price)
    write_row(actor, books, _Kind.EXPENSE, -price, note=note)
    record_money(actor, books, "treasury.spent", {"sum": books.in_words(price), "note": note})
    return True


@action
def pay_in(
    *, actor: Member, uid: str, character_uid: str, amount: str | int, note: str = ""
) -> None:
    """From the purse of one of the actor's characters."""
    _move_purse(actor, uid, character_uid, _clean_amount(amount), note)


@action
def pay_out(
    *, actor: Member, uid: str, character_uid: str, amount: str | int, note: str = ""
) -> None:
    """Into the purse of one of the actor's characters."""
    _move_purse(actor, uid, character_uid, -_clean_amount(amount), note)


@action
def transfer(
    *, actor: Member, uid: str, to_uid: str, amount: str | int = "", note: str = ""
) -> None:
    """Abstract wealth takes no amount: it gives up a level, and sends what that is worth."""
    books = find_own_books(actor, uid)
    other = Books(actor, Organization.objects.find(actor, to_uid))
    if other.organization == books.organization:
        raise ValidationError("Choose another organization to send it to.")
    note, row, lost = _clean_note(note), None, {}
    if books.treasury.is_abstract:
        if not books.level:
            raise ValidationError(f"{books.organization} has no wealth left to give.")
        money, lost = books.level_worth, set_level(books, books.level - 1)
    else:
        money = _clean_amount(amount)
        require_funds(books, money)
        row = write_row(
            actor, books, _Kind.TRANSFER, -money, note=note, counterpart=other.organization
        )
    gained = receive(
        actor, other, _Kind.TRANSFER, money, note=note, counterpart=books.organization, source=row
    )
    payload = {"sum": books.in_words(money), "note": note}
    sender, receiver = (
        _public_name(books.organization.entry),
        _public_name(other.organization.entry),
    )
    record_money(actor, books, "treasury.sent", payload | lost | {"name": receiver})
    record_money(actor, other, "treasury.received", payload | gained | {"name": sender})


@action
def reverse_row(*, actor: Member, uid: str) -> None:
    """`uid` is the row's. The money goes back to the purse or the treasury that it came from."""
    row = get_object_or_404(LedgerRow.objects.visible_to(actor), uid=uid)
    find_own_books(actor, row.organization.entry.uid)
    if row.reverses_id:
        raise ValidationError("That row is itself a reversal. Enter the payment again instead.")
    if not row.is_reversible_by(actor):
        raise PermissionDenied("Only a GM can reverse that.")
    if LedgerRow.objects.filter(reverses=row).exists():
        raise ValidationError("That row has been reversed already.")
    for side in _sides_of(actor, row):
        _reverse(actor, side)


def _sides_of(actor: Member, row: LedgerRow) -> list[LedgerRow]:
    if row.kind != _Kind.TRANSFER:
        return [row]
    sent = row.source_id or row.pk
    sides = list(LedgerRow.objects.visible_to(actor).filter(Q(pk=sent) | Q(source=sent)))
    if len(sides) == 1:
        raise ValidationError(
            "The other side of that transfer keeps no ledger, or is in the trash, "
            "so it cannot be reversed."
        )
    return sides


def _reverse(actor: Member, row: LedgerRow) -> None:
    books, amount = Books(actor, row.organization), int(row.amount)
    require_ledger(books)
    if amount > 0 and row.kind not in _DUES_RECEIVED:
        require_funds(books, amount)
    if row.character_id:
        _give_back(actor, row.character_id, amount)
    if row.points:
        return_points(books, row.points)
    copied = {name: getattr(row, name) for name in ("note", "character_id", "counterpart_id")}
    write_row(actor, books, row.kind, -amount, reverses=row, points=-row.points, **copied)
    payload = {"sum": books.in_words(abs(amount)), "label": row.get_kind_display()}
    record_money(actor, books, "treasury.reversed", payload)


def _give_back(actor: Member, character_id: int, amount: int) -> None:
    character = Character.objects.visible_to(actor).filter(pk=character_id).first()
    if character is None:
        raise ValidationError("That purse is out of reach now, so the row cannot be reversed.")
    change_purse(actor, find_playable(actor, character.entry.uid), amount)


def _move_purse(actor: Member, uid: str, character_uid: str, amount: int, note: str) -> None:
    books, character = find_own_books(actor, uid), find_playable(actor, character_uid)
    require_ledger(books)
    if amount < 0:
        require_funds(books, -amount)
    note = _clean_note(note)
    change_purse(actor, character, -amount)
    write_row(actor, books, _Kind.PURSE, amount, note=note, character=character)
    payload = {"sum": books.in_words(abs(amount)), "note": note}
    kind = "treasury.paid_in" if amount > 0 else "treasury.paid_out"
    record_money(actor, books, kind, payload | {"name": _public_name(character.entry)})


def _public_name(entry: Entry) -> str:
    """A line has many readers, so it names only what all of them can see."""
    return entry.title if entry.visibility == Visibility.PLAYERS else ""


def _clean_amount(amount: str | int) -> int:
    return clean_number(amount, "The amount", 1, MOST_MONEY)


def _clean_note(note: str) -> str:
    return clean_line(note, "note", NOTE_LENGTH, required=False)
