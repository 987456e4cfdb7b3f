from django import template

from campaigns.models import Event
from play.piety.boons import can_be_rerolled
from play.piety.worshippers import BoonView

register = template.Library()


@register.filter
def to_reroll(boons: list[BoonView], rolled: Event) -> BoonView | None:
    """The oldest of these that could roll that check again."""
    if not can_be_rerolled(rolled.details):
        return None
    return next((boon for boon in boons if boon.about.rerolls), None)
