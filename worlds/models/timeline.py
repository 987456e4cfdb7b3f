from django.db import models

from campaigns.dates import Dated
from campaigns.models import Entry
from campaigns.models.entries import TypedQuerySet
from rules.dates import Date
from rules.rulesets import Calendar


class TimelineEvent(Dated):
    """Something that happened in the game's world, or will. It always has a start."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    ties = models.ManyToManyField(Entry, related_name="+", help_text="Whom and where it concerns.")

    objects = TypedQuerySet["TimelineEvent"].as_manager()

    def __str__(self) -> str:
        return self.entry.title

    @property
    def date(self) -> Date:
        assert self.span.start
        return self.span.start

    @property
    def dates_version(self) -> str:
        """Both ends as one value, which a later save can name as `previous`."""
        return f"{self.start}/{self.end}"

    def words(self, calendar: Calendar) -> str:
        return (self.span if self.end else self.date).words(calendar)
