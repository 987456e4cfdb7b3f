from typing import Self

from django.db import models
from django.utils import timezone

from campaigns.models import Entry, Member
from campaigns.models.entries import TypedQuerySet, entry_gate
from characters.models import Character


class OrganizationQuerySet(TypedQuerySet["Organization"]):
    def of_the_party(self, viewer: Member) -> "Organization | None":
        return self.visible_to(viewer).order_by("pk").first()


class Organization(models.Model):
    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    kind = models.CharField(max_length=100, blank=True, help_text="A key of the ruleset's.")
    own_kind = models.CharField(max_length=100, blank=True, help_text="One that they invented.")
    purpose = models.TextField(blank=True)
    ratings = models.JSONField(default=dict, help_text="By the key of the area.")
    is_approved = models.BooleanField(default=False)

    objects = OrganizationQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title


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
