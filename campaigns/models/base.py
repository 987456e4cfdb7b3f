import base64
import secrets

from django.db import models
from django.utils import timezone


def new_uid() -> str:
    return base64.b32encode(secrets.token_bytes(8)).decode().lower()[:12]


class Visibility(models.TextChoices):
    PLAYERS = "players", "Everyone in the campaign"
    CHOSEN = "chosen", "Chosen people"
    GM = "gm", "GM only"


class CampaignRow(models.Model):
    """A row that the outside world knows by a random `uid`, never by its primary key."""

    campaign = models.ForeignKey(
        "campaigns.Campaign", models.PROTECT, related_name="+", db_index=False
    )
    uid = models.CharField(max_length=12, default=new_uid, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["campaign", "uid"], name="%(class)s_uid")]
