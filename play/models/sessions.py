from typing import Self

from django.db import models

from campaigns.models import CampaignRow, Member


class GameSessionQuerySet(models.QuerySet["GameSession"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(campaign=viewer.campaign_id)

    def running(self, viewer: Member) -> "GameSession | None":
        return self.visible_to(viewer).filter(ended_at=None).first()


class GameSession(CampaignRow):
    number = models.PositiveIntegerField()
    ended_at = models.DateTimeField(null=True)

    objects = GameSessionQuerySet.as_manager()

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(ended_at=None), name="one_session_running"
            ),
        ]

    def __str__(self) -> str:
        return f"Session {self.number}"
