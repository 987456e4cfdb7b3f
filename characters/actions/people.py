"""Characters who arrive whole, with no life to live first."""

from collections.abc import Sequence

from campaigns.actions.base import record
from campaigns.actions.entries import add_entry
from campaigns.models import Member
from characters.models import Character, LifeStep
from rules.creation import Step
from rules.sheets import Sheet


def add_person(
    actor: Member, sheet: Sheet, *, visibility: str, owner: Member | None = None
) -> Character:
    """For an action that has checked that the actor may do this."""
    entry = add_entry(actor, "character", sheet.name, visibility=visibility, owner=owner)
    record(actor, "character.added", subject=entry, in_feed=False)
    return Character.objects.create(
        entry=entry,
        revision_number=actor.campaign.revision_number,
        stored_sheet=sheet.to_json(),
        is_finished=True,
    )


def add_steps(character: Character, steps: Sequence[Step], start: int = 0) -> None:
    LifeStep.objects.bulk_create(
        LifeStep(character=character, number=number, step=step.to_json())
        for number, step in enumerate(steps[start:], start=start)
    )
