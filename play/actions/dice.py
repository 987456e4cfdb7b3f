"""The dice box."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.http import Http404
from django.shortcuts import get_object_or_404

from accounts.text import clean_lines, clean_number
from campaigns.actions.base import action, log_only_action, require_player
from campaigns.models import Event, Member
from characters.actions.sheets import find_playable
from characters.names import names_on_sheet
from play.models import SavedRoll
from play.rolling import OPENLY, Manner, dice_for, record_roll
from rules import sheets
from rules.dice import DiceSource, Odds, Roll
from rules.dice import expression as read_expression
from rules.rulesets import Ruleset
from rules.sheets import FieldReading, Sheet

MOST_REPEATS = 20
_MOST_SAVED = 40
_MOST_DICE_LOGGED = 2000


def names_for(actor: Member, character_uid: str) -> dict[str, int]:
    """What `@Strength` and the like stand for."""
    if not character_uid:
        return {}
    return names_on_sheet(actor.campaign.ruleset, find_playable(actor, character_uid).sheet)


def roll_dice(
    *,
    actor: Member,
    expression: str,
    times: int | str = 1,
    character_uid: str = "",
    manner: Manner = OPENLY,
) -> Event:
    """The odds can take a second, so all is worked out before the campaign is locked."""
    require_player(actor)
    names, read = names_for(actor, character_uid), read_expression(clean_lines(expression))
    count = clean_number(times, "Times", 1, MOST_REPEATS)
    rolls = _roll(partial(read.roll, names), count, manner)
    return _log_with_odds(actor, rolls, read.odds(names), character_uid, manner)


def roll_button(*, actor: Member, uid: str, key: str, manner: Manner = OPENLY) -> Event:
    """Roll one of the buttons on a sheet that the GM laid out."""
    ruleset, sheet = actor.campaign.ruleset, find_playable(actor, uid).sheet
    [roll] = _roll(partial(sheets.roll_field, ruleset, sheet, key), 1, manner)
    button = button_on(ruleset, sheet, key)
    roll |= {"expression": button.value, "comment": button.field.name}
    return _log_with_odds(actor, [roll], sheets.field_odds(ruleset, sheet, key), uid, manner)


def button_on(ruleset: Ruleset, sheet: Sheet, key: str) -> FieldReading:
    for section in sheets.read_layout(ruleset, sheet).values():
        for reading in section:
            if reading.key == key and reading.field.kind == "roll":
                return reading
    raise Http404


def _log_with_odds(
    actor: Member, rolls: list[dict[str, Any]], odds: Odds, character_uid: str, manner: Manner
) -> Event:
    chances = {
        "exact": odds.exact,
        "mean": odds.mean,
        "at_least": [odds.at_least(1 if odds.is_comparison else roll["total"]) for roll in rolls],
    }
    return _log(
        actor=actor, rolls=rolls, chances=chances, character_uid=character_uid, manner=manner
    )


def _roll(throw: Callable[[DiceSource], Roll], times: int, manner: Manner) -> list[dict[str, Any]]:
    with dice_for(manner.faces) as source:
        rolls = [throw(source) for _ in range(times)]
    if times > 1 and sum(len(roll.faces) for roll in rolls) > _MOST_DICE_LOGGED:
        raise ValidationError(f"Repeats can come to {_MOST_DICE_LOGGED:,} dice at most.")
    return [roll.to_json() for roll in rolls]


@log_only_action
def _log(
    *,
    actor: Member,
    rolls: list[dict[str, Any]],
    chances: dict[str, Any],
    character_uid: str,
    manner: Manner,
) -> Event:
    require_player(actor)
    odds, shows_odds = {"odds": chances}, actor.campaign.shows_odds
    return record_roll(
        actor,
        "roll.dice",
        manner,
        heading={"expression": rolls[0]["expression"], "comment": rolls[0]["comment"]},
        result={"rolls": rolls} | (odds if shows_odds else {}),
        gm_only={} if shows_odds else odds,
        subject=find_playable(actor, character_uid).entry if character_uid else None,
    )


@action
def save_roll(*, actor: Member, expression: str) -> SavedRoll:
    """Saved rolls are one member's own shortcuts, so they are no part of the log."""
    require_player(actor)
    text = read_expression(" ".join(clean_lines(expression).split())).text
    saved = SavedRoll.objects.visible_to(actor)
    if saved.exclude(expression=text).count() >= _MOST_SAVED:
        raise ValidationError(f"You can keep {_MOST_SAVED} rolls at most. Forget one first.")
    return saved.get_or_create(campaign=actor.campaign, owner=actor, expression=text)[0]


@action
def forget_roll(*, actor: Member, uid: str) -> None:
    get_object_or_404(SavedRoll.objects.visible_to(actor), uid=uid).delete()
