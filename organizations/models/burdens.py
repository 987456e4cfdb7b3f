from typing import Self

from django.db import models
from django.db.models import Q

from campaigns.models import CampaignRow, Member
from campaigns.models.entries import entry_gate
from organizations.models.organizations import Organization


class BurdenQuerySet(models.QuerySet["Burden"]):
    def visible_to(self, viewer: Member) -> Self:
        """The party's are open. Any other's are for those who run it."""
        burdens = self.filter(entry_gate(viewer, "organization__entry")).order_by("pk")
        if viewer.is_gm:
            return burdens
        return burdens.filter(Q(organization__is_party=True) | Q(organization__entry__owner=viewer))


class Burden(CampaignRow):
    """An obligation or an enemy, which adds its points to the budget."""

    organization = models.ForeignKey(Organization, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=20)
    name = models.TextField()
    description = models.TextField(blank=True)
    points = models.PositiveSmallIntegerField()
    hook = models.TextField(blank=True, help_text="For GMs: the ruleset's, if it suggested this.")

    objects = BurdenQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name
