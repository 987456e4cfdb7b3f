"""A page of a ledger, as one viewer may see it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet, Sum, Window

from campaigns.models import Member
from characters.models import Character
from organizations.models import LedgerRow, Membership, Organization


@dataclass(frozen=True)
class Line:
    """`party` is the name of the purse's owner or the other organization, unless that is hidden."""

    uid: str
    clock: int
    label: str
    party: str
    note: str
    amount: int
    balance: int
    is_reversal: bool
    is_reversed: bool
    can_reverse: bool


def ledger_of(viewer: Member, organization: Organization) -> QuerySet[Any]:
    """Newest first, each row with the balance that it left."""
    rows = LedgerRow.objects.visible_to(viewer).filter(organization=organization)
    return rows.annotate(
        balance=Window(Sum("amount"), order_by="pk"),
        is_reversed=Exists(LedgerRow.objects.filter(reverses=OuterRef("pk"))),
    ).order_by("-pk")


def read_lines(viewer: Member, organization: Organization, page: Iterable[Any]) -> list[Line]:
    """`page` is some of the rows from `ledger_of`."""
    rows = list(page)
    entry_ids = {row.character_id or row.counterpart_id for row in rows}
    names: dict[int, str] = {}
    for kind in (Character, Organization):
        in_sight = kind.objects.visible_to(viewer).filter(pk__in=entry_ids)
        names |= dict(in_sight.values_list("pk", "entry__title"))
    memberships = Membership.objects.visible_to(viewer).filter(organization=organization)
    members = set(memberships.values_list("character", flat=True))

    def party_to(row: LedgerRow) -> str:
        if row.kind == LedgerRow.Kind.WAGE and row.character_id not in members:
            return ""
        return names.get(row.character_id or row.counterpart_id or 0, "")

    return [
        Line(
            uid=row.uid,
            clock=row.clock,
            label=row.get_kind_display(),
            party=party_to(row),
            note=row.note,
            amount=int(row.amount),
            balance=int(row.balance),
            is_reversal=bool(row.reverses_id),
            is_reversed=row.is_reversed,
            can_reverse=not row.is_reversed and row.is_reversible_by(viewer),
        )
        for row in rows
    ]
