import secrets
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone

from accounts.models import NAME_LENGTH
from campaigns.models.base import CampaignRow


class Role(models.TextChoices):
    PLAYER = "player", "Player"
    SPECTATOR = "spectator", "Spectator"
    GM = "gm", "GM"


class MemberQuerySet(models.QuerySet["Member"]):
    def visible_to(self, viewer: "Member") -> Self:
        """Everyone at the viewer's table now. Members are never hidden from each other."""
        return self.filter(campaign=viewer.campaign_id, is_active=True).order_by(Lower("name"))

    def players(self) -> Self:
        return self.filter(role=Role.PLAYER)

    def except_gms(self) -> Self:
        return self.exclude(role=Role.GM)


class Member(CampaignRow):
    """A person's place in a campaign. With no user yet it is a seat. It is never deleted."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    role = models.CharField(max_length=12, choices=Role)
    is_active = models.BooleanField(default=True)
    removed_at = models.DateTimeField(null=True)
    last_seen_at = models.DateTimeField(null=True)
    last_visit_ended_at = models.DateTimeField(null=True)

    objects = MemberQuerySet.as_manager()

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["campaign", "user"], name="one_member_a_user"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def can_play(self) -> bool:
        return self.role != Role.SPECTATOR

    @property
    def sees_odds(self) -> bool:
        return self.is_gm or self.campaign.shows_odds

    @property
    def is_seat(self) -> bool:
        return self.user_id is None


def new_token() -> str:
    return secrets.token_hex(16)


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(campaign=viewer.campaign_id) if viewer.is_gm else self.none()

    def open(self) -> Self:
        return self.filter(closed_at=None, expires_at__gt=timezone.now())


class Invitation(CampaignRow):
    token = models.CharField(max_length=32, default=new_token, unique=True)
    role = models.CharField(max_length=12, choices=Role)
    seat = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    expires_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True, help_text="When it was revoked or used up.")

    objects = InvitationQuerySet.as_manager()

    def __str__(self) -> str:
        anyone = "a GM" if self.role == Role.GM else f"{self.role}s"
        return f"Invitation for {self.seat or anyone}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])

    @property
    def is_for_one(self) -> bool:
        return self.seat_id is not None or self.role == Role.GM
