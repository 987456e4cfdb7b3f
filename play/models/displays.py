from typing import Self

from django.db import models

from campaigns.models import CampaignRow, Member


class Pairing(models.Model):
    """A TV that shows a code and waits for a GM to type it. It belongs to no campaign yet."""

    code = models.CharField(max_length=8, unique=True)
    token_digest = models.CharField(max_length=64, unique=True)
    address = models.TextField(help_text="Of the TV, to limit how many codes it asks for.")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.code[:4]} {self.code[4:]}"


class DisplayQuerySet(models.QuerySet["Display"]):
    def visible_to(self, viewer: Member) -> Self:
        displays = self.filter(campaign=viewer.campaign_id).order_by("pk")
        return displays if viewer.is_gm else self.none()


class Display(CampaignRow):
    """A TV that shows the campaign to whoever is in the room. Its cookie holds the token."""

    name = models.CharField(max_length=60)
    token_digest = models.CharField(max_length=64, unique=True)

    objects = DisplayQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name
