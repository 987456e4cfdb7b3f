from typing import Self

from django.db import models

from campaigns.models import CampaignRow, Member
from campaigns.models.entries import entry_gate
from organizations.models.organizations import Organization


class AnswerQuerySet(models.QuerySet["Answer"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(entry_gate(viewer, "organization__entry")).order_by("pk")


class Answer(CampaignRow):
    """Proposed for one of a charter's questions. The winner is copied to the organization."""

    organization = models.ForeignKey(Organization, models.PROTECT, related_name="+")
    question = models.CharField(max_length=20)
    text = models.TextField()
    interests = models.JSONField(default=list, help_text="Those of the ruleset's suggestion.")
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    voters = models.ManyToManyField(Member, related_name="+")

    objects = AnswerQuerySet.as_manager()

    def __str__(self) -> str:
        return self.text
