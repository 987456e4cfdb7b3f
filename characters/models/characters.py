import secrets
from typing import Self

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.db.models.functions import Lower

from campaigns.models import Campaign, Entry, Member
from campaigns.models.entries import TypedQuerySet, in_hand
from rules.rulesets import Ruleset
from rules.sheets import Sheet

# What a dead character's stored sheet contains, for a query.
DEAD = {"dead": True}


def _new_seed() -> str:
    return secrets.token_hex(16)


class CharacterQuerySet(TypedQuerySet["Character"]):
    def finished(self) -> Self:
        return self.filter(is_finished=True)

    def played_by(self, member: Member) -> Self:
        """Their own, and those that they have borrowed or picked up."""
        return self.visible_to(member).filter(Q(entry__owner=member) | Q(entry__borrower=member))

    def current_first(self, member: Member) -> Self:
        """The one that they last switched to, then the rest by name. The dead come last."""
        chosen = CurrentCharacter.objects.filter(member=member, character=OuterRef("pk"))
        ranked = self.defer("entry__body").alias(
            is_dead=Q(stored_sheet__contains=DEAD),
            is_chosen=Exists(chosen),
            is_follower=Q(leader__isnull=False),
        )
        return ranked.order_by(
            "is_dead", "-is_chosen", "-is_finished", "is_follower", Lower("entry__title"), "pk"
        )

    def party(self) -> Self:
        """Those that someone at the table now owns or plays, without their followers."""
        is_played = Q(entry__owner__is_active=True) | Q(entry__borrower__is_active=True)
        return self.filter(in_hand("entry__"), is_played, leader=None)

    def with_owners(self) -> Self:
        return self.select_related("entry__owner", "entry__borrower")


class Character(models.Model):
    """Pages get a `SheetView` of it, which lacks the seed."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    revision_number = models.PositiveIntegerField(help_text="Of the rules that its life follows.")
    seed = models.CharField(max_length=32, default=_new_seed)
    rerolls = models.PositiveIntegerField(default=0)
    stored_sheet = models.JSONField(default=dict)
    method = models.CharField(max_length=100, blank=True, help_text="A key of the ruleset's.")
    mortal = models.BooleanField(default=False, help_text="Whether it can die during creation.")
    is_finished = models.BooleanField(default=False)
    awaits_approval = models.BooleanField(default=False, help_text="Of a sheet from paper.")
    leader = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")

    objects = CharacterQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title

    @property
    def sheet(self) -> Sheet:
        return Sheet.from_json(self.stored_sheet)

    def ruleset_in(self, campaign: Campaign) -> Ruleset:
        """A character is made under one revision throughout, and plays under the newest."""
        return campaign.ruleset if self.is_finished else campaign.ruleset_at(self.revision_number)

    def is_being_copied(self, campaign: Campaign) -> bool:
        """Whether it is an unfinished sheet from paper, which takes any values."""
        method = self.ruleset_in(campaign).methods.get(self.method)
        return not self.is_finished and method is not None and method.kind == "paper"

    def save_sheet(self, sheet: Sheet) -> None:
        self.stored_sheet = sheet.to_json()
        self.save()


class CurrentCharacter(models.Model):
    """Which of their characters a member last switched to. It grants nothing."""

    member = models.OneToOneField(Member, models.PROTECT, primary_key=True, related_name="+")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return f"{self.member} plays {self.character}"


class LifeStep(models.Model):
    character = models.ForeignKey(Character, models.PROTECT, related_name="steps", db_index=False)
    number = models.PositiveIntegerField()
    step = models.JSONField(help_text="The choice, its dice and its effects.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["character", "number"], name="step_number")]

    def __str__(self) -> str:
        return f"Step {self.number}"
