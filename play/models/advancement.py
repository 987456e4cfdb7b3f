from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import Campaign
from characters.models import Character


class AdvancementModes(models.Model):
    """The GM's choice. A campaign without one follows its ruleset."""

    campaign = models.OneToOneField(Campaign, models.PROTECT, primary_key=True, related_name="+")
    modes = ArrayField(models.CharField(max_length=20))

    def __str__(self) -> str:
        return ", ".join(self.modes)

    @classmethod
    def in_force(cls, campaign: Campaign) -> set[str]:
        rules = campaign.ruleset.advancement
        chosen = cls.objects.filter(campaign=campaign).first()
        modes: set[str] = set(chosen.modes if chosen else rules.modes)
        return modes if rules.years else modes - {"years"}


class Progress(models.Model):
    """What a character has earned and not yet used. Reach it from a character past the gate."""

    character = models.OneToOneField(Character, models.PROTECT, primary_key=True, related_name="+")
    experience = models.PositiveBigIntegerField(default=0)
    free_ranks = models.PositiveIntegerField(default=0)
    years = models.IntegerField(default=0, help_text="Below 0 if the last term ran over.")
    years_ahead = models.IntegerField(default=0, help_text="Given, and not yet on the calendar.")
    agenda = ArrayField(models.TextField(), default=list, help_text="The rest of a begun term.")

    def __str__(self) -> str:
        return f"{self.experience} experience"

    @classmethod
    def of(cls, character: Character) -> "Progress":
        return cls.objects.filter(character=character).first() or cls(character=character)

    @property
    def of_years(self) -> dict[str, Any]:
        return {"years": self.years, "years_ahead": self.years_ahead, "agenda": self.agenda}

    @property
    def has_years_to_live(self) -> bool:
        return self.years > 0 or bool(self.agenda)
