from typing import Self

from django.db import models
from django.db.models import Exists, OuterRef, Q

from campaigns.models import CampaignRow, Entry, Member
from campaigns.models.entries import entry_gate


class PinnedEntryQuerySet(models.QuerySet["PinnedEntry"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(entry_gate(viewer, "entry")) if viewer.is_gm else self.none()


class PinnedEntry(models.Model):
    """An entry that the GMs keep on their screen."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")

    objects = PinnedEntryQuerySet.as_manager()

    def __str__(self) -> str:
        return str(self.entry)


class ShowingQuerySet(models.QuerySet["Showing"]):
    def visible_to(self, viewer: Member) -> Self:
        """Newest first. The `entry` of a picture may be hidden, so pages get a `Shown`."""
        showings = self.filter(campaign=viewer.campaign_id, entry__trashed_at=None).order_by("-pk")
        if viewer.is_gm:
            return showings
        chosen = Showing.viewers.through.objects.filter(showing=OuterRef("pk"), member=viewer)
        return showings.filter(
            Q(is_for_all=True) | Q(Exists(chosen)), ~Q(picture="") | entry_gate(viewer, "entry")
        )

    def held_up(self) -> Self:
        return self.filter(is_put_away=False)


class Showing(CampaignRow):
    """An entry, or only its picture, that a GM has held up to some of the table."""

    entry = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    picture = models.FileField(
        blank=True, help_text="If only that is shown. The entry's next picture is not."
    )
    is_for_all = models.BooleanField()
    viewers = models.ManyToManyField(Member, related_name="+")
    is_put_away = models.BooleanField(default=False)

    objects = ShowingQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Showing {self.uid}"
