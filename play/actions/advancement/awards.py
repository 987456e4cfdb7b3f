"""What the GM hands out: experience, milestones and years."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.core.exceptions import ValidationError

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action, record, require_gm
from campaigns.models import Member
from characters.actions.sheets import find_playable
from characters.models import Character
from play.advancement.modes import MODE_NAMES, view_modes
from play.models import AdvancementModes, Progress
from rules import advancement
from rules.money import in_money
from rules.rulesets.advancement import MARK_MODES, MAX_AWARD, MAX_MILESTONE_RANKS
from rules.sheets import stock_sheet

REASON_LENGTH = 200
MOST_FOES = 999
MOST_YEARS = 100
_RICHEST = 10**12


@action
def set_mode(*, actor: Member, mode: str, on: bool) -> None:
    """Turning on one kind of mark turns off the other."""
    require_gm(actor)
    if mode not in {known.key for known in view_modes(actor.campaign)}:
        raise ValidationError("These rules have no such way to advance.")
    before = AdvancementModes.in_force(actor.campaign)
    rivals = MARK_MODES if mode in MARK_MODES else set()
    modes = (before - rivals) | {mode} if on else before - {mode}
    if modes != before:
        AdvancementModes(campaign=actor.campaign, modes=sorted(modes)).save()
        record(actor, "advancement.mode", {"name": MODE_NAMES[mode], "is_on": on})


@action
def award_experience(
    *, actor: Member, uids: Sequence[str], amount: str | int, reason: str = ""
) -> int:
    """The amount to each, whichever modes are on. A negative one takes experience back."""
    characters = _recipients(actor, uids)
    each = clean_number(amount, "Experience", -MAX_AWARD, MAX_AWARD)
    if not each:
        raise ValidationError("Give some experience, or a negative amount to take it back.")
    return give_experience(actor, characters, each, _reason(reason))


@action
def award_for_foes(*, actor: Member, uids: Sequence[str], foes: Mapping[str, str | int]) -> int:
    """`foes` has how many of each stock sheet were defeated. Returns each character's share."""
    characters, ruleset = _recipients(actor, uids, "foes"), actor.campaign.ruleset
    total, names = 0, []
    for key, typed in foes.items():
        foe = stock_sheet(ruleset, key)
        if count := clean_number(typed or 0, f"The number of {foe.name}", 0, MOST_FOES):
            total += count * advancement.foe_experience(ruleset, foe)
            names.append(f"{count} × {foe.name}" if count > 1 else foe.name)
    if not names:
        raise ValidationError("Say which foes were defeated.")
    return _share_out(actor, characters, total, f"defeating {', '.join(names)}")


@action
def award_for_treasure(*, actor: Member, uids: Sequence[str], worth: str | int) -> int:
    """Returns each character's share of the experience. The money is the GM's to hand out."""
    characters, ruleset = _recipients(actor, uids, "treasure"), actor.campaign.ruleset
    money = clean_number(worth, "The treasure's worth", 1, _RICHEST)
    total = advancement.treasure_experience(ruleset, money)
    worth = in_money(money, ruleset.money_unit)
    return _share_out(actor, characters, total, f"treasure worth {worth}")


@action
def award_milestone(
    *, actor: Member, uids: Sequence[str], ranks: str | int, reason: str = ""
) -> None:
    """Each may take that many ranks for nothing."""
    characters = _recipients(actor, uids, "milestones")
    count = clean_number(ranks, "The number of ranks", 0, MAX_MILESTONE_RANKS)
    payload = {"ranks": count, "reason": _reason(reason)}
    for character in characters:
        _credit(actor, character, "free_ranks", count, "advancement.milestone", payload)


@action
def award_years(*, actor: Member, uids: Sequence[str], years: str | int) -> None:
    characters = _recipients(actor, uids, "years")
    count = clean_number(years, "The number of years", 1, MOST_YEARS)
    for character in characters:
        progress = Progress.of(character)
        progress.years += count
        progress.years_ahead += count
        progress.save()
        record(actor, "advancement.years", {"years": count}, subject=character.entry)


def give_experience(actor: Member, characters: Sequence[Character], each: int, reason: str) -> int:
    """For an action that has checked that the actor may do this."""
    for character in characters:
        if (held := Progress.of(character).experience) < -each:
            raise ValidationError(f"{character} has only {held:,} experience to take back.")
        payload = {"amount": abs(each), "reason": reason}
        kind = "advancement.earned" if each > 0 else "advancement.withdrawn"
        _credit(actor, character, "experience", each, kind, payload)
    return each


def _share_out(actor: Member, characters: Sequence[Character], total: int, reason: str) -> int:
    each = advancement.share(total, len(characters))
    if not each:
        raise ValidationError("That is too little to be worth any experience under these rules.")
    if each > MAX_AWARD:
        raise ValidationError(f"That comes to more than {MAX_AWARD:,} experience each.")
    return give_experience(actor, characters, each, reason)


def _credit(
    actor: Member, character: Character, field: str, amount: int, kind: str, payload: dict[str, Any]
) -> None:
    progress = Progress.of(character)
    setattr(progress, field, getattr(progress, field) + amount)
    progress.save()
    record(actor, kind, payload, subject=character.entry)


def _recipients(actor: Member, uids: Sequence[str], mode: str = "") -> list[Character]:
    require_gm(actor)
    if mode and mode not in AdvancementModes.in_force(actor.campaign):
        raise ValidationError(f"Turn on “{MODE_NAMES[mode]}” first.")
    if not uids:
        raise ValidationError("Choose at least one character.")
    return [find_playable(actor, uid) for uid in dict.fromkeys(uids)]


def _reason(text: str) -> str:
    return clean_line(text, "reason", REASON_LENGTH, required=False)
