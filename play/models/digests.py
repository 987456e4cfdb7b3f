from datetime import timedelta

from django.db import models

from campaigns.models import Member
from campaigns.models.members import new_token


class Pace(models.IntegerChoices):
    DAILY = 24, "Once a day at most"
    HOURLY = 1, "Once an hour at most"


class Digest(models.Model):
    """One member's wish for news by email. With no address, they have stopped it."""

    member = models.OneToOneField(Member, models.PROTECT, primary_key=True, related_name="+")
    address = models.EmailField(blank=True)
    hours_apart = models.PositiveSmallIntegerField(choices=Pace, default=Pace.DAILY)
    time_zone = models.CharField(max_length=64, default="UTC")
    site = models.CharField(max_length=300, help_text="Where they reach Muster, for its links.")
    token = models.CharField(
        max_length=32, default=new_token, unique=True, help_text="Sent only to the address."
    )
    asked_at = models.DateTimeField(null=True, help_text="To confirm the address.")
    is_confirmed = models.BooleanField(default=False)
    event_number = models.PositiveBigIntegerField(default=0, help_text="How far it has reported.")
    sent_at = models.DateTimeField(null=True)
    has_failed = models.BooleanField(default=False, help_text="The last try at sending.")

    def __str__(self) -> str:
        return f"{self.member}'s digest"

    @property
    def interval(self) -> timedelta:
        return timedelta(hours=self.hours_apart)
