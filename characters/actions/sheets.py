from collections.abc import Mapping

from django.core.exceptions import ValidationError

from accounts.text import clean_number
from campaigns.actions.base import action, is_change, record, require_gm
from campaigns.actions.entries import require_editor
from campaigns.models import Member
from characters.fields import sheet_field
from characters.models import Character
from rules import sheets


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
        character.save_sheet(target.with_value(number))
        change = {"field": field, "label": target.label, "before": target.value, "after": number}
        record(actor, "character.edited", change, subject=character.entry, in_feed=False)
    return number


def spend_points(actor: Member, character: Character, points: Mapping[str, int]) -> dict[str, int]:
    """For the action that rolls. Returns what was spent, by display name."""
    ruleset = actor.campaign.ruleset
    after = sheets.spend_points(ruleset, character.sheet, points)
    pools = sheets.pools(ruleset, character.sheet)
    spent = {pool.name: points[pool.key] for pool in pools if points.get(pool.key)}
    if spent:
        character.save_sheet(after)
        payload = {"spent": list(spent.items())}
        record(actor, "character.spent", payload, subject=character.entry, in_feed=False)
    return spent


@action
def renew_points(*, actor: Member) -> None:
    """Give everyone their spent Edges, Traits and effort markers back."""
    require_gm(actor)
    for character in Character.objects.visible_to(actor).exclude(stored_sheet__spent={}):
        character.save_sheet(sheets.renew_points(character.sheet))
        record(actor, "character.renewed", subject=character.entry, in_feed=False)
