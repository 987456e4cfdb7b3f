"""Living the years that the GM has given."""

from django.core.exceptions import ValidationError

from campaigns.actions.base import action, record, require_gm
from campaigns.models import Member
from characters.actions.sheets import find_playable
from characters.actions.ties import add_acquaintances, drop_acquaintances
from characters.models import Character
from play.actions.advancement.later_steps import add_later_step, plain_years, remove_later_step
from play.actions.advancement.ranks import find_living
from play.advancement.years import LaterYears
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
    age = character.sheet.age + quiet
    add_later_step(character, plain_years(quiet, age), character.sheet.changed(age=age), progress)
    record(actor, "advancement.rested", {"years": quiet, "age": age}, subject=character.entry)


@action
def undo_step(*, actor: Member, uid: str, position: str | None = None) -> None:
    """Taking the same step again gives the same dice."""
    character = find_playable(actor, uid)
    years = _years_at(actor, character, position)
    if years.undoable is None:
        raise ValidationError(f"{character} has no step of their own to undo.")
    before = character.sheet
    remove_later_step(character, years.undoable)
    drop_acquaintances(actor, character, before)
    payload = {"text": years.steps[-1].text}
    record(actor, "advancement.undone", payload, subject=character.entry, in_feed=False)


def _years_at(actor: Member, character: Character, position: str | None) -> LaterYears:
    years = LaterYears(actor, character)
    if position not in (None, years.position):
        raise ValidationError("This life has moved on since that page. Here is where it stands.")
    return years


def _years_to_live(actor: Member, uid: str, position: str | None) -> tuple[Character, LaterYears]:
    character = find_living(actor, uid)
    years = _years_at(actor, character, position)
    if not years.progress.has_years_to_live:
        raise ValidationError(f"{character} has no years to play out until the GM gives some.")
    return character, years


def _live(
    actor: Member, character: Character, years: LaterYears, answer: Answer, override: bool = False
) -> None:
    number, progress = len(years.steps), years.progress
    step, sheet = years.life.take(
        answer, seed=f"{character.seed}/later/{number}", override=override
    )
    years.steps.append(step)
    progress.years -= sheet.age - character.sheet.age
    progress.agenda = list(step.agenda)
    add_later_step(character, step, sheet, progress)
    add_acquaintances(actor, character)

    changes = describe_step(actor.campaign.ruleset, step)
    payload = {"text": step.text, "changes": changes, "overridden": override}
    record(actor, "advancement.stepped", payload, subject=character.entry, in_feed=False)
    if not progress.has_years_to_live:
        record(actor, "advancement.lived", {"age": sheet.age}, subject=character.entry)
