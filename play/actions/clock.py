from collections.abc import Mapping

from django.core.exceptions import ValidationError
from django.db.models import BigIntegerField

from accounts.text import clean_number
from campaigns.actions.base import action, record, require_gm
from campaigns.models import Campaign, Member
from characters.actions.changes import change_sheet
from characters.models import CharacterOptions, StudyPlan
from organizations.actions.dues import settle_dues
from play.lapses import Fate, Lapse
from play.models import Progress
from play.models.journeys import Timekeeping

_LONGEST_STEP = 10**9


@action
def move_clock(
    *,
    actor: Member,
    amount: str | int,
    unit: str,
    previewed: str | None = None,
    afresh: bool = False,
) -> int:
    """A negative amount turns it back. Returns the new game time.

    `previewed` is the `fingerprint` of the lapse that the GM agreed to. Nobody dies without one.
    """
    require_gm(actor)
    campaign = actor.campaign
    count, seconds = clean_step(campaign, amount, unit)
    lapse = Lapse(actor, campaign.clock, campaign.clock + count * seconds, afresh=afresh)
    if previewed is None and lapse.deaths:
        raise ValidationError(
            f"That passes midnight, and {lapse.deaths[0]} would die. "
            "Tend them first, or let a day pass to see what happens."
        )
    if previewed is not None and previewed != lapse.fingerprint:
        raise ValidationError(
            "Something has changed since that preview, so no time has passed. Look it over again."
        )
    if count:
        advance_clock(actor, count, unit, seconds, studies=True, afresh=afresh)
    return campaign.clock


def clean_step(campaign: Campaign, amount: str | int, unit: str) -> tuple[int, int]:
    """How many of the unit, and the seconds in each."""
    units = {"minute": 60, "hour": 3600, "day": campaign.ruleset.calendar.day_seconds}
    if unit not in units:
        raise ValidationError("Time passes in minutes, hours or days.")
    return clean_number(amount, "The amount", -_LONGEST_STEP, _LONGEST_STEP), units[unit]


def advance_clock(
    actor: Member,
    count: int,
    unit: str,
    unit_seconds: int,
    *,
    studies: bool = False,
    afresh: bool = False,
    travellers: Mapping[int, bool] | None = None,
) -> None:
    """The one way that the clock moves, for an action that has checked that the actor may.

    It heals and pays wages, so a sheet that was read before this must not be saved after.
    Without `studies`, the caller sees to study and age. `Lapse` explains the rest.
    """
    campaign = actor.campaign
    before = campaign.clock
    campaign.clock += count * unit_seconds
    if abs(campaign.clock) > BigIntegerField.MAX_BIGINT:
        raise ValidationError("The clock cannot go that far.")
    campaign.save(update_fields=["clock"])
    record(actor, "clock.moved", {"before": before, "amount": count, "unit": unit})
    settle_dues(actor, before)

    lapse = Lapse(
        actor, before, campaign.clock, studies=studies, afresh=afresh, travellers=travellers
    )
    for fate in lapse.fates:
        _bring_about(actor, fate)
    if lapse.ceilings:
        options = CharacterOptions.of(campaign)
        options.tech_ceiling = lapse.ceilings[1]
        options.save()
        record(actor, "campaign.ceiling", {"level": options.tech_ceiling})
    Timekeeping(campaign=campaign, lived_until=lapse.lived_until).save()


def _bring_about(actor: Member, fate: Fate) -> None:
    character, before, after = fate.character, fate.before, fate.after
    if after.plan != before.plan:
        StudyPlan.objects.store(character, after.plan)
    if after.years_ahead != before.years_ahead:
        Progress.objects.filter(character=character).update(years_ahead=after.years_ahead)
    if fate.steps:
        payload = {"steps": fate.steps}
        change_sheet(actor, character, after.sheet, "wounds.rested", payload, in_feed=fate.is_grave)
    elif after.sheet != before.sheet:
        character.save_sheet(after.sheet)
    if before.sheet.age < actor.campaign.ruleset.inheritance.adult_age <= after.sheet.age:
        record(actor, "family.matured", subject=character.entry)
