"""Money that nobody counts."""

from decimal import Decimal

from django.core.exceptions import ValidationError

from accounts.text import clean_number
from campaigns.actions.base import action, is_change, require_gm
from campaigns.models import Member
from organizations.actions.bookkeeping import find_own_books, record_money, set_level
from organizations.treasury import Books
from rules.dice import SystemDice, formula


@action
def choose_bookkeeping(*, actor: Member, uid: str, is_abstract: bool) -> None:
    """Nothing is converted: the ledger or the wealth that is set aside waits as it is."""
    books = find_own_books(actor, uid)
    require_gm(actor)
    if books.treasury.is_abstract != is_abstract:
        books.treasury.is_abstract = is_abstract
        books.treasury.save()
        record_money(actor, books, "treasury.switched", {"is_abstract": is_abstract})


@action
def set_wealth(*, actor: Member, uid: str, value: str | int, previous: str | None = None) -> int:
    books = find_own_books(actor, uid)
    require_gm(actor)
    level = clean_number(value, "Wealth", 0, len(books.rules.wealth.levels) - 1)
    if is_change(books.level, previous, level):
        books.treasury.drift = Decimal(0)
        record_money(actor, books, "treasury.rated", set_level(books, level))
    return level


def buy_with_wealth(actor: Member, books: Books, price: int, note: str) -> bool:
    """For an action that has checked that the actor may do this."""
    reach = books.rules.wealth.reach(books.level, price)
    if reach == "beyond":
        raise ValidationError(
            f"{books.in_words(price)} is out of reach while its wealth is {books.level_name}."
        )
    payload = {"sum": books.in_words(price), "note": note}
    if reach == "check":
        return _check(actor, books, payload)
    lost = set_level(books, books.level - 1) if reach == "lowers" else {}
    record_money(actor, books, "treasury.spent", payload | lost)
    return True


def _check(actor: Member, books: Books, purchase: dict[str, str]) -> bool:
    if not books.may_check:
        raise ValidationError("A wealth check has failed this month. Try again next month.")
    rules = books.rules.wealth
    total = formula(rules.roll).roll({}, SystemDice()).total
    is_bought = total >= rules.target
    if not is_bought:
        books.treasury.refused_at = actor.campaign.clock
        books.treasury.save()
    check = {"roll": rules.roll, "total": total, "target": rules.target, "chance": rules.chance}
    record_money(actor, books, "treasury.checked", purchase | check | {"is_bought": is_bought})
    return is_bought
