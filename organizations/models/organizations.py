from django.db import models

from campaigns.models import Entry, Member
from campaigns.models.entries import TypedQuerySet


class OrganizationQuerySet(TypedQuerySet["Organization"]):
    def of_the_party(self, viewer: Member) -> "Organization | None":
        return self.visible_to(viewer).filter(is_party=True).order_by("pk").first()


class Organization(models.Model):
    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    kind = models.CharField(max_length=100, blank=True, help_text="A key of the ruleset's.")
    own_kind = models.CharField(max_length=100, blank=True, help_text="One that they invented.")
    purpose = models.TextField(blank=True)
    patron = models.TextField(blank=True)
    headquarters = models.TextField(blank=True)
    reputation = models.TextField(blank=True)
    ratings = models.JSONField(default=dict, help_text="By the key of the area.")
    is_party = models.BooleanField(
        default=True, help_text="As against a faction or one player's house."
    )
    is_approved = models.BooleanField(default=False)

    objects = OrganizationQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title

    @property
    def is_house(self) -> bool:
        return not self.is_party and self.entry.owner_id is not None

    @property
    def is_faction(self) -> bool:
        return not self.is_party and self.entry.owner_id is None

    def is_run_by(self, member: Member) -> bool:
        """Whether they may act for it: any player for the party's, else its owner, and GMs."""
        return self.entry.is_editable_by(member)
