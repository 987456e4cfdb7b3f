import secrets
from typing import Self

from django.db import models

from campaigns.models import Entry, Member
from campaigns.models.entries import TypedQuerySet
from rules.sheets import Sheet


def _new_seed() -> str:
    return secrets.token_hex(16)


class CharacterQuerySet(TypedQuerySet["Character"]):
    def finished(self) -> Self:
        return self.filter(is_finished=True)

    def played_by(self, member: Member) -> Self:
        return self.visible_to(member).filter(entry__owner=member)

    def party(self) -> Self:
        """Those that belong to someone at the table now."""
        return self.filter(entry__owner__is_active=True)

    def with_owners(self) -> Self:
        return self.select_related("entry__owner")


class Character(models.Model):
    """Pages get a `SheetView` of it, which lacks the seed."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    revision_number = models.PositiveIntegerField(help_text="Of the rules that its life follows.")
    seed = models.CharField(max_length=32, default=_new_seed)
    rerolls = models.PositiveIntegerField(default=0)
    stored_sheet = models.JSONField(default=dict)
    is_finished = models.BooleanField(default=False)

    objects = CharacterQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title

    @property
    def sheet(self) -> Sheet:
        return Sheet.from_json(self.stored_sheet)

    def save_sheet(self, sheet: Sheet) -> None:
        self.stored_sheet = sheet.to_json()
        self.save()


class LifeStep(models.Model):
    character = models.ForeignKey(Character, models.PROTECT, related_name="steps", db_index=False)
    number = models.PositiveIntegerField()
    step = models.JSONField(help_text="The choice, its dice and its effects.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["character", "number"], name="step_number")]

    def __str__(self) -> str:
        return f"Step {self.number}"
