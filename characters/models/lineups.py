from typing import Self

from django.db import models

from campaigns.models import CampaignRow, Member


class CandidateQuerySet(models.QuerySet["Candidate"]):
    def visible_to(self, viewer: Member) -> Self:
        return (
            self.filter(campaign=viewer.campaign_id).order_by("pk") if viewer.is_gm else self.none()
        )


class Candidate(CampaignRow):
    """Someone rolled to a GM's order, who waits in the line-up to be kept or rolled again."""

    order = models.JSONField(help_text="What was asked for, to roll it again.")
    revision_number = models.PositiveIntegerField()
    method = models.CharField(max_length=100, blank=True)
    steps = models.JSONField()
    stored_sheet = models.JSONField()
    is_locked = models.BooleanField(default=False)

    objects = CandidateQuerySet.as_manager()

    def __str__(self) -> str:
        return str(self.stored_sheet["name"])
