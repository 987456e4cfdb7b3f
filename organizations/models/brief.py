from typing import Self

from django.db import models

from campaigns.models import Entry, Member
from campaigns.models.entries import entry_gate


class Appetite(models.IntegerChoices):
    LITTLE = 0, "Little"
    SOME = 1, "Some"
    LOTS = 2, "Lots"


class WishListQuerySet(models.QuerySet["WishList"]):
    def visible_to(self, viewer: Member) -> Self:
        if viewer.is_gm:
            return self.filter(member__campaign=viewer.campaign_id)
        return self.filter(member=viewer)

    def of(self, viewer: Member) -> "WishList":
        """Their own, which is unsaved until they first wish for something."""
        return self.visible_to(viewer).filter(member=viewer).first() or WishList(member=viewer)


class WishList(models.Model):
    """What one member wants from the game."""

    member = models.OneToOneField(Member, models.PROTECT, primary_key=True, related_name="+")
    appetites = models.JSONField(default=dict, help_text="By interest.")
    remark = models.TextField(blank=True)

    objects = WishListQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.member}’s wishes"


class HookNoteQuerySet(models.QuerySet["HookNote"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(entry_gate(viewer, "entry")) if viewer.is_gm else self.none()


class HookNote(models.Model):
    """Remembers that a hook of the brief has become a note."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    key = models.CharField(max_length=16)

    objects = HookNoteQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title
