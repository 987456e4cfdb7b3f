from typing import Self

from django.db import models

from campaigns.models import Campaign, CampaignRow, Member


class SavedRollQuerySet(models.QuerySet["SavedRoll"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(campaign=viewer.campaign_id, owner=viewer).order_by("pk")


class SavedRoll(CampaignRow):
    owner = models.ForeignKey(Member, models.PROTECT, related_name="+")
    expression = models.TextField(help_text="Its comment is its name.")

    objects = SavedRollQuerySet.as_manager()

    def __str__(self) -> str:
        return self.expression


class Challenge(models.Model):
    """The difficulty that the GM has set for every player's checks, until it is lifted."""

    campaign = models.OneToOneField(Campaign, models.PROTECT, primary_key=True, related_name="+")
    difficulty = models.CharField(max_length=100, help_text="A key of the ruleset's.")
    is_hidden = models.BooleanField()

    def __str__(self) -> str:
        return self.difficulty

    @classmethod
    def in_force(cls, campaign: Campaign) -> "Challenge | None":
        difficulties = campaign.ruleset.difficulties
        return cls.objects.filter(campaign=campaign, difficulty__in=difficulties).first()
