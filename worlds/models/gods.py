from typing import Self

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import F, Q

from campaigns.models import Entry, Member
from campaigns.models.entries import entry_gate


class Godhead(models.Model):
    """What the rules know of a god. An entry of that kind may have none yet."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    key = models.TextField(blank=True, help_text="In the ruleset's pantheon, if it came from one.")
    favours = ArrayField(models.TextField(), default=list)
    disfavours = ArrayField(models.TextField(), default=list)
    remoteness = models.PositiveSmallIntegerField(default=0)
    virtues = ArrayField(models.TextField(), default=list, help_text="Keys of Traits.")
    virtue_bonus = models.PositiveSmallIntegerField(default=10)
    offering = models.TextField(blank=True)
    penance = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.entry.title


class GodRelationQuerySet(models.QuerySet["GodRelation"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(entry_gate(viewer, "first"), entry_gate(viewer, "second"))


class GodRelation(models.Model):
    """How two gods feel about each other, from −3 to +3. With no row, they are indifferent."""

    first = models.ForeignKey(Entry, models.PROTECT, related_name="+", db_index=False)
    second = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    value = models.SmallIntegerField()

    objects = GodRelationQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["first", "second"], name="one_relation_a_pair_of_gods"),
            models.CheckConstraint(condition=~Q(first=F("second")), name="gods_are_two"),
        ]

    def __str__(self) -> str:
        return f"{self.first} and {self.second}: {self.value:+}"
