"""Campaigns that do not exist yet. These belong to users, so their gates take a user."""

from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString

from accounts.models import User
from campaigns.markdown import render_markdown
from campaigns.models.base import new_uid
from campaigns.models.campaigns import Campaign
from campaigns.models.members import new_token
from rules.rulesets import Ruleset, shipped_ruleset

TITLE_LENGTH = 120
TONE_LENGTH = 120


class PitchQuerySet(models.QuerySet["Pitch"]):
    def written_by(self, user: User) -> Self:
        return self.filter(author=user)

    def on_the_shelf(self) -> Self:
        """Neither played, nor in the trash, nor before the players now."""
        unplayed = self.filter(campaign=None, trashed_at=None)
        return unplayed.exclude(ballots__in=Ballot.objects.undecided())


class Pitch(models.Model):
    uid = models.CharField(max_length=12, default=new_uid, unique=True, editable=False)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    title = models.CharField(max_length=TITLE_LENGTH)
    premise = models.TextField()
    ruleset_id = models.CharField(max_length=100, help_text="Of a shipped ruleset.")
    tone = models.CharField(max_length=TONE_LENGTH, blank=True)
    campaign = models.OneToOneField(
        Campaign, models.PROTECT, null=True, related_name="+", help_text="The one that it became."
    )
    created_at = models.DateTimeField(default=timezone.now)
    trashed_at = models.DateTimeField(null=True)

    objects = PitchQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title

    @property
    def ruleset(self) -> Ruleset:
        return shipped_ruleset(self.ruleset_id)

    @property
    def premise_html(self) -> SafeString:
        return render_markdown(self.premise)


class BallotQuerySet(models.QuerySet["Ballot"]):
    def held_by(self, user: User) -> Self:
        return self.filter(author=user)

    def ranked_by(self, user: User) -> Self:
        return self.filter(rankings__voter=user)

    def undecided(self) -> Self:
        return self.filter(closed_at=None)

    def open_to(self, user: User | None) -> Self:
        """Whoever has ranked keeps their place after the link has stopped admitting others."""
        is_admitted = Q(expires_at__gt=timezone.now())
        if user:
            is_admitted |= Q(pk__in=Ranking.objects.filter(voter=user).values("ballot"))
        return self.undecided().filter(is_admitted)


class Ballot(models.Model):
    uid = models.CharField(max_length=12, default=new_uid, unique=True, editable=False)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    pitches = models.ManyToManyField(Pitch, related_name="ballots")
    token = models.CharField(max_length=32, default=new_token, unique=True)
    expires_at = models.DateTimeField(help_text="Of the link. Revoking it brings this forward.")
    winner = models.ForeignKey(Pitch, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, help_text="With no winner, it was called off.")

    objects = BallotQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.author}’s ballot"

    def get_absolute_url(self) -> str:
        return reverse("ballot", args=[self.uid])

    @property
    def voting_path(self) -> str:
        return reverse("rank_pitches", args=[self.token])

    @property
    def link_works(self) -> bool:
        return self.closed_at is None and self.expires_at > timezone.now()


class Ranking(models.Model):
    uid = models.CharField(max_length=12, default=new_uid, unique=True, editable=False)
    ballot = models.ForeignKey(Ballot, models.PROTECT, related_name="rankings", db_index=False)
    voter = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    places = models.JSONField(help_text="By the uid of the pitch. 1 is best, and two can be equal.")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["ballot", "voter"], name="one_ranking")]

    def __str__(self) -> str:
        return f"{self.voter}’s ranking"
