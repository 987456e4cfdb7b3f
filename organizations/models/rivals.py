from django.db import models

from campaigns.models import Campaign


class RivalOptions(models.Model):
    campaign = models.OneToOneField(Campaign, models.PROTECT, primary_key=True, related_name="+")
    allows_houses = models.BooleanField(default=False, help_text="Each player may found one.")

    def __str__(self) -> str:
        return f"Rivals in {self.campaign}"

    @classmethod
    def of(cls, campaign: Campaign) -> "RivalOptions":
        return cls.objects.filter(campaign=campaign).first() or cls(campaign=campaign)
