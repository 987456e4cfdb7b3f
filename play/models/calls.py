from typing import Self

from django.db import models
from django.db.models import Q

from campaigns.models import CampaignRow, Event, Member
from campaigns.models.entries import entry_gate
from characters.models import Character


class CallKind(models.TextChoices):
    OPEN = "open", "Everyone sees the results"
    PRIVATE = "private", "Each sees only their own"
    BLIND = "blind", "Blind: only the GM sees them"
    SECRET = "secret", "Secret"


class RollCall(CampaignRow):
    """A skill, attribute or button that the GM has asked for. It is read through its rolls."""

    name = models.TextField(help_text="Of what is rolled, when it was called for.")
    skill = models.CharField(max_length=100, blank=True)
    attribute = models.CharField(max_length=100, blank=True)
    button = models.CharField(max_length=100, blank=True, default="", help_text="On the sheet.")
    difficulty = models.CharField(max_length=100, blank=True)
    is_difficulty_hidden = models.BooleanField()
    modifier = models.IntegerField()
    reason = models.TextField(blank=True)
    kind = models.CharField(max_length=10, choices=CallKind)
    is_public = models.BooleanField(
        default=False, help_text="Otherwise only those who are asked know of it."
    )
    is_closed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


def _is_played_by(member: Member) -> Q:
    return Q(character__entry__owner=member) | Q(character__entry__borrower=member)


class CalledRollQuerySet(models.QuerySet["CalledRoll"]):
    def visible_to(self, viewer: Member) -> Self:
        """A row's `roll` is an event, and needs the log's own gate."""
        rows = (
            self.filter(entry_gate(viewer, "character__entry"))
            .select_related("call", "character__entry")
            .defer("character__entry__body", "character__entry__search_vector")
            .order_by("-call", "pk")
        )
        if viewer.is_gm:
            return rows
        rows = rows.exclude(call__kind=CallKind.SECRET)
        return rows.filter(Q(call__is_public=True) | _is_played_by(viewer))

    def current(self) -> Self:
        return self.filter(call__is_closed=False)

    def awaited(self) -> Self:
        return self.current().filter(roll=None)

    def wanted_from(self, player: Member) -> Self:
        return self.visible_to(player).awaited().filter(_is_played_by(player))


class CalledRoll(CampaignRow):
    """One character's part in a call."""

    call = models.ForeignKey(RollCall, models.PROTECT, related_name="rolls", db_index=False)
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    roll = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")

    objects = CalledRollQuerySet.as_manager()

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["call", "character"], name="one_roll_a_call"),
        ]

    def __str__(self) -> str:
        return f"{self.call} for {self.character}"
