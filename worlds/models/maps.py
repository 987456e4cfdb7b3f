from pathlib import PurePath
from typing import Self

from django.db import models

from campaigns.models import CampaignRow, Entry, Member
from campaigns.models.entries import TypedQuerySet, entry_gate


class Map(models.Model):
    """A picture that a GM uploaded, to pin entries on."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    picture = models.FileField()
    thumbnail = models.FileField()
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()

    objects = TypedQuerySet["Map"].as_manager()

    def __str__(self) -> str:
        return self.entry.title

    @property
    def version(self) -> str:
        return PurePath(self.picture.name or "").stem


class PinQuerySet(models.QuerySet["Pin"]):
    def visible_to(self, viewer: Member) -> Self:
        pins = self.filter(entry_gate(viewer, "map__entry"), entry_gate(viewer, "entry"))
        return (
            (pins if viewer.is_gm else pins.filter(is_secret=False))
            .select_related("entry", "map__entry")
            .defer("entry__body", "entry__search_vector")
            .defer("map__entry__body", "map__entry__search_vector")
        )


class Pin(CampaignRow):
    map = models.ForeignKey(Map, models.PROTECT, related_name="+", db_index=False)
    entry = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    x = models.FloatField(help_text="From 0 at the left edge to 1 at the right.")
    y = models.FloatField(help_text="From 0 at the top to 1 at the bottom.")
    is_secret = models.BooleanField(default=False, help_text="Players may know it, but not where.")

    objects = PinQuerySet.as_manager()

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["map", "entry"], name="one_pin_an_entry"),
        ]

    def __str__(self) -> str:
        return f"{self.entry} on {self.map}"

    @property
    def left(self) -> int:
        return round(self.x * self.map.width)

    @property
    def top(self) -> int:
        return round(self.y * self.map.height)
