import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models.base import new_uid
from rules.resolution import Chances, check_chances
from rules.rulesets import Ruleset


class Campaign(models.Model):
    uid = models.CharField(max_length=12, default=new_uid, unique=True, editable=False)
    name = models.CharField(max_length=120)
    clock = models.BigIntegerField(default=0, help_text="Game time, in seconds.")
    revision_number = models.PositiveIntegerField(default=1)
    allows_rerolls = models.BooleanField(default=False)
    shows_odds = models.BooleanField(default=True, help_text="To players. GMs always see them.")
    skips_founding = models.BooleanField(default=False, help_text="The party has no organization.")
    has_gods = models.BooleanField(default=False, help_text="Whether piety is in play.")
    last_event_number = models.PositiveBigIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("home", args=[self.uid])

    @property
    def ruleset(self) -> Ruleset:
        return self.ruleset_at(self.revision_number)

    def ruleset_at(self, revision_number: int) -> Ruleset:
        return _ruleset(_document(self.uid, revision_number))

    def chances(self, inputs: Mapping[str, int]) -> Chances:
        """Of a check in the system that is in use."""
        return _chances(_document(self.uid, self.revision_number), tuple(inputs.items()))

    @property
    def date(self) -> str:
        return self.ruleset.calendar.format_date(self.clock)

    @property
    def time_of_day(self) -> str:
        return self.ruleset.calendar.format_time(self.clock)


class RulesetRevision(models.Model):
    """A flattened copy of the campaign's rules. It never changes; a change is a new revision."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="revisions")
    number = models.PositiveIntegerField()
    # JSON as text, because jsonb would reorder the keys, and their order is the sheet's.
    document = models.TextField()
    summary = models.TextField(blank=True, help_text="What it changed, a line for each thing.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="revision_number")
        ]

    def __str__(self) -> str:
        return f"Revision {self.number}"


@dataclass(frozen=True)
class _Document:
    """Most campaigns hold the same few, so those with one text count as one."""

    digest: str
    revision_id: int = field(compare=False)


@lru_cache(maxsize=4096)
def _document(campaign_uid: str, number: int) -> _Document:
    revisions = RulesetRevision.objects.filter(campaign__uid=campaign_uid, number=number)
    pk, text = revisions.values_list("pk", "document").get()
    return _Document(hashlib.sha256(text.encode()).hexdigest(), pk)


@lru_cache(maxsize=32)
def _ruleset(document: _Document) -> Ruleset:
    return Ruleset.from_document(RulesetRevision.objects.get(pk=document.revision_id).document)


@lru_cache(maxsize=2048)
def _chances(document: _Document, inputs: tuple[tuple[str, int], ...]) -> Chances:
    return check_chances(_ruleset(document).system_in_use, dict(inputs))
