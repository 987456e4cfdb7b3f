"""Boons as a check meets them."""

from typing import Any

from django.core.exceptions import ValidationError

from campaigns.models import Member
from characters.models import Character
from play.piety.worshippers import BoonView, as_worshipper


def usable_boons(roller: Member, character: Character) -> list[BoonView]:
    if not roller.campaign.has_gods:
        return []
    return [boon for boon in as_worshipper(roller, character).boons if not boon.is_blocked]


def find_boon(roller: Member, character: Character, uid: str) -> BoonView:
    for boon in usable_boons(roller, character):
        if boon.uid == uid:
            return boon
    raise ValidationError(f"{character} cannot use that boon now. Roll without it.")


def can_be_rerolled(roll: dict[str, Any]) -> bool:
    """`roll` is a check's payload. Nothing may have hung on its result, as a wound would."""
    return bool(roll.get("stands_alone") and not roll["verdict"] and not roll.get("first_try"))
