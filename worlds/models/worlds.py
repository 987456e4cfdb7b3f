from django.db import models

from campaigns.models import Entry
from campaigns.models.entries import TypedQuerySet
from worlds.models.atlas import StarSystem


class WorldQuerySet(TypedQuerySet["World"]):
    pass


class World(models.Model):
    """Pages get a `WorldView` of it, which lacks the seed and the secret facts."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    revision_number = models.PositiveIntegerField(help_text="Of the rules that rolled it.")
    facts = models.JSONField()
    seed = models.CharField(max_length=64, help_text="It would give away every fact.")
    fixed = models.JSONField(default=dict, help_text="The facts held while it was rolled.")
    system = models.ForeignKey(StarSystem, models.PROTECT, null=True, related_name="+")
    codes = models.JSONField(default=dict, help_text="As a sector file gave them, by field.")

    objects = WorldQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title
