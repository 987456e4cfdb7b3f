from collections.abc import Mapping

from django.core.exceptions import ValidationError

from accounts.text import clean_number
from campaigns.actions.base import action, is_change, record, require_gm
from campaigns.actions.entries import require_editor
from campaigns.models import Member
from characters.fields import SheetField, sheet_field
from characters.models import Character


def find_playable(actor: Member, uid: str) -> Character:
    """A finished character whom this member may change and roll for."""
    character = Character.objects.find(actor, uid)
    require_editor(actor, character.entry)
    if not character.is_finished:
        raise ValidationError(f"{character} is not finished yet.")
    return character


@action
def edit_sheet(
    *, actor: Member, uid: str, field: str, value: str | int, previous: str | None = None
) -> int:
    character = find_playable(actor, uid)
    target = sheet_field(actor.campaign.ruleset, character.sheet, field)
    number = clean_number(value, target.label, target.minimum, target.maximum)
    if is_change(target.value, previous, number):
        _change(actor, character, target, number)
    return number


def spend_points(actor: Member, character: Character, points: Mapping[str, int]) -> dict[str, int]:
    """Spend Edges and Traits, for the action that rolls. Returns the points by display name."""
    ruleset, spent = actor.campaign.ruleset, {}
    for key, amount in points.items():
        left = sheet_field(ruleset, character.sheet, f"left.{key}")
        name = (ruleset.edges | ruleset.traits)[key].name
        if not 0 <= amount <= left.value:
            raise ValidationError(f"{character} has {left.value} left in {name}, not {amount}.")
        if amount:
            _change(actor, character, left, left.value - amount)
            spent[name] = amount
    return spent


@action
def renew_points(*, actor: Member) -> None:
    """Give everyone's spent Edges and Traits back."""
    require_gm(actor)
    for character in Character.objects.visible_to(actor).exclude(stored_sheet__spent={}):
        character.save_sheet(character.sheet.changed(spent={}))
        record(actor, "character.renewed", subject=character.entry, in_feed=False)


def _change(actor: Member, character: Character, field: SheetField, number: int) -> None:
    character.save_sheet(field.with_value(number))
    change = {"field": field.name, "label": field.label, "before": field.value, "after": number}
    record(actor, "character.edited", change, subject=character.entry, in_feed=False)
