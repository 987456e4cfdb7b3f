from typing import Self

from django.db import models

from campaigns.models import Member
from campaigns.models.entries import entry_gate
from characters.models.characters import Character


class PrivateNotesQuerySet(models.QuerySet["PrivateNotes"]):
    def visible_to(self, viewer: Member) -> Self:
        notes = self.filter(entry_gate(viewer, "character__entry"))
        return notes if viewer.is_gm else notes.filter(owner=viewer, character__entry__owner=viewer)


class PrivateNotes(models.Model):
    """Between the GMs and one owner of a character, so that a later owner does not inherit them."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="+", db_index=False)
    owner = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    text = models.TextField(blank=True)

    objects = PrivateNotesQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["character", "owner"], name="one_page_an_owner", nulls_distinct=False
            )
        ]

    def __str__(self) -> str:
        return self.text
