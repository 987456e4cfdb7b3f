from django.db import models

from campaigns.models import Entry
from campaigns.models.entries import TypedQuerySet


class OriginQuerySet(TypedQuerySet["Origin"]):
    pass


class Origin(models.Model):
    """Where an imported entry came from, so that importing it again can update it."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    format = models.CharField(max_length=20)
    key = models.TextField(help_text="What the format knows it by, such as a note's path.")

    objects = OriginQuerySet.as_manager()

    def __str__(self) -> str:
        return self.key
