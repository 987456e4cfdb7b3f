"""Turning experience and milestones into ranks."""

from django.core.exceptions import ValidationError

from campaigns.actions.base import action, record, record_sequel, require_gm
from campaigns.models import Member
from characters.actions.sheets import find_playable
from characters.models import Character
from play.advancement.prospects import last_gain
from play.models import Progress
from rules import advancement


def find_living(actor: Member, uid: str) -> Character:
    character = find_playable(actor, uid)
    if character.sheet.dead:
        raise ValidationError(f"{character} is dead.")
    return character


@action
def gain_rank(*, actor: Member, uid: str, key: str, rank: str | int, free: bool = False) -> None:
    """`rank` is the one that was on offer, so that two taps do not buy two.

    It is paid for with experience, or if `free` with a milestone's rank.
    """
    character, ruleset = find_living(actor, uid), actor.campaign.ruleset
    upcoming, progress = (
        advancement.next_rank(ruleset, character.sheet, key),
        Progress.of(character),
    )
    if str(rank) != str(upcoming.rank):
        raise ValidationError(
            f"{upcoming.name} is at rank {upcoming.rank - 1} now. Nothing was spent."
        )
    if upcoming.closed:
        raise ValidationError(f"{upcoming.name} cannot be raised. {upcoming.closed}")
    cost = 0 if free else upcoming.cost
    if free and not progress.free_ranks:
        raise ValidationError(f"{character} has no free rank left.")
    if cost > progress.experience:
        raise ValidationError(
            f"{upcoming.name} {upcoming.rank} costs {cost:,} experience, "
            f"and {character} has {progress.experience:,}."
        )
    progress.experience -= cost
    progress.free_ranks -= int(free)
    progress.save()
    character.save_sheet(advancement.with_rank(ruleset, character.sheet, key, upcoming.rank))
    payload = {"key": key, "name": upcoming.name, "rank": upcoming.rank, "cost": cost}
    record(actor, "advancement.gained", payload, subject=character.entry)


@action
def refund_rank(*, actor: Member, uid: str, event_uid: str) -> None:
    """Undo the character's latest `gain_rank`, which `event_uid` must name."""
    character, ruleset = find_playable(actor, uid), actor.campaign.ruleset
    require_gm(actor)
    gain = last_gain(actor, character)
    if gain is None or gain.uid != event_uid:
        raise ValidationError("That is no longer the latest rank to refund.")
    key, rank, cost = (gain.details[name] for name in ("key", "rank", "cost"))
    if advancement.next_rank(ruleset, character.sheet, key).rank != rank + 1:
        raise ValidationError(f"{gain.details['name']} has changed since. Edit the sheet instead.")
    progress = Progress.of(character)
    progress.experience += cost
    progress.free_ranks += int(not cost)
    progress.save()
    character.save_sheet(advancement.with_rank(ruleset, character.sheet, key, rank - 1))
    record_sequel(actor, "advancement.refunded", gain.details, to=gain)
