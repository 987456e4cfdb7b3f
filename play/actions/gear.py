from django.core.exceptions import ValidationError

from campaigns.actions.base import action, record
from campaigns.models import Event, Member
from characters.actions.changes import change_sheet
from characters.actions.sheets import find_playable
from characters.models import CharacterOptions
from rules.dice import SystemDice
from rules.sheets import roll_notice


@action
def use_gear(*, actor: Member, uid: str, key: str) -> Event:
    """Use something above the tech ceiling, at the risk of its being noticed."""
    character, ruleset = find_playable(actor, uid), actor.campaign.ruleset
    name, sheet = ruleset.lookup("gear", key).name, character.sheet
    if not sheet.gear.get(key) or key in sheet.suppressed:
        raise ValidationError(f"{character} has no {name} that works.")
    ceiling = CharacterOptions.of(actor.campaign).ceiling
    notice = roll_notice(ruleset, sheet, key, SystemDice(), ceiling=ceiling)
    if notice.roll is None:
        raise ValidationError(f"{name} is within the tech ceiling, so there is no risk.")
    if notice.noticed:
        change_sheet(actor, character, notice.sheet, "character.suppressed", {"name": name})
    payload = {"name": name, "noticed": notice.noticed, "groups": notice.roll.to_json()["groups"]}
    return record(actor, "roll.notice", payload, subject=character.entry)
