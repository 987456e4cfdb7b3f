from typing import Self

from django.db import models
from django.db.models import F, Q

from campaigns.models import CampaignRow, Entry, Event, Member

_IS_RUNNING = Q(opening__isnull=False, closing=None)


class GameSessionQuerySet(models.QuerySet["GameSession"]):
    def visible_to(self, viewer: Member) -> Self:
        """A session's notes and recap are entries, and need their own gate."""
        return self.filter(campaign=viewer.campaign_id)

    def running(self, viewer: Member) -> "GameSession | None":
        return self.visible_to(viewer).filter(_IS_RUNNING).first()

    def started(self) -> Self:
        return self.exclude(opening=None).order_by("-number")

    def planned(self) -> Self:
        """Soonest first."""
        return self.filter(opening=None).order_by("day", F("hour").asc(nulls_last=True), "pk")


class GameSession(CampaignRow):
    """An evening of play. It is numbered when it starts."""

    number = models.PositiveIntegerField(null=True)
    title = models.CharField(max_length=100, blank=True, default="")
    day = models.DateField(null=True, help_text="When it is planned for, in the real world.")
    hour = models.TimeField(null=True, help_text="By the table's own clock, with no time zone.")
    notes = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")
    recap = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")
    opening = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    closing = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")

    objects = GameSessionQuerySet.as_manager()

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(
                fields=["campaign"], condition=_IS_RUNNING, name="one_session_running"
            ),
        ]

    def __str__(self) -> str:
        return f"Session {self.number}" if self.number else "A planned session"

    @property
    def heading(self) -> str:
        if self.number and self.title:
            return f"{self}: {self.title}"
        return self.title or str(self)
