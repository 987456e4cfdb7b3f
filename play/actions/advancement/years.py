"""Living the years that the GM has given."""

from django.core.exceptions import ValidationError

from campaigns.actions.base import action, record, require_gm
from campaigns.models import Member
from characters.actions.ties import add_acquaintances
from characters.models import Character
from play.actions.advancement.ranks import find_living
from play.advancement.years import LaterYears
from play.models import LaterStep
from rules.creation import ROLL_FOR_ME, Answer, describe_step

_MOST_STEPS_AT_ONCE = 200


@action
def live_step(
    *, actor: Member, uid: str, answer: Answer, position: str | None = None, override: bool = False
) -> None:
    """`position` is the `LaterYears.position` at which the answer was given."""
    character, years = _years_to_live(actor, uid, position)
    if override:
        require_gm(actor)
    _live(actor, character, years, answer, override)


@action
def roll_the_years(*, actor: Member, uid: str, position: str | None = None) -> None:
    character, years = _years_to_live(actor, uid, position)
    for _ in range(_MOST_STEPS_AT_ONCE):
        if not years.progress.has_years_to_live or years.life.prompt is None:
            return
        _live(actor, character, years, ROLL_FOR_ME)
    raise ValidationError("The dice did not get through those years. Take a step at a time.")


@action
def rest(*, actor: Member, uid: str, position: str | None = None) -> None:
    """Grow older by the years that are left, and gain nothing."""
    character, years = _years_to_live(actor, uid, position)
    progress = years.progress
    quiet = max(0, progress.years)
    progress.years, progress.agenda = progress.years - quiet, []
    progress.save()
    character.save_sheet(character.sheet.changed(age=character.sheet.age + quiet))
    payload = {"years": quiet, "age": character.sheet.age}
    record(actor, "advancement.rested", payload, subject=character.entry)


def _years_to_live(actor: Member, uid: str, position: str | None) -> tuple[Character, LaterYears]:
    character = find_living(actor, uid)
    years = LaterYears(actor, character)
    if position not in (None, years.position):
        raise ValidationError("This life has moved on since that page. Here is where it stands.")
    if not years.progress.has_years_to_live:
        raise ValidationError(f"{character} has no years to live until the GM gives some.")
    return character, years


def _live(
    actor: Member, character: Character, years: LaterYears, answer: Answer, override: bool = False
) -> None:
    number, progress = len(years.steps), years.progress
    step, sheet = years.life.take(
        answer, seed=f"{character.seed}/later/{number}", override=override
    )
    LaterStep.objects.create(character=character, number=number, step=step.to_json())
    years.steps.append(step)
    progress.years -= sheet.age - character.sheet.age
    progress.agenda = list(step.agenda)
    progress.save()
    character.save_sheet(sheet)
    add_acquaintances(actor, character)

    changes = describe_step(actor.campaign.ruleset, step)
    payload = {"text": step.text, "changes": changes, "overridden": override}
    record(actor, "advancement.stepped", payload, subject=character.entry, in_feed=False)
    if not progress.has_years_to_live:
        record(actor, "advancement.lived", {"age": sheet.age}, subject=character.entry)
