from typing import Any, Self

from django.db import models
from django.db.models import Exists, F, Func, OuterRef, Prefetch, Q

from campaigns.models.base import CampaignRow, Visibility
from campaigns.models.entries import Entry, entry_gate
from campaigns.models.members import Member


class EventQuerySet(models.QuerySet["Event"]):
    def visible_to(self, viewer: Member) -> Self:
        """Each event gains `details`: as much of its payloads as this viewer may know."""
        events = self.filter(campaign=viewer.campaign_id)
        if viewer.is_gm:
            merged = Func("payload", "gm_payload", arg_joiner=" || ", template="(%(expressions)s)")
            return events.annotate(details=merged)
        events = events.annotate(details=F("payload")).defer("gm_payload")
        chosen = Event.recipients.through.objects.filter(event=OuterRef("pk"), member=viewer)
        return events.filter(
            Q(audience=Visibility.PLAYERS) | Q(Exists(chosen)),
            Q(subject=None) | entry_gate(viewer, "subject"),
            Q(counterpart=None) | entry_gate(viewer, "counterpart"),
            Q(scene=None) | entry_gate(viewer, "scene"),
        )

    def standing(self) -> Self:
        """Without those that were undone in a fight, or rolled again by a boon."""
        overturned = ["fight.undone", "piety.rerolled"]
        sequels = Event.objects.filter(refers_to=OuterRef("pk"), kind__in=overturned)
        return self.filter(~Exists(sequels))

    def as_lines(self) -> Self:
        """Newest first, with all that a line of the log shows."""
        sequels = Event.objects.select_related("author").defer("gm_payload").order_by("number")
        return (
            self.select_related("author", "subject", "counterpart", "scene")
            .defer("payload", "subject__body", "subject__search_vector")
            .defer("counterpart__body", "counterpart__search_vector")
            .defer("scene__body", "scene__search_vector")
            .prefetch_related(Prefetch("sequels", sequels, to_attr="line_sequels"))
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
    gm_payload = models.JSONField(default=dict, help_text="The part that only GMs may read.")
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    subject = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")
    counterpart = models.ForeignKey(
        Entry, models.PROTECT, null=True, related_name="+", help_text="A reader must see it too."
    )
    scene = models.ForeignKey(
        Entry, models.PROTECT, null=True, related_name="+", help_text="A reader must see it too."
    )
    is_open_in_scene = models.BooleanField(default=False, help_text="To all who were reading it.")
    refers_to = models.ForeignKey("self", models.PROTECT, null=True, related_name="sequels")
    audience = models.CharField(max_length=10, choices=Visibility)
    recipients = models.ManyToManyField(Member, related_name="+")
    in_feed = models.BooleanField(help_text="Small changes show only in histories.")
    clock = models.BigIntegerField(help_text="The game time at which it happened.")

    objects = EventQuerySet.as_manager()
    details: dict[str, Any]
    line_sequels: list["Event"]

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
    def latest_sequels(self) -> dict[str, "Event"]:
        """By what happened, as in `story`. Of several alike, the last one stands."""
        sequels = self.line_sequels if hasattr(self, "line_sequels") else self.sequels.all()
        return {event.kind.partition(".")[2]: event for event in sequels}

    @property
    def is_private(self) -> bool:
        return self.audience != Visibility.PLAYERS

    @property
    def is_confidential(self) -> bool:
        """Whether it is kept even from some of those who were there."""
        return self.is_private and not self.is_open_in_scene
