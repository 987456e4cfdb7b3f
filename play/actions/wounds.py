"""Harm and healing outside a fight. Each change can be undone from the character's history."""

from django.core.exceptions import ValidationError

from accounts.text import clean_number
from campaigns.actions.base import action, require_gm
from campaigns.models import Event, Member
from characters.actions.changes import change_sheet
from characters.actions.sheets import find_playable
from characters.models import Character
from play.actions.checks import make_check
from play.actions.rule_changes import draft_yaml, working_rules
from play.checks import Attempt
from play.rolling import OPENLY, Manner, RollKind
from play.tending import Tending
from rules import harm
from rules.dice import SystemDice
from rules.rulesets import section_yaml


@action
def give_harm(
    *, actor: Member, uid: str, amount: str | int, cause: str = "", location: str = ""
) -> Event:
    """`cause` is a hazard, whose size is `amount`. Or it is a kind of blow, and `amount` is what
    got through the armour."""
    character, ruleset, dice = find_playable(actor, uid), actor.campaign.ruleset, SystemDice()
    kind, _, key = cause.partition(".")
    if kind == "hazard":
        size = clean_number(amount, "The amount", 1, harm.MOST_SIZE)
        blow = harm.hazard(ruleset, character.sheet, key, size, dice, location or None)
        name = ruleset.harm.hazards[key].name
    elif not cause or (kind == "blow" and key in ruleset.harm.wounds.blows):
        damage = clean_number(amount, "The amount", 1, harm.MOST_DAMAGE)
        blow = harm.plain_blow(ruleset, character.sheet, damage, dice, location or None, key)
        name = ""
    else:
        raise ValidationError("Choose one of the causes.")
    after = harm.apply_blow(ruleset, character.sheet, blow)
    payload = {"cause": name, "words": blow.words, "steps": blow.steps}
    return change_sheet(actor, character, after, "wounds.taken", payload, in_feed=True)


@action
def tend(
    *,
    actor: Member,
    uid: str,
    care: str,
    helper_uid: str,
    attempt: Attempt | None = None,
    manner: Manner = OPENLY,
) -> Event | None:
    """Anyone's character can tend anyone in sight. Returns the roll, if the rules have one."""
    patient, helper = find_patient(actor, uid), find_playable(actor, helper_uid)
    tending = Tending(actor, patient)
    need, rolled = tending.care(care), None
    if not harm.state(actor.campaign.ruleset, helper.sheet).can_act:
        raise ValidationError(f"{helper} is in no state to help.")
    if manner.kind == RollKind.BLIND:
        raise ValidationError("The patient would show how it went. Roll this one in sight.")
    if need.roll:
        rolled = make_check(actor, helper, tending.attempt(need, attempt or Attempt()), manner)
    # Someone who tends themselves may just have spent points.
    patient = find_patient(actor, uid)
    change = Tending(actor, patient).outcome(need, rolled.check if rolled else None)
    readers = None if manner.kind == RollKind.OPEN else [actor.pk]
    payload = {"care": need.name, "steps": change.steps}
    is_news = change.sheet != patient.sheet
    change_sheet(
        actor, patient, change.sheet, "wounds.tended", payload, only_for=readers, in_feed=is_news
    )
    return rolled.event if rolled else None


@action
def pass_round(*, actor: Member, uid: str) -> None:
    """For someone who is bleeding, dying or stunned when no fight is counting the rounds."""
    character = find_playable(actor, uid)
    change = harm.end_round(actor.campaign.ruleset, character.sheet, SystemDice())
    if not change.steps:
        raise ValidationError(f"A round makes no difference to {character}.")
    payload = {"steps": change.steps}
    change_sheet(actor, character, change.sheet, "wounds.round", payload, in_feed=True)


@action
def heal(*, actor: Member, uid: str, wound: str = "") -> None:
    """The GM's say, as for magic or a mistake: one wound, or with none all harm short of death."""
    character = find_playable(actor, uid)
    require_gm(actor)
    sheet = character.sheet
    after = harm.remove_wound(sheet, wound) if wound else harm.made_whole(sheet)
    if after != sheet:
        payload = {"wound": sheet.wounds[wound].name if wound else ""}
        change_sheet(actor, character, after, "wounds.healed", payload, in_feed=True)


def draft_harm(*, actor: Member, kind: str) -> None:
    """Like any change of the rules, it waits as a draft for the GM to look over."""
    require_gm(actor)
    ruleset = working_rules(actor)
    if kind not in ruleset.harm.kinds:
        raise ValidationError("Choose one of the kinds of harm.")
    text = section_yaml(harm.with_kind(ruleset, kind), "harm")
    draft_yaml(actor=actor, section="harm", text=text)


def find_patient(viewer: Member, uid: str) -> Character:
    patient = Character.objects.with_owners().find(viewer, uid)
    if not patient.is_finished:
        raise ValidationError(f"{patient} is not finished yet.")
    return patient
