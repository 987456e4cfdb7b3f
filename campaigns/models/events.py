from typing import Self

from django.db import models
from django.db.models import Exists, OuterRef, Q

from campaigns.models.base import CampaignRow, Visibility
from campaigns.models.entries import Entry, entry_gate
from campaigns.models.members import Member


class EventQuerySet(models.QuerySet["Event"]):
    def visible_to(self, viewer: Member) -> Self:
        events = self.filter(campaign=viewer.campaign_id)
        if viewer.is_gm:
            return events
        chosen = Event.recipients.through.objects.filter(event=OuterRef("pk"), member=viewer)
        return events.filter(
            Q(audience=Visibility.PLAYERS) | Q(Exists(chosen)),
            Q(subject=None) | entry_gate(viewer, "subject"),
        )

    def as_lines(self) -> Self:
        """Newest first, with all that a line of the log shows."""
        return (
            self.select_related("author", "subject")
            .defer("subject__body", "subject__search_vector")
            .order_by("-number")
        )

    def feed(self) -> Self:
        return self.filter(in_feed=True).as_lines()


class Event(CampaignRow):
    """One line of the campaign's log. A trigger forbids changing it."""

    number = models.PositiveBigIntegerField(help_text="Never shown: gaps would betray whispers.")
    kind = models.CharField(max_length=40, help_text="`topic.happening`, as in `roll.check`.")
    version = models.PositiveSmallIntegerField(default=1, help_text="Of the payload's shape.")
    payload = models.JSONField(default=dict)
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    subject = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")
    refers_to = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    audience = models.CharField(max_length=10, choices=Visibility)
    recipients = models.ManyToManyField(Member, related_name="+")
    in_feed = models.BooleanField(help_text="Small changes show only in histories.")
    clock = models.BigIntegerField(help_text="The game time at which it happened.")

    objects = EventQuerySet.as_manager()

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["campaign", "number"], name="event_number"),
        ]

    def __str__(self) -> str:
        return self.kind

    @property
    def topic(self) -> str:
        return self.kind.partition(".")[0]

    @property
    def template_name(self) -> str:
        topic, _, happening = self.kind.partition(".")
        return f"events/{topic}.html#{happening}"

    @property
    def is_private(self) -> bool:
        return self.audience != Visibility.PLAYERS
