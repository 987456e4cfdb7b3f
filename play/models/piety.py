from typing import Self

from django.db import models

from campaigns.models import CampaignRow, Entry, Member
from campaigns.models.entries import entry_gate
from characters.models import Character


def _both_seen(viewer: Member) -> models.Q:
    return entry_gate(viewer, "character__entry") & entry_gate(viewer, "god")


class DevotionQuerySet(models.QuerySet["Devotion"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(_both_seen(viewer))


class Devotion(models.Model):
    """One character's standing with one god. Days are counted on the campaign's clock."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="+", db_index=False)
    god = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    piety = models.PositiveIntegerField(default=0, help_text="Unless the sheet holds it.")
    rank = models.PositiveSmallIntegerField(default=0)
    is_patron = models.BooleanField(default=False, help_text="Unless the sheet names one.")
    blasphemy = models.TextField(blank=True, help_text="What they did, until it is atoned for.")
    penance = models.TextField(blank=True)
    ceremony_day = models.BigIntegerField(null=True)
    offering_day = models.BigIntegerField(null=True)
    appeal_day = models.BigIntegerField(null=True)

    objects = DevotionQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "god"], name="one_devotion_a_god"),
            models.UniqueConstraint(
                fields=["character"], condition=models.Q(is_patron=True), name="one_patron"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.character} and {self.god}"


class HeldBoonQuerySet(models.QuerySet["HeldBoon"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(_both_seen(viewer)).order_by("pk")


class HeldBoon(CampaignRow):
    """It is deleted when it is used."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    god = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    key = models.TextField(help_text="Among the ruleset's boons.")

    objects = HeldBoonQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.key} from {self.god}"


class Uplift(models.Model):
    """A condition that a ceremony put on a sheet, and the game time at which it lapses."""

    character = models.OneToOneField(Character, models.PROTECT, primary_key=True, related_name="+")
    condition = models.TextField()
    until = models.BigIntegerField()

    def __str__(self) -> str:
        return f"{self.character} is {self.condition}"
