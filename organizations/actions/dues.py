"""What falls due at the start of each month."""

from django.core.exceptions import ValidationError

from accounts.text import clean_number
from campaigns.actions.base import action, is_change, require_gm
from campaigns.models import Member
from organizations.actions.bookkeeping import (
    change_purse,
    find_own_books,
    record_money,
    shift_wealth,
    write_row,
)
from organizations.models import Organization, Treasury
from organizations.treasury import Books, Due
from rules.rulesets import MOST_MONEY

_TERMS = {
    "income": ("The standing income", MOST_MONEY),
    "wage": ("A member’s wage", MOST_MONEY),
    "patron_percent": ("The patron’s percentage", 100),
}


@action
def set_term(
    *, actor: Member, uid: str, field: str, value: str | int, previous: str | None = None
) -> int:
    books = find_own_books(actor, uid)
    require_gm(actor)
    if field not in _TERMS:
        raise ValidationError(f"A treasury's terms are {', '.join(_TERMS)}.")
    label, most = _TERMS[field]
    number = clean_number(value, label, 0, most)
    if is_change(getattr(books, field), previous, number):
        setattr(books.treasury, field, number)
        books.treasury.save()
        change = {"label": label.lower(), "after": number}
        record_money(actor, books, "treasury.termed", change, in_feed=False)
    return number


@action
def resume_dues(*, actor: Member, uid: str) -> None:
    """After a leap of the clock that was a mistake, charge the coming months again."""
    books = find_own_books(actor, uid)
    require_gm(actor)
    if books.is_settled_ahead:
        books.treasury.settled_until = actor.campaign.clock
        books.treasury.save()
        record_money(actor, books, "treasury.resumed", {})


def settle_dues(actor: Member, before: int) -> None:
    """For the GM's action that has just moved the clock from `before`.

    Each treasury remembers the latest time that it has reached, so no month is charged twice.
    """
    now, calendar = actor.campaign.clock, actor.campaign.ruleset.calendar
    for organization in Organization.objects.visible_to(actor).order_by("pk"):
        books = Books(actor, organization)
        if not books.owes_dues:
            continue
        settled = books.treasury.settled_until
        since = before if settled is None else settled
        books.treasury.settled_until = max(since, now)
        books.treasury.save()
        months = calendar.month_number(now) - calendar.month_number(since)
        if months > 0 and books.dues:
            _charge(actor, books, months, calendar.month_start(calendar.month_number(now)))
    _excuse_the_trashed(actor)


def waive_dues(actor: Member, until: int) -> None:
    """For the GM's action that is about to move the clock to `until`."""
    for organization in Organization.objects.visible_to(actor).order_by("pk"):
        books = Books(actor, organization)
        if books.owes_dues:
            settled = books.treasury.settled_until
            books.treasury.settled_until = until if settled is None else max(settled, until)
            books.treasury.save()


def _charge(actor: Member, books: Books, months: int, due_at: int) -> None:
    if books.treasury.is_abstract:
        net = books.monthly_net * months
        wealth = shift_wealth(books, net)
    else:
        net = sum(_enter(actor, books, due, months, due_at) for due in books.dues)
        wealth = {}
    debt = books.debt
    payload = {
        "months": months,
        "sum": books.in_words(abs(net)),
        "is_gain": net > 0,
        "debt": books.in_words(debt) if debt else "",
    }
    record_money(actor, books, "treasury.settled", payload | wealth)


def _enter(actor: Member, books: Books, due: Due, months: int, due_at: int) -> int:
    """One row, however many months have passed. A wage is paid as far as its purse has room."""
    amount = due.amount * months
    if due.character:
        amount = max(amount, due.character.sheet.money - MOST_MONEY)
        change_purse(actor, due.character, -amount)
    note = f"{months:,} months" if months > 1 else ""
    write_row(actor, books, due.kind, amount, note=note, character=due.character, clock=due_at)
    return amount


def _excuse_the_trashed(actor: Member) -> None:
    """So that one which is put back owes nothing for its time in the trash."""
    now = actor.campaign.clock
    Treasury.objects.filter(
        organization__entry__campaign=actor.campaign,
        organization__entry__trashed_at__isnull=False,
        settled_until__lt=now,
    ).update(settled_until=now)
