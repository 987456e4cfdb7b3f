from dataclasses import dataclass
from typing import Self

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q

from campaigns.models import CampaignRow, Entry, Member
from campaigns.models.entries import TITLE_LENGTH, TypedQuerySet, entry_gate
from rules.fights.foes import Foes


class FightQuerySet(models.QuerySet["Fight"]):
    def visible_to(self, viewer: Member) -> Self:
        fights = self.filter(
            Q(scene=None) | entry_gate(viewer, "scene"), campaign=viewer.campaign_id
        )
        return fights.select_related("scene").defer("scene__body", "scene__search_vector")

    def running(self) -> Self:
        return self.filter(is_over=False).order_by("pk")

    def fought(self) -> Self:
        return self.filter(is_over=True).exclude(state__contains={"is_undone": True})


class Fight(CampaignRow):
    """Pages get a `Board` of it, since its state holds hidden combatants and foes' numbers."""

    name = models.CharField(max_length=TITLE_LENGTH)
    scene = models.ForeignKey(
        Entry, models.PROTECT, null=True, related_name="+", help_text="Its readers see the fight."
    )
    state = models.JSONField(help_text="A FightState, without the sheets of entries.")
    is_over = models.BooleanField(default=False, help_text="As in the state, for queries.")
    is_rewarded = models.BooleanField(default=False, help_text="With experience for its foes.")

    objects = FightQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name


class EncounterQuerySet(TypedQuerySet["Encounter"]):
    pass


class Encounter(models.Model):
    """Only GMs see who is in it, even if its entry is shared."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    stored_foes = models.JSONField(default=list, help_text="Each group, with a random key.")

    objects = EncounterQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title

    @property
    def groups(self) -> dict[str, Foes]:
        return {each["key"]: Foes.model_validate(each["foes"]) for each in self.stored_foes}


@dataclass(frozen=True)
class Lane:
    runner: str
    progress: int
    length: int

    @property
    def left(self) -> int:
        return self.length - self.progress

    @property
    def boxes(self) -> list[bool]:
        return [box < self.progress for box in range(self.length)]


class TrackerQuerySet(TypedQuerySet["ProgressTracker"]):
    pass


class ProgressTracker(models.Model):
    """A race between its runners. With one runner who has no name, it is a countdown."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    length = models.PositiveSmallIntegerField()
    runners = ArrayField(models.TextField())
    progress = ArrayField(models.PositiveSmallIntegerField(), help_text="Of each runner.")

    objects = TrackerQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title

    @property
    def lanes(self) -> list[Lane]:
        return [Lane(*each, self.length) for each in zip(self.runners, self.progress, strict=True)]
