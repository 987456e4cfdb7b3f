from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import Campaign
from rules.rulesets import Method


class CharacterOptions(models.Model):
    """The GM's choices about characters. A campaign with no row has the defaults."""

    campaign = models.OneToOneField(Campaign, models.PROTECT, primary_key=True, related_name="+")
    barred_methods = ArrayField(models.TextField(), default=list)
    allows_death = models.BooleanField(default=False, help_text="During creation.")
    needs_approval = models.BooleanField(default=False, help_text="Of rule-bound changes.")
    tech_ceiling = models.PositiveIntegerField(null=True, help_text="If it has left the ruleset's.")

    def __str__(self) -> str:
        return f"Character options of {self.campaign}"

    @classmethod
    def of(cls, campaign: Campaign) -> "CharacterOptions":
        options = cls.objects.filter(campaign=campaign).first() or cls()
        options.campaign = campaign
        return options

    @property
    def allowed_methods(self) -> dict[str, Method]:
        """All of them, if a change of rules has left only barred ones."""
        methods = self.campaign.ruleset.methods
        return {
            key: way for key, way in methods.items() if key not in self.barred_methods
        } or methods

    @property
    def ceiling(self) -> int | None:
        rule = self.campaign.ruleset.tech_ceiling
        if rule is None:
            return None
        return rule.level if self.tech_ceiling is None else self.tech_ceiling
