from typing import Self

from django.db import models
from django.shortcuts import get_object_or_404

from campaigns.models import Campaign, CampaignRow, Entry, Member
from campaigns.models.entries import TypedQuerySet

KIND = "random_table"
CREDIT_LENGTH = 300


class Purpose(models.TextChoices):
    NAME = "name", "Names"
    RUMOUR = "rumour", "Rumours"
    ENCOUNTER = "encounter", "Encounters"
    TREASURE = "treasure", "Treasure"
    WEATHER = "weather", "Weather"


class RandomTableQuerySet(TypedQuerySet["RandomTable"]):
    pass


class RandomTable(models.Model):
    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    source = models.TextField(help_text="As the GM typed it. `dice` and `rows` are read from this.")
    dice = models.TextField()
    rows = models.JSONField()
    warnings = models.JSONField(default=list)
    links = models.JSONField(default=dict, help_text="The uid of the table for each [[name]].")
    replaces = models.TextField(blank=True, help_text="The key of the ruleset's table it copies.")
    credit = models.CharField(max_length=CREDIT_LENGTH, blank=True)
    licence = models.CharField(max_length=CREDIT_LENGTH, blank=True)

    objects = RandomTableQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title


class TableChoice(models.Model):
    """The table that the GM chose for a purpose: one of the campaign's, or the ruleset's."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    purpose = models.CharField(max_length=20, choices=Purpose)
    table = models.ForeignKey(RandomTable, models.PROTECT, null=True, related_name="+")
    ruleset_key = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "purpose"], name="one_table_a_purpose")
        ]

    def __str__(self) -> str:
        return f"Table for {self.purpose}"


class RumourQuerySet(models.QuerySet["Rumour"]):
    def kept_by(self, viewer: Member) -> Self:
        """With their truth, and so for a GM alone. Players read `Hearing`s."""
        return self.filter(campaign=viewer.campaign_id) if viewer.is_gm else self.none()

    def find(self, viewer: Member, uid: str) -> "Rumour":
        return get_object_or_404(self.kept_by(viewer), uid=uid)


class Rumour(CampaignRow):
    text = models.TextField()
    truth = models.BooleanField(null=True, help_text="Null until the GM decides.")
    note = models.TextField(blank=True, help_text="What is really going on.")
    row_text = models.TextField(blank=True, help_text="The row that it was rolled from.")
    trashed_at = models.DateTimeField(null=True)

    objects = RumourQuerySet.as_manager()

    def __str__(self) -> str:
        return self.text


class HearingQuerySet(models.QuerySet["Hearing"]):
    def heard_by(self, viewer: Member) -> list[tuple[str, int]]:
        """The words of each rumour and the game time it was heard, the latest first."""
        theirs = self.filter(member=viewer, rumour__trashed_at=None).order_by("-pk")
        return list(theirs.values_list("rumour__text", "clock"))


class Hearing(models.Model):
    rumour = models.ForeignKey(Rumour, models.PROTECT, related_name="hearings", db_index=False)
    member = models.ForeignKey(Member, models.PROTECT, related_name="+")
    clock = models.BigIntegerField(help_text="The game time at which they heard it.")

    objects = HearingQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["rumour", "member"], name="heard_once")]

    def __str__(self) -> str:
        return f"{self.member} heard {self.rumour}"
