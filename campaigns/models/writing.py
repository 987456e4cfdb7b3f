"""What the editor keeps besides the text: pictures, and drafts that are not saved yet."""

from typing import Self

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from campaigns.models.base import CampaignRow
from campaigns.models.entries import Entry, entry_gate
from campaigns.models.members import Member
from campaigns.models.secrets import Secret

DRAFT_KEY_LENGTH = 60


class IllustrationQuerySet(models.QuerySet["Illustration"]):
    def visible_to(self, viewer: Member) -> Self:
        """The viewer's own uploads, and those in any text that they can read now."""
        pictures = self.filter(campaign=viewer.campaign_id)
        if viewer.is_gm:
            return pictures
        shown = Embedding.objects.filter(
            entry_gate(viewer, "entry"),
            Q(secret=None) | Q(secret__in=Secret.objects.visible_to(viewer)),
            illustration=OuterRef("pk"),
            is_current=True,
        )
        return pictures.filter(Q(uploader=viewer) | Q(Exists(shown)))


class Illustration(CampaignRow):
    """A picture for use inside text, which names it as `![words](picture:uid)`."""

    picture = models.FileField()
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    uploader = models.ForeignKey(Member, models.PROTECT, related_name="+")

    objects = IllustrationQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Picture {self.uid}"


class Embedding(models.Model):
    """Someone who could see this picture put it in this entry's body, or in one of its secrets."""

    illustration = models.ForeignKey(Illustration, models.PROTECT, related_name="+")
    entry = models.ForeignKey(Entry, models.PROTECT, related_name="+", db_index=False)
    secret = models.ForeignKey(Secret, models.PROTECT, null=True, related_name="+")
    is_current = models.BooleanField(default=True, help_text="If not, a restore can bring it back.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["entry", "secret", "illustration"],
                name="one_embedding_a_text",
                nulls_distinct=False,
            )
        ]

    def __str__(self) -> str:
        return f"{self.illustration} in {self.entry}"


class TextDraft(models.Model):
    """What a member has typed into a form and not yet sent. Nobody else ever reads it."""

    member = models.ForeignKey(Member, models.PROTECT, related_name="+", db_index=False)
    key = models.CharField(max_length=DRAFT_KEY_LENGTH, help_text="Names the form.")
    typed = models.JSONField(help_text="By the name of each field.")
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "key"], name="one_draft_a_form")]

    def __str__(self) -> str:
        return self.key
