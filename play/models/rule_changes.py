from typing import Self

from django.db import models

from campaigns.models import Campaign, Member


class RulesDraftQuerySet(models.QuerySet["RulesDraft"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(campaign=viewer.campaign_id) if viewer.is_gm else self.none()


class RulesDraft(models.Model):
    """The GMs' fork of the campaign's rules. It does nothing until it becomes a revision."""

    campaign = models.OneToOneField(Campaign, models.PROTECT, primary_key=True, related_name="+")
    document = models.TextField()

    objects = RulesDraftQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Draft rules of {self.campaign}"
