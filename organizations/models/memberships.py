from typing import Self

from django.db import models
from django.utils import timezone

from campaigns.models import Member
from campaigns.models.entries import entry_gate
from characters.models import Character
from organizations.models.organizations import Organization


class MembershipQuerySet(models.QuerySet["Membership"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(
            entry_gate(viewer, "organization__entry"), entry_gate(viewer, "character__entry")
        )


class Membership(models.Model):
    organization = models.ForeignKey(Organization, models.PROTECT, related_name="+", db_index=False)
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    objects = MembershipQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["organization", "character"], name="one_membership")
        ]

    def __str__(self) -> str:
        return f"{self.character} in {self.organization}"
