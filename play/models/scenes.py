from typing import Self

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.models import CampaignRow, Entry, Member
from campaigns.models.entries import TypedQuerySet, entry_gate
from characters.models import Character


class SceneQuerySet(TypedQuerySet["Scene"]):
    def running(self) -> Self:
        return self.filter(started_at__isnull=False, ended_at=None)

    def nearest_first(self, member: Member) -> Self:
        """The one that they last turned to, then those that they play in, the newest first."""
        return self.alias(
            is_chosen=Exists(CurrentScene.objects.filter(member=member, scene=OuterRef("pk"))),
            is_cast=Exists(CastMember.objects.filter(player=member, scene=OuterRef("pk"))),
        ).order_by("-is_chosen", "-is_cast", "-started_at")


class Scene(models.Model):
    """Its place is its entry's parent, and its feed is the events that name its entry."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="+")
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    objects = SceneQuerySet.as_manager()

    def __str__(self) -> str:
        return self.entry.title

    @property
    def is_running(self) -> bool:
        return self.started_at is not None and self.ended_at is None


class CastQuerySet(models.QuerySet["CastMember"]):
    def visible_to(self, viewer: Member) -> Self:
        cast = self.filter(
            entry_gate(viewer, "scene__entry"), entry_gate(viewer, "character__entry")
        )
        return (
            cast.select_related("character__entry", "player")
            .defer("character__entry__body", "character__entry__search_vector")
            .order_by("pk")
        )


class CastMember(models.Model):
    scene = models.ForeignKey(Scene, models.PROTECT, related_name="+", db_index=False)
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    player = models.ForeignKey(
        Member, models.PROTECT, null=True, related_name="+", help_text="Kept by a follow-up."
    )

    objects = CastQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["scene", "character"], name="cast_once")]

    def __str__(self) -> str:
        return str(self.character)


class CurrentScene(models.Model):
    """The scene that a member last turned to, or none for the whole table. It grants nothing."""

    member = models.OneToOneField(Member, models.PROTECT, primary_key=True, related_name="+")
    scene = models.ForeignKey(Scene, models.PROTECT, null=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.member} is at {self.scene or 'the table'}"


class ReadMark(models.Model):
    """How far a member has read a scene's feed."""

    member = models.ForeignKey(Member, models.PROTECT, related_name="+", db_index=False)
    scene = models.ForeignKey(Scene, models.PROTECT, related_name="+")
    event_number = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "scene"], name="one_read_mark")]

    def __str__(self) -> str:
        return f"{self.member}'s place in {self.scene}"


class Secrecy(models.TextChoices):
    TOGETHER = "together", "Sealed, then opened together"
    GM = "gm", "Only the GM reads them"


class SceneTurnQuerySet(models.QuerySet["SceneTurn"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(entry_gate(viewer, "scene__entry"))

    def open(self) -> Self:
        return self.filter(closed_at=None)

    def find(self, viewer: Member, uid: str) -> "SceneTurn":
        return get_object_or_404(self.visible_to(viewer).select_related("scene__entry"), uid=uid)


class SceneTurn(CampaignRow):
    """One round of a game by post: everyone gives orders, and the GM says what came of them."""

    scene = models.ForeignKey(Scene, models.PROTECT, related_name="+", db_index=False)
    number = models.PositiveIntegerField()
    prompt = models.TextField(blank=True)
    secrecy = models.CharField(max_length=10, choices=Secrecy)
    deadline = models.DateTimeField(null=True)
    closes_when_ready = models.BooleanField(help_text="As soon as the last orders are in.")
    closed_at = models.DateTimeField(null=True)

    objects = SceneTurnQuerySet.as_manager()

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["scene", "number"], name="scene_turn_number"),
            models.UniqueConstraint(
                fields=["scene"], condition=Q(closed_at=None), name="one_open_turn_a_scene"
            ),
        ]

    def __str__(self) -> str:
        return f"Turn {self.number}"

    @property
    def is_overdue(self) -> bool:
        return self.deadline is not None and self.deadline <= timezone.now()


class OrdersQuerySet(models.QuerySet["Orders"]):
    def visible_to(self, viewer: Member) -> Self:
        """Their own, or for a GM all. Orders that have been opened are read in the feed."""
        orders = self.filter(entry_gate(viewer, "turn__scene__entry"))
        return orders if viewer.is_gm else orders.filter(author=viewer)


class Orders(models.Model):
    turn = models.ForeignKey(SceneTurn, models.PROTECT, related_name="+", db_index=False)
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    text = models.TextField()

    objects = OrdersQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["turn", "author"], name="orders_once")]

    def __str__(self) -> str:
        return f"{self.author}'s orders"
