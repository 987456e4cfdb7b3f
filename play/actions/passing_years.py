"""Letting years pass for everyone, and taking that back."""

from django.core.exceptions import ValidationError

from campaigns.actions.base import action, record, record_sequel, require_gm
from campaigns.models import Event, Member
from characters.models import LaterStep
from organizations.actions.dues import waive_dues
from play.actions.advancement.later_steps import add_later_step, plain_years, remove_later_step
from play.actions.clock import advance_clock
from play.forecasts import Forecast, Future, last_passing


@action
def let_years_pass(
    *,
    actor: Member,
    years: str | int,
    lived: bool = False,
    breaks_even: bool = False,
    previewed: str | None = None,
) -> Forecast:
    """If `lived`, the party gets the years to live on the lifepath, in place of study.

    With `breaks_even`, no dues fall in them.
    `previewed` is the `fingerprint` of the forecast that the GM agreed to.
    """
    require_gm(actor)
    forecast = Forecast(actor, years, lived=lived)
    if previewed not in (None, forecast.fingerprint):
        raise ValidationError(
            "Something has changed since that preview, so no time has passed. Look it over again."
        )
    passing = record(actor, "years.passed", {"years": forecast.years}, in_feed=False)
    for future in forecast.futures:
        _bring_about(actor, future, passing)
    if breaks_even:
        waive_dues(actor, forecast.clock)
    _move_clock(actor, forecast.years)
    return forecast


@action
def undo_passing(*, actor: Member, uid: str) -> None:
    """`uid` is the event of the latest passing. Dues stay paid, and wounds healed."""
    require_gm(actor)
    passing = last_passing(actor)
    if passing is None or passing.uid != uid:
        raise ValidationError("Those are no longer the latest years to undo.")
    for row in LaterStep.objects.filter(passing=passing).select_related("character__entry"):
        remove_later_step(row.character, row)
        record(actor, "years.returned", passing.details, subject=row.character.entry, in_feed=False)
    record_sequel(actor, "years.undone", passing.details, to=passing)
    _move_clock(actor, -passing.details["years"])


def _bring_about(actor: Member, future: Future, passing: Event) -> None:
    character, passage, progress = future.character, future.passage, future.progress
    progress.years_ahead -= future.years_given
    progress.years += future.years_to_live
    age = passage.sheet.age
    gains = ", ".join(f"{name} to {after}" for name, _, after in future.gains)
    step, plan = plain_years(age - future.age, age, gains), passage.plan
    add_later_step(
        character,
        step,
        passage.sheet,
        progress,
        plan=plan if plan.subjects else None,
        passing=passing,
    )
    if future.years_to_live:
        record(actor, "advancement.years", {"years": future.years_to_live}, subject=character.entry)
    if age > future.age:
        change = {"before": future.age, "after": age, "gains": future.gains}
        record(actor, "family.aged", change, subject=character.entry, in_feed=False)
    if passage.comes_of_age:
        record(actor, "family.matured", subject=character.entry)


def _move_clock(actor: Member, years: int) -> None:
    """Years that are undone can heal again when they next pass."""
    seconds = actor.campaign.ruleset.calendar.year_seconds
    advance_clock(actor, years, "year", seconds, afresh=years < 0)
