from django.db import models

from campaigns.models import Event
from characters.models.characters import Character


class LaterStep(models.Model):
    """A part of a life that was lived after play began."""

    character = models.ForeignKey(
        Character, models.PROTECT, related_name="later_steps", db_index=False
    )
    number = models.PositiveIntegerField()
    step = models.JSONField()
    changes = models.JSONField(default=dict, help_text="All that undoing it must take back.")
    passing = models.ForeignKey(
        Event, models.PROTECT, null=True, related_name="+", help_text="If years passed for all."
    )

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["character", "number"], name="later_step_place")
        ]

    def __str__(self) -> str:
        return f"Later step {self.number}"
