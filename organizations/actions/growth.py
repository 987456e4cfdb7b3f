"""Money buys points of the budget, and points raise areas after the charter is approved."""

from django.core.exceptions import ValidationError

from accounts.text import clean_number
from campaigns.actions.base import action
from campaigns.models import Member
from organizations.actions.assets import unlock_assets
from organizations.actions.bookkeeping import (
    find_own_books,
    record_money,
    require_funds,
    set_level,
    write_row,
)
from organizations.models import LedgerRow
from organizations.treasury import Books


@action
def buy_points(*, actor: Member, uid: str, points: str | int = 1) -> int:
    """Returns how many. Abstract wealth gives up a level, for as many as that is worth."""
    books = _find_approved(actor, uid)
    if not books.points_wanted:
        raise ValidationError("It already has the points to take every area to the top.")
    wealth = {}
    if books.treasury.is_abstract:
        count = books.points_for_a_level
        if not count:
            price = books.in_words(books.rules.point_price)
            raise ValidationError(
                f"A point costs {price}: more than this level of wealth is worth."
            )
        wealth = set_level(books, books.level - 1)
    else:
        count = clean_number(points, "The number of points", 1, books.points_wanted)
        cost = count * books.rules.point_price
        require_funds(books, cost)
        write_row(actor, books, LedgerRow.Kind.GROWTH, -cost, points=count)
    books.treasury.points_bought += count
    books.treasury.save()
    record_money(actor, books, "treasury.grew", {"points": count, **wealth})
    return count


@action
def raise_area(*, actor: Member, uid: str, area: str, to: str | int) -> None:
    """By one rating. `to` is the one that was offered, so two players do not raise it twice."""
    books = _find_approved(actor, uid)
    rules, charter = actor.campaign.ruleset.organization, books.charter
    if area not in rules.areas:
        raise ValidationError(f"There is no area called “{area}”.")
    name, before = rules.areas[area].name, charter.rating(area)
    rating = clean_number(to, name, 1, rules.max_rating)
    if rating != before + 1:
        raise ValidationError(f"{name} is at {before} now, and rises one rating at a time.")
    if not charter.can_afford(area, rating):
        raise ValidationError(
            f"{name} {rating} costs {charter.extra_cost(area, rating)} more, and the budget has "
            f"{max(charter.left, 0)} left. Buy points first."
        )
    books.organization.ratings[area] = rating
    books.organization.save(update_fields=["ratings"])
    record_money(actor, books, "organization.expanded", {"label": name, "after": rating})
    unlock_assets(actor, books.organization)


def return_points(books: Books, points: int) -> None:
    """For the action that reverses their purchase."""
    if points > books.charter.left:
        raise ValidationError("Those points have been put into an area. Lower it first.")
    books.treasury.points_bought -= points
    books.treasury.save()


def _find_approved(actor: Member, uid: str) -> Books:
    books = find_own_books(actor, uid)
    if not books.organization.is_approved:
        raise ValidationError("An organization grows once the GM has approved its charter.")
    return books
