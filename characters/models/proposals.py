from typing import Self

from django.db import models

from campaigns.models import CampaignRow, Member
from campaigns.models.entries import entry_gate
from characters.models.characters import Character


class ProposalQuerySet(models.QuerySet["Proposal"]):
    def visible_to(self, viewer: Member) -> Self:
        proposals = self.filter(entry_gate(viewer, "character__entry")).order_by("pk")
        if viewer.is_gm:
            return proposals
        return proposals.filter(character__in=Character.objects.played_by(viewer))


class Proposal(CampaignRow):
    """A player's change to a sheet that waits for a GM. The log keeps what became of it."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    field = models.TextField()
    value = models.TextField()
    summary = models.TextField()

    objects = ProposalQuerySet.as_manager()

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["character", "field"], name="one_proposal_a_field"),
        ]

    def __str__(self) -> str:
        return self.summary
