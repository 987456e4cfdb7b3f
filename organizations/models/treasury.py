from decimal import Decimal
from typing import Self

from django.db import models
from django.db.models import Q, Sum

from campaigns.models import Member
from campaigns.models.base import CampaignRow
from campaigns.models.entries import entry_gate
from characters.models import Character
from organizations.models.organizations import Organization

# Dues over the longest time that the clock can hold would overflow 64 bits.
_DIGITS = 40


def books_gate(viewer: Member) -> Q:
    """The condition that the viewer may see the money of a row's `organization`."""
    gate = entry_gate(viewer, "organization__entry")
    if viewer.is_gm:
        return gate
    allowed = Q(organization__is_party=True)
    if viewer.can_play:
        allowed |= Q(organization__entry__owner=viewer) | Q(organization__entry__is_communal=True)
    return gate & allowed


class Treasury(models.Model):
    """How an organization keeps its money. The money itself is the sum of its ledger."""

    organization = models.OneToOneField(
        Organization, models.PROTECT, primary_key=True, related_name="+"
    )
    is_abstract = models.BooleanField(default=False, help_text="Wealth, instead of the ledger.")
    wealth = models.PositiveSmallIntegerField(null=True, help_text="Null: the ruleset's start.")
    drift = models.DecimalField(
        max_digits=_DIGITS,
        decimal_places=0,
        default=Decimal(0),
        help_text="Gains and losses that are not yet worth a level of wealth.",
    )
    refused_at = models.BigIntegerField(null=True, help_text="When a wealth check last failed.")
    income = models.PositiveBigIntegerField(default=0, help_text="Standing, for a month.")
    wage = models.PositiveBigIntegerField(null=True, help_text="Null: the ruleset's.")
    patron_percent = models.PositiveSmallIntegerField(null=True, help_text="Null: the ruleset's.")
    settled_until = models.BigIntegerField(
        null=True, help_text="The game time that dues are charged up to."
    )
    points_bought = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Treasury of {self.organization}"

    @classmethod
    def of(cls, organization: Organization) -> "Treasury":
        """It is stored when it first changes."""
        treasury = cls.objects.filter(organization=organization).first() or cls()
        treasury.organization = organization
        return treasury


class LedgerQuerySet(models.QuerySet["LedgerRow"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(books_gate(viewer))

    def balance(self) -> int:
        return int(self.aggregate(total=Sum("amount"))["total"] or 0)


class LedgerRow(CampaignRow):
    """Money in, or below zero out. A trigger forbids changing it."""

    class Kind(models.TextChoices):
        INCOME = "income", "Income"
        EXPENSE = "expense", "Expense"
        PURSE = "purse", "Purse"
        TRANSFER = "transfer", "Transfer"
        CONTRACT = "contract", "Contract"
        GROWTH = "growth", "Growth"
        UPKEEP = "upkeep", "Upkeep"
        PATRON = "patron", "Patron’s share"
        WAGE = "wage", "Wage"
        SPECIALISTS = "specialists", "Specialists’ wages"
        STANDING = "standing", "Standing income"

    organization = models.ForeignKey(Organization, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=12, choices=Kind)
    amount = models.DecimalField(max_digits=_DIGITS, decimal_places=0)
    note = models.TextField(blank=True)
    clock = models.BigIntegerField()
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    character = models.ForeignKey(
        Character, models.PROTECT, null=True, related_name="+", help_text="Whose purse it touched."
    )
    counterpart = models.ForeignKey(
        Organization, models.PROTECT, null=True, related_name="+", help_text="Of a transfer."
    )
    source = models.OneToOneField(
        "self", models.PROTECT, null=True, related_name="+", help_text="The sender's row."
    )
    points = models.IntegerField(default=0, help_text="Of the budget, that it bought.")
    reverses = models.OneToOneField("self", models.PROTECT, null=True, related_name="+")

    objects = LedgerQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.amount:+}"

    def is_reversible_by(self, member: Member) -> bool:
        """A GM can reverse anything, and a player their own expenses and purse payments."""
        is_own = self.author_id == member.pk and self.kind in (self.Kind.EXPENSE, self.Kind.PURSE)
        return not self.reverses_id and (member.is_gm or (member.can_play and is_own))
