from typing import Self

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import Entry
from campaigns.models.entries import TypedQuerySet
from characters.models import Character
from organizations.models.organizations import Organization


class AssetKind(models.TextChoices):
    GEAR = "gear"
    SHIP = "ship"
    VEHICLE = "vehicle"
    BASE = "base"
    SPECIALIST = "specialist"
    CONNECTION = "connection"


class Condition(models.TextChoices):
    SOUND = "sound"
    DAMAGED = "damaged"
    DISABLED = "disabled"


class AssetQuerySet(TypedQuerySet["Asset"]):
    def on_the_payroll(self, organization: Organization) -> Self:
        """Its specialists that are neither lost nor in the trash."""
        return self.filter(
            organization=organization,
            kind=AssetKind.SPECIALIST,
            is_lost=False,
            entry__trashed_at=None,
        )


class Asset(models.Model):
    """Pages get an `AssetView` of it, since its owner, holder and crew may each be hidden."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    organization = models.ForeignKey(Organization, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=20, choices=AssetKind)
    area = models.CharField(max_length=100, blank=True, help_text="A key of the ruleset's.")
    stock = models.CharField(max_length=100, blank=True, help_text="A key of the ruleset's.")
    modifier = models.SmallIntegerField(default=0, help_text="While it is sound.")
    skills = ArrayField(models.TextField(), default=list, help_text="Keys of those it helps.")
    condition = models.CharField(max_length=10, choices=Condition, default=Condition.SOUND)
    hull_damage = models.PositiveIntegerField(default=0)
    is_lost = models.BooleanField(default=False)
    holder = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    unlocked_by = models.ForeignKey(
        Organization, models.PROTECT, null=True, related_name="+", db_index=False
    )
    unlock = models.TextField(blank=True, help_text="Which of that charter's assets it was.")

    objects = AssetQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["unlocked_by", "unlock"], name="unlocked_once")
        ]

    def __str__(self) -> str:
        return self.entry.title

    @property
    def is_crewed(self) -> bool:
        return self.kind in (AssetKind.SHIP, AssetKind.VEHICLE)

    @property
    def modifier_now(self) -> int:
        if self.is_lost or self.condition == Condition.DISABLED:
            return 0
        return self.modifier // 2 if self.condition == Condition.DAMAGED else self.modifier


class CrewPlace(models.Model):
    asset = models.ForeignKey(Asset, models.PROTECT, related_name="+", db_index=False)
    station = models.CharField(max_length=100)
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["asset", "station"], name="one_at_a_station"),
            models.UniqueConstraint(fields=["asset", "character"], name="one_station_each"),
        ]

    def __str__(self) -> str:
        return f"{self.character} at {self.station} of {self.asset}"
