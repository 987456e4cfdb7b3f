from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.models import Member
from campaigns.models.entries import entry_gate
from characters.models import Character
from organizations.models.organizations import Organization


class MembershipQuerySet(models.QuerySet["Membership"]):
    def visible_to(self, viewer: Member) -> Self:
        """A secret one is for the GMs and the character's owner, and for nobody else."""
        both_in_sight = self.filter(
            entry_gate(viewer, "organization__entry"), entry_gate(viewer, "character__entry")
        )
        if viewer.is_gm:
            return both_in_sight
        return both_in_sight.filter(Q(is_secret=False) | Q(character__entry__owner=viewer))


class Membership(models.Model):
    organization = models.ForeignKey(Organization, models.PROTECT, related_name="+", db_index=False)
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    is_secret = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects = MembershipQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["organization", "character"], name="one_membership")
        ]

    def __str__(self) -> str:
        return f"{self.character} in {self.organization}"

    def can_be_ended_by(self, member: Member) -> bool:
        """The head of a house can dismiss anyone. The party's organization has no such head."""
        is_in_charge = not self.organization.is_party and self.organization.is_run_by(member)
        return is_in_charge or self.character.entry.is_managed_by(member)
