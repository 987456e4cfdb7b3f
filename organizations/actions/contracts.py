from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db.models import BigIntegerField
from django.shortcuts import get_object_or_404

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action, require_gm
from campaigns.models import Member
from organizations.actions.bookkeeping import find_own_books, receive, record_money
from organizations.models import Contract, LedgerRow
from organizations.treasury import Books
from rules.rulesets import MOST_MONEY, Calendar

_State = Contract.State
_FOLLOWS: dict[str, str] = {
    _State.ACCEPTED: _State.OFFERED,
    _State.DECLINED: _State.OFFERED,
    _State.WITHDRAWN: _State.OFFERED,
    _State.DONE: _State.ACCEPTED,
    _State.FAILED: _State.ACCEPTED,
}
_LAST_YEAR = 10**12


@dataclass(frozen=True)
class Date:
    """As it was typed. The first month is 1."""

    day: str | int
    month: str | int
    year: str | int


@action
def offer_contract(
    *, actor: Member, uid: str, client: str, task: str, pay: str | int, due: Date | None = None
) -> Contract:
    books, campaign = find_own_books(actor, uid), actor.campaign
    require_gm(actor)
    contract = Contract(
        campaign=campaign,
        organization=books.organization,
        client=clean_line(client, "client", 100),
        task=clean_line(task, "task", 500),
        pay=clean_number(pay, "The pay", 0, MOST_MONEY),
        deadline=_end_of_day(campaign.ruleset.calendar, due) if due else None,
    )
    if contract.is_late_at(campaign.clock):
        today = campaign.ruleset.calendar.format_date(campaign.clock)
        raise ValidationError(f"That deadline has passed: today is {today}.")
    contract.save()
    _record(actor, books, contract, {})
    return contract


@action
def move_contract(*, actor: Member, uid: str, state: str) -> None:
    """`uid` is the contract's. Those who run the organization answer it; a GM does the rest."""
    contract = get_object_or_404(Contract.objects.visible_to(actor), uid=uid)
    books = find_own_books(actor, contract.organization.entry.uid)
    if state not in _FOLLOWS:
        raise ValidationError(f"A contract can be {', '.join(_FOLLOWS)}.")
    if state not in (_State.ACCEPTED, _State.DECLINED):
        require_gm(actor)
    if contract.state == _State.OFFERED != _FOLLOWS[state]:
        raise ValidationError("That contract has not been accepted yet.")
    if contract.state != _FOLLOWS[state]:
        raise ValidationError(f"That contract is already marked as {contract.state}.")
    if state == _State.ACCEPTED and contract.is_late_at(actor.campaign.clock):
        raise ValidationError("The deadline of that contract has passed.")
    contract.state = state
    contract.save(update_fields=["state"])
    wealth = {}
    if state == _State.DONE and contract.pay:
        note = f"{contract.client}: {contract.task}"
        wealth = receive(actor, books, LedgerRow.Kind.CONTRACT, contract.pay, note=note)
    _record(actor, books, contract, wealth)


def _record(actor: Member, books: Books, contract: Contract, wealth: dict[str, str]) -> None:
    terms = {"client": contract.client, "task": contract.task, "sum": books.in_words(contract.pay)}
    record_money(actor, books, f"contract.{contract.state}", terms | wealth)


def _end_of_day(calendar: Calendar, date: Date) -> int:
    month = clean_number(date.month, "The month", 1, len(calendar.months)) - 1
    name, days = calendar.months[month].name, calendar.months[month].days
    day = clean_number(date.day, f"A day of {name}", 1, days)
    year = clean_number(date.year, "The year", -_LAST_YEAR, _LAST_YEAR)
    start = calendar.month_start((year - calendar.first_year) * len(calendar.months) + month)
    end = start + day * calendar.day_seconds - 1
    if abs(end) > BigIntegerField.MAX_BIGINT:
        raise ValidationError("The clock cannot go as far as that deadline.")
    return end
