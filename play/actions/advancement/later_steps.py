"""Adding to a life after play has begun, and taking that back. For actions that checked who may."""

from django.core.exceptions import ValidationError

from campaigns.models import Event
from characters.actions.changes import restore_sheet
from characters.differences import ChangedSince, differences, taken_back
from characters.models import Character, LaterStep, StudyPlan
from play.models import Progress
from rules.creation import Step
from rules.families import Plan
from rules.sheets import Sheet


def add_later_step(
    character: Character,
    step: Step,
    sheet: Sheet,
    progress: Progress,
    *,
    plan: Plan | None = None,
    passing: Event | None = None,
) -> None:
    """`sheet`, `progress` and `plan` are as the step leaves them, and not saved yet."""
    changes = {
        "sheet": differences(character.sheet.to_json(), sheet.to_json()),
        "progress": differences(Progress.of(character).of_years, progress.of_years),
    }
    if plan:
        before = StudyPlan.objects.plan_of(character).model_dump(mode="json")
        changes["plan"] = differences(before, plan.model_dump(mode="json"))
        StudyPlan.objects.store(character, plan)
    character.save_sheet(sheet)
    progress.save()
    character.later_steps.create(
        number=character.later_steps.count(), step=step.to_json(), changes=changes, passing=passing
    )


def remove_later_step(character: Character, row: LaterStep) -> None:
    if character.later_steps.last() != row:
        raise ValidationError(f"{character} has lived on since. Undo that first.")
    if not row.changes:
        raise ValidationError(f"{character} lived that before they were imported, so it stands.")
    restore_sheet(character, row.changes["sheet"])
    progress = Progress.of(character)
    restored = taken_back(progress.of_years, row.changes["progress"], {"years", "years_ahead"})
    Progress.objects.filter(character=character).update(**restored)
    if row.changes.get("plan"):
        plan = StudyPlan.objects.plan_of(character).model_dump(mode="json")
        try:
            StudyPlan.objects.store(character, Plan(**taken_back(plan, row.changes["plan"])))
        except ChangedSince:
            raise ValidationError(f"{character}’s studies have moved on since.") from None
    row.delete()


def plain_years(years: int, age: int, gains: str = "") -> Step:
    """A step for years in which no decision was taken."""
    passed = "A year went by" if years == 1 else f"{years} years went by"
    text = f"{passed}, and study took {gains}." if gains else f"{passed}."
    return Step(
        key="",
        stage="",
        choice="",
        rolled=False,
        dice=(),
        effects=(),
        age=age,
        text=text if years else "",
        agenda=(),
    )
