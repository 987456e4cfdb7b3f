from typing import Self

from django.db import models

from campaigns.models import Campaign, Entry, Member
from campaigns.models.entries import TypedQuerySet, entry_gate
from characters.models import Character


class Timekeeping(models.Model):
    """Keeps a clock that is turned back and forward from healing or teaching twice."""

    campaign = models.OneToOneField(Campaign, models.PROTECT, primary_key=True, related_name="+")
    lived_until = models.BigIntegerField(help_text="The latest game time that has been reached.")

    def __str__(self) -> str:
        return f"Timekeeping of {self.campaign}"


class JourneyQuerySet(TypedQuerySet["Journey"]):
    def under_way(self) -> Self:
        return self.filter(is_over=False)


class Journey(models.Model):
    """Its days are the events about its entry. Pages get a `JourneyView`, without the encounter."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    mode = models.CharField(max_length=100, help_text="A key of the ruleset's.")
    unit = models.CharField(max_length=200, help_text="Of its legs, as the mode then had it.")
    day = models.PositiveIntegerField(default=1, help_text="The one that is about to be played.")
    travelled = models.PositiveBigIntegerField(default=0, help_text="In hundredths of the unit.")
    supplies = models.PositiveIntegerField(default=0, help_text="Rations, each a day for one.")
    delay_percent = models.PositiveSmallIntegerField(default=0, help_text="To strike camp.")
    weather = models.TextField(blank=True)
    severity = models.PositiveSmallIntegerField(default=0)
    encounter = models.JSONField(default=dict, help_text="Today's `text` and `foes`, for the GM.")
    choices = models.JSONField(default=dict, help_text="Yesterday's pace and lodging.")
    is_over = models.BooleanField(default=False)

    objects = JourneyQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title


class JourneyLeg(models.Model):
    """It ends at a `place`, or else at the `name` that the GM typed."""

    journey = models.ForeignKey(Journey, models.PROTECT, related_name="legs", db_index=False)
    number = models.PositiveIntegerField()
    place = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")
    name = models.CharField(max_length=200, blank=True)
    length = models.PositiveIntegerField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["journey", "number"], name="leg_number")]

    def __str__(self) -> str:
        return f"Leg {self.number}"


class TravellerQuerySet(models.QuerySet["Traveller"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(
            entry_gate(viewer, "journey__entry"), entry_gate(viewer, "character__entry")
        )


class Traveller(models.Model):
    journey = models.ForeignKey(Journey, models.PROTECT, related_name="+", db_index=False)
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")

    objects = TravellerQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["journey", "character"], name="one_traveller")
        ]

    def __str__(self) -> str:
        return f"{self.character} on {self.journey}"
