from typing import Self

from django.db import models

from campaigns.models import Campaign, Member
from campaigns.models.base import CampaignRow
from organizations.models.organizations import Organization
from organizations.models.treasury import books_gate


class ContractQuerySet(models.QuerySet["Contract"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(books_gate(viewer))


class Contract(CampaignRow):
    class State(models.TextChoices):
        OFFERED = "offered"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"
        DONE = "done"
        FAILED = "failed"

    OPEN = (State.OFFERED, State.ACCEPTED)

    organization = models.ForeignKey(Organization, models.PROTECT, related_name="+")
    client = models.CharField(max_length=100)
    task = models.TextField()
    pay = models.PositiveBigIntegerField()
    deadline = models.BigIntegerField(null=True, help_text="The last second of its last day.")
    state = models.CharField(max_length=10, choices=State, default=State.OFFERED)

    objects = ContractQuerySet.as_manager()

    def __str__(self) -> str:
        return self.task

    def days_left(self, campaign: Campaign) -> int | None:
        """0 on its last day, and less once it is late."""
        if self.deadline is None:
            return None
        return (self.deadline - campaign.clock) // campaign.ruleset.calendar.day_seconds

    def is_late_at(self, clock: int) -> bool:
        return self.deadline is not None and clock > self.deadline
