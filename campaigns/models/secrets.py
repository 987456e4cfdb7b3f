from collections import defaultdict
from collections.abc import Iterable
from typing import Self

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.text import Truncator

from campaigns.markdown import opening_words
from campaigns.models.base import CampaignRow
from campaigns.models.entries import Entry, entry_gate
from campaigns.models.members import Member

_GIST_LENGTH = 140


def _known_to(viewer: Member | None) -> Q:
    grants = Grant.objects.filter(Q(member=None) | Q(member=viewer), secret=OuterRef("pk"))
    return Q(Exists(grants))


class SecretQuerySet(models.QuerySet["Secret"]):
    def visible_to(self, viewer: Member) -> Self:
        secrets = self.filter(entry_gate(viewer, "entry"), trashed_at=None)
        return secrets if viewer.is_gm else secrets.filter(_known_to(viewer))

    def in_trash_of(self, viewer: Member) -> Self:
        trashed = self.filter(entry_gate(viewer, "entry"), trashed_at__isnull=False)
        return trashed if viewer.is_gm else self.none()

    def fields_hidden_from(
        self, viewer: Member | None, entries: Iterable[Entry]
    ) -> dict[int, set[str]]:
        """The fields that a projection must blank, by entry id. None stands for any player."""
        hidden: dict[int, set[str]] = defaultdict(set)
        if viewer is None or not viewer.is_gm:
            secrets = self.filter(entry__in=entries, trashed_at=None).exclude(field="")
            for entry_id, field in secrets.exclude(_known_to(viewer)).values_list("entry", "field"):
                hidden[entry_id].add(field)
        return hidden


class Secret(CampaignRow):
    """Text that is kept from the players, or the name of one of the entry's fields that is."""

    entry = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    text = models.TextField(blank=True)
    field = models.CharField(max_length=100, blank=True)
    trashed_at = models.DateTimeField(null=True)

    objects = SecretQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Secret {self.uid}"

    @property
    def gist(self) -> str:
        words = self.field.replace("_", " ").capitalize() or opening_words(self.text)
        return Truncator(words or "A picture").chars(_GIST_LENGTH)


class Grant(models.Model):
    """Who learned a secret, and when. With no member it is everyone, later arrivals too."""

    secret = models.ForeignKey(Secret, models.PROTECT, related_name="grants", db_index=False)
    member = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["secret", "member"], name="one_grant_a_member", nulls_distinct=False
            )
        ]

    def __str__(self) -> str:
        return f"{self.member or 'Everyone'} knows {self.secret}"


class AllowedMentionQuerySet(models.QuerySet["AllowedMention"]):
    def visible_to(self, viewer: Member) -> Self:
        mentions = self.filter(entry_gate(viewer, "source"), entry_gate(viewer, "target"))
        return mentions if viewer.is_gm else self.none()

    def with_entries(self) -> Self:
        long = (
            f"{side}__{part}" for side in ("source", "target") for part in ("body", "search_vector")
        )
        return self.select_related("source", "target").defer(*long).order_by("source__title", "pk")


class AllowedMention(models.Model):
    """A GM means one entry to name another that is hidden, and wants no warning of it."""

    source = models.ForeignKey(Entry, models.PROTECT, related_name="+", db_index=False)
    target = models.ForeignKey(Entry, models.PROTECT, related_name="+")

    objects = AllowedMentionQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["source", "target"], name="allowed_once")]

    def __str__(self) -> str:
        return f"{self.source} may name {self.target}"
