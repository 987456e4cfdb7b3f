from django.core.exceptions import ValidationError
from django.db.models import BigIntegerField

from accounts.text import clean_number
from campaigns.actions.base import action, record, require_gm
from campaigns.models import Member

_LONGEST_STEP = 10**9


@action
def move_clock(*, actor: Member, amount: str | int, unit: str) -> int:
    """A negative amount turns it back. Returns the new game time."""
    require_gm(actor)
    campaign = actor.campaign
    units = {"minute": 60, "hour": 3600, "day": campaign.ruleset.calendar.day_seconds}
    if unit not in units:
        raise ValidationError("Time passes in minutes, hours or days.")
    count = clean_number(amount, "The amount", -_LONGEST_STEP, _LONGEST_STEP)
    if count:
        advance_clock(actor, count, unit, units[unit])
    return campaign.clock


def advance_clock(actor: Member, count: int, unit: str, unit_seconds: int) -> None:
    """For an action that has checked that the actor may do this."""
    campaign = actor.campaign
    before = campaign.clock
    campaign.clock += count * unit_seconds
    if abs(campaign.clock) > BigIntegerField.MAX_BIGINT:
        raise ValidationError("The clock cannot go that far.")
    campaign.save(update_fields=["clock"])
    record(actor, "clock.moved", {"before": before, "amount": count, "unit": unit})
