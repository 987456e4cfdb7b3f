"""Changes that play makes to a sheet, each of which a GM can take back from its history."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from campaigns.actions.base import action, record, record_sequel, require_gm
from campaigns.models import Event, Member
from characters.differences import ChangedSince, Difference, differences, taken_back
from characters.models import Character
from rules.sheets import Sheet


def change_sheet(
    actor: Member,
    character: Character,
    sheet: Sheet,
    kind: str,
    payload: Mapping[str, Any] | None = None,
    *,
    gm_payload: Mapping[str, Any] | None = None,
    only_for: Iterable[int] | None = None,
    in_feed: bool = False,
) -> Event:
    """Save the sheet and log it, for an action that has checked that the actor may."""
    changes = differences(character.sheet.to_json(), sheet.to_json())
    character.save_sheet(sheet)
    return record(
        actor,
        kind,
        payload,
        gm_payload={**(gm_payload or {}), "sheet_changes": changes},
        subject=character.entry,
        only_for=only_for,
        in_feed=in_feed,
    )


@action
def take_back_change(*, actor: Member, uid: str) -> None:
    """`uid` is that of an event which `change_sheet` recorded."""
    events = Event.objects.visible_to(actor).filter(gm_payload__has_key="sheet_changes")
    require_gm(actor)
    event = get_object_or_404(events.select_related("subject"), uid=uid)
    if "taken_back" in event.latest_sequels:
        raise ValidationError("That has been undone already.")
    assert event.subject
    restore_sheet(Character.objects.find(actor, event.subject.uid), event.details["sheet_changes"])
    record_sequel(actor, "character.taken_back", {}, to=event)


def restore_sheet(character: Character, changes: Sequence[Difference]) -> None:
    """Whatever else has happened to the sheet since is kept."""
    try:
        stored = taken_back(character.sheet.to_json(), changes, balances={"money"})
    except ChangedSince as conflict:
        what = conflict.path[-1].replace("_", " ")
        raise ValidationError(
            f"{character}’s “{what}” has changed again since. Undo that first."
        ) from None
    character.save_sheet(Sheet.from_json(stored))
