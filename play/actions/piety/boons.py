"""Using a boon, before a check or after it."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.http import Http404
from django.shortcuts import get_object_or_404

import rules
from campaigns.actions.base import action, record, record_sequel
from campaigns.models import Event, Member
from characters.actions.sheets import find_playable
from characters.models import Character
from play.actions.piety.bonds import find_worshipper
from play.models.piety import HeldBoon
from play.outcomes import outcome_of, steps_of
from play.piety.boons import can_be_rerolled, find_boon
from play.piety.worshippers import BoonView
from play.rolling import Manner, RollKind, record_roll
from rules.resolution import Check


def resolve_with_boon(
    actor: Member,
    character: Character,
    boon: BoonView | None,
    inputs: Mapping[str, int],
    manner: Manner,
) -> tuple[Check, dict[str, Any]]:
    """Roll a check, and again if it fails and the boon allows. Returns more for its payload too.

    A boon that would only have rerolled is kept if the first roll succeeds.
    """
    system = actor.campaign.ruleset.system_in_use
    if boon and boon.about.rerolls and manner.kind == RollKind.BLIND:
        raise ValidationError("A blind roll cannot be rolled again. Roll this one in sight.")
    check = rules.resolve(system, inputs, dice=manner.faces)
    is_rerolled = boon and boon.about.rerolls and not check.success
    if boon and (is_rerolled or boon.about.modifier):
        _use_up(actor, character, boon, "used")
    if not (boon and is_rerolled):
        return check, {}
    return rules.resolve(system, inputs), _first_try(boon, outcome_of(check))


@action
def reroll_check(
    *, actor: Member, uid: str, boon_uid: str, faces: tuple[int, ...] | None = None
) -> Event:
    """Roll a character's latest check again. The second roll stands, whatever it is."""
    checks = Event.objects.visible_to(actor).filter(kind="roll.check").exclude(subject=None)
    seen = get_object_or_404(checks.select_related("subject"), uid=uid)
    assert seen.subject
    character = find_playable(actor, seen.subject.uid)
    boon = find_boon(actor, character, boon_uid)
    # With its GM's part, which holds the inputs when the difficulty is hidden.
    first = Event.objects.get(pk=seen.pk)
    is_latest = seen == checks.standing().filter(subject=seen.subject).order_by("number").last()
    is_same_rules = first.payload["revision"] == actor.campaign.revision_number
    if not (boon.about.rerolls and is_latest and is_same_rules and can_be_rerolled(first.payload)):
        raise ValidationError(f"{boon} cannot roll that check again.")

    payload, gm_only = dict(first.payload), dict(first.gm_payload)
    has_working = payload if "working" in payload else gm_only
    inputs = dict(has_working["working"]["inputs"])
    check = rules.resolve(actor.campaign.ruleset.system_in_use, inputs, dice=faces)
    has_working["working"] = has_working["working"] | steps_of(check)
    _use_up(actor, character, boon, "used")
    record_sequel(actor, "piety.rerolled", {"boon": str(boon)}, to=first)
    return record_roll(
        actor,
        "roll.check",
        Manner(RollKind.PRIVATE if first.is_confidential else RollKind.OPEN, faces),
        heading={},
        result=payload | outcome_of(check) | _first_try(boon, first.payload),
        gm_only=gm_only,
        subject=character.entry,
        scene=first.scene,
    )


@action
def give_up_boon(*, actor: Member, uid: str, boon_uid: str) -> None:
    """To make room for another, or because it was used on a roll that Muster did not make."""
    who = find_worshipper(actor, uid)
    boon = next((boon for boon in who.boons if boon.uid == boon_uid), None)
    if boon is None:
        raise Http404
    _use_up(actor, who.character, boon, "gave_up")


def _use_up(actor: Member, character: Character, boon: BoonView, happening: str) -> None:
    HeldBoon.objects.filter(character=character, uid=boon.uid).delete()
    record(
        actor,
        f"piety.{happening}",
        {"boon": str(boon)},
        subject=character.entry,
        counterpart=boon.god.entry,
        in_feed=False,
    )


def _first_try(boon: BoonView, outcome: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "first_try": {"boon": str(boon), "groups": outcome["groups"], "label": outcome["label"]}
    }
