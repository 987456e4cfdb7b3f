"""Quality of failure: how badly it went, the player's story, and the GM's reward."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.shortcuts import get_object_or_404

from accounts.text import clean_line
from campaigns.actions.base import action, record_sequel, require_gm
from campaigns.models import Event, Member
from characters.actions.changes import change_sheet
from characters.actions.sheets import find_playable
from characters.models import Character
from play.rolling import dice_for
from rules import rulesets

STORY_LENGTH = 2000


def find_check(viewer: Member, uid: str) -> Event:
    checks = Event.objects.visible_to(viewer).filter(kind="roll.check").as_lines()
    return get_object_or_404(checks, uid=uid)


@action
def roll_failure(*, actor: Member, uid: str, faces: tuple[int, ...] | None = None) -> Event:
    check, _ = _failed_check(actor, uid)
    if "failure" in check.latest_sequels:
        raise ValidationError("That has been rolled already.")
    with dice_for(faces) as dice:
        failure = rulesets.roll_failure(actor.campaign.ruleset, dice)
    payload = failure.to_json() | {"real_dice": faces is not None}
    return record_sequel(actor, "roll.failure", payload, to=check)


@action
def tell_story(*, actor: Member, uid: str, text: str) -> Event:
    """Telling it again replaces it on the roll. The log keeps both."""
    check, _ = _failed_check(actor, uid)
    story = clean_line(text, "story", STORY_LENGTH)
    return record_sequel(actor, "roll.story", {"text": story}, to=check)


@action
def reward_story(*, actor: Member, uid: str) -> Event:
    check, character = _failed_check(actor, uid)
    require_gm(actor)
    if actor.campaign.ruleset.hero_points is None:
        raise ValidationError("These rules have no hero points.")
    if "story" not in check.latest_sequels:
        raise ValidationError("There is no story to reward yet.")
    if "rewarded" in check.latest_sequels:
        raise ValidationError("That story has had its reward.")
    rewarded = character.sheet.changed(hero_points=character.sheet.hero_points + 1)
    change_sheet(actor, character, rewarded, "character.rewarded")
    return record_sequel(actor, "roll.rewarded", {}, to=check)


def _failed_check(actor: Member, uid: str) -> tuple[Event, Character]:
    check = find_check(actor, uid)
    if check.subject is None or not check.subject.is_editable_by(actor):
        raise PermissionDenied("Only its player or a GM can add to this roll.")
    if check.details["success"]:
        raise ValidationError("That roll did not fail.")
    return check, find_playable(actor, check.subject.uid)
