from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError

import rules
from campaigns.actions.base import action, record, require_gm
from campaigns.models import Event, Member
from characters.actions.sheets import find_playable, pay_for_power, spend_points
from characters.models import Character
from play.actions.piety.boons import resolve_with_boon
from play.checks import Attempt, Forecast, Occasion, certainty
from play.models import Challenge
from play.outcomes import dice_of, outcome_of, steps_of
from play.rolling import OPENLY, Manner, RollKind, record_roll
from rules.resolution import Check, System, opposed


@dataclass(frozen=True)
class Rolled:
    """`event` is what the roller may see, which of a blind roll is only a notice."""

    check: Check
    event: Event


def roll_check(*, actor: Member, uid: str, attempt: Attempt, manner: Manner = OPENLY) -> Event:
    """Roll the campaign's system for a character, spending the attempt's points."""
    warm_odds(actor, find_playable(actor, uid), attempt)
    return _roll_check(actor=actor, uid=uid, attempt=attempt, manner=manner)


def warm_odds(actor: Member, character: Character, attempt: Attempt) -> None:
    """Odds can take a second. Asking before the campaign is locked puts them in the cache."""
    with suppress(rules.RulesError):
        _ = Forecast(actor, character, attempt).chances


@action
def _roll_check(*, actor: Member, uid: str, attempt: Attempt, manner: Manner) -> Event:
    return make_check(actor, find_playable(actor, uid), attempt, manner).event


def make_check(
    actor: Member, character: Character, attempt: Attempt, manner: Manner = OPENLY
) -> Rolled:
    """Spend, roll and log, for an action that has checked that the actor may.

    It saves `character` with what was spent, so read its sheet again afterwards.
    """
    campaign, forecast = actor.campaign, Forecast(actor, character, attempt)
    spent = spend_points(actor, character, attempt.points)
    if attempt.skill in campaign.ruleset.powers:
        pay_for_power(actor, character, attempt.skill)
    check, first_try = resolve_with_boon(actor, character, forecast.boon, forecast.inputs, manner)

    result = _result(forecast, check) | {
        "system": campaign.ruleset.system_in_use.name,
        "revision": campaign.revision_number,
        "spent": list(spent.items()),
        "stands_alone": attempt.occasion == Occasion() and not attempt.being,
        **first_try,
    }
    gm_only: dict[str, Any] = {}
    if hidden_aids := _aids(forecast, are_open=False):
        gm_only["hidden_aids"] = hidden_aids
    (gm_only if forecast.is_difficulty_hidden else result)["working"] = _working(
        forecast, check, actor
    )
    hides_odds = forecast.is_difficulty_hidden or not campaign.shows_odds
    (gm_only if hides_odds else result)["chances"] = forecast.chances.to_json()
    if rival := forecast.rival:
        against = {
            "event": rival.uid,
            **{k: rival.details[k] for k in ("name", "label", "quality")},
        }
        (gm_only if rival.is_private else result)["opposed"] = against
    is_answered = _call_on_being(forecast, check, manner, result, campaign.ruleset.system_in_use)
    event = record_roll(
        actor,
        "roll.check",
        manner,
        heading={"name": forecast.name, "purpose": attempt.occasion.purpose},
        result=result,
        gm_only=gm_only,
        subject=character.entry,
        scene=attempt.occasion.scene,
    )
    if is_answered and forecast.call and forecast.being:
        forecast.call.succeed(character, forecast.being, openly=manner.kind == RollKind.OPEN)
    return Rolled(check, event)


def _call_on_being(
    forecast: Forecast, check: Check, manner: Manner, result: dict[str, Any], system: System
) -> bool:
    """Whether the being answers. If it resists, its own roll joins the result."""
    if forecast.being is None:
        return False
    if manner.kind == RollKind.BLIND:
        raise ValidationError("Whether a being answers cannot be hidden. Roll this one in sight.")
    if forecast.resistance is None:
        return check.success
    theirs = rules.resolve(system, forecast.resistance)
    result["verdict"] = opposed(check, theirs)
    result["resistance"] = {
        "groups": dice_of(theirs),
        "label": theirs.label,
        "quality": theirs.quality,
    }
    return bool(result["verdict"] == "win")


def _aids(forecast: Forecast, *, are_open: bool) -> list[tuple[str, int]]:
    return [(aid.name, aid.modifier) for aid in forecast.aids if aid.is_open == are_open]


def _result(forecast: Forecast, check: Check) -> dict[str, Any]:
    """What anyone watching the dice would know."""
    contest = forecast.rival and forecast.contest(certainty(check.success, check.quality))
    return {
        "skill": forecast.attempt.skill,
        "attribute": forecast.attempt.attribute,
        "modifiers": [*forecast.modifiers, *_aids(forecast, are_open=True)],
        **outcome_of(check),
        "verdict": contest and max(contest._fields, key=lambda name: getattr(contest, name)),
    }


def _working(forecast: Forecast, check: Check, actor: Member) -> dict[str, Any]:
    """What would give the difficulty away. Pairs, as the database reorders an object's keys."""
    ruleset, attempt = actor.campaign.ruleset, forecast.attempt
    used = ruleset.system_in_use.used_inputs
    return {
        "difficulty": attempt.difficulty and ruleset.difficulties[attempt.difficulty].name,
        "assist": attempt.assist and ruleset.skill_or_power(attempt.assist).name,
        "inputs": [(name, value) for name, value in check.inputs.items() if name in used],
        **steps_of(check),
    }


@action
def set_difficulty(*, actor: Member, difficulty: str, hidden: bool = False) -> None:
    """Set the difficulty of every player's checks. With none, they choose it themselves."""
    require_gm(actor)
    campaign = actor.campaign
    known = campaign.ruleset.difficulties
    if difficulty and difficulty not in known:
        raise ValidationError(f"There is no difficulty called “{difficulty}”.")
    before = Challenge.in_force(campaign)
    Challenge.objects.filter(campaign=campaign).delete()
    if difficulty:
        Challenge.objects.create(campaign=campaign, difficulty=difficulty, is_hidden=hidden)
    is_hidden, name = bool(difficulty and hidden), difficulty and known[difficulty].name
    # Players learn that there is a hidden difficulty, but not that it has changed.
    is_news = not (is_hidden and before and before.is_hidden)
    record(
        actor,
        "challenge.set",
        {"is_hidden": is_hidden, "name": "" if is_hidden else name},
        gm_payload={"name": name},
        only_for=None if is_news else [],
    )
