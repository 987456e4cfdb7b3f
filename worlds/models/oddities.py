"""Questions that an entry's facts raise, and the table's answers to them."""

from typing import Self

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Exists, ExpressionWrapper, F, OuterRef, Q

from campaigns.models import Entry, Member, Secret
from campaigns.models.base import CampaignRow
from campaigns.models.entries import entry_gate


class Standing(models.TextChoices):
    NOTICED = "noticed", "The facts raise it"
    ASKED = "asked", "A GM asks it, whatever the facts"
    LAPSED = "lapsed", "No longer asked"


class OddityQuerySet(models.QuerySet["Oddity"]):
    def visible_to(self, viewer: Member) -> Self:
        """A player sees an oddity only while it stands, and they know every fact it rests on."""
        oddities = self.filter(entry_gate(viewer, "entry"))
        if viewer.is_gm:
            return oddities
        facts = ExpressionWrapper(OuterRef("facts"), ArrayField(models.TextField()))
        unknown = (
            Secret.objects.alias(facts=facts)
            .filter(Q(facts__contains=[F("field")]), entry=OuterRef("entry"), trashed_at=None)
            .exclude(pk__in=Secret.objects.visible_to(viewer).values("pk"))
        )
        return oddities.standing().exclude(Exists(unknown))

    def standing(self) -> Self:
        return self.exclude(standing=Standing.LAPSED)


class Oddity(CampaignRow):
    entry = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    key = models.TextField(blank=True, help_text="Of the rule that noticed it, if one did.")
    title = models.TextField()
    question = models.TextField()
    facts = ArrayField(models.TextField(), default=list, help_text="As a Secret names them.")
    standing = models.CharField(max_length=10, choices=Standing, default=Standing.NOTICED)

    objects = OddityQuerySet.as_manager()

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(
                fields=["entry", "key"], condition=~Q(key=""), name="one_oddity_a_rule"
            ),
        ]

    def __str__(self) -> str:
        return self.title


class ExplanationQuerySet(models.QuerySet["Explanation"]):
    def visible_to(self, viewer: Member) -> Self:
        """A withdrawn one stays in sight of those who can put it back."""
        explanations = self.filter(oddity__in=Oddity.objects.visible_to(viewer))
        if viewer.is_gm:
            return explanations
        return explanations.filter(Q(trashed_at=None) | Q(author=viewer))


class Explanation(CampaignRow):
    oddity = models.ForeignKey(Oddity, models.PROTECT, related_name="+")
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    text = models.TextField()
    is_adopted = models.BooleanField(default=False)
    trashed_at = models.DateTimeField(null=True)

    objects = ExplanationQuerySet.as_manager()

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(
                fields=["oddity"], condition=Q(is_adopted=True), name="one_adopted_explanation"
            ),
        ]

    def __str__(self) -> str:
        return self.text

    def is_editable_by(self, member: Member) -> bool:
        is_still_theirs = self.author_id == member.pk and not self.is_adopted
        return member.is_gm or (member.can_play and is_still_theirs)


class ExplanationVote(models.Model):
    """A member has at most one among an oddity's explanations."""

    explanation = models.ForeignKey(Explanation, models.PROTECT, related_name="+", db_index=False)
    member = models.ForeignKey(Member, models.PROTECT, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["explanation", "member"], name="one_explanation_vote")
        ]

    def __str__(self) -> str:
        return f"{self.member} for {self.explanation}"


class ConsequenceQuerySet(models.QuerySet["Consequence"]):
    def visible_to(self, viewer: Member) -> Self:
        adopted = Explanation.objects.visible_to(viewer).filter(is_adopted=True)
        consequences = self.filter(explanation__in=adopted)
        return consequences if viewer.is_gm else consequences.filter(trashed_at=None)


class Consequence(CampaignRow):
    """One link of the chain that follows from an explanation. They follow in order of writing."""

    explanation = models.ForeignKey(Explanation, models.PROTECT, related_name="+")
    text = models.TextField()
    trashed_at = models.DateTimeField(null=True)

    objects = ConsequenceQuerySet.as_manager()

    def __str__(self) -> str:
        return self.text
