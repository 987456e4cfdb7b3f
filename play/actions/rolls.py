from typing import Any

import rules
from campaigns.actions.base import action, record, require_player
from campaigns.models import Entry, Event, Member
from characters.actions.sheets import find_playable, spend_points
from play.checks import Attempt
from rules.resolution import Check


@action
def roll_check(*, actor: Member, uid: str, attempt: Attempt, private: bool = False) -> Event:
    """Roll the campaign's system for a character, spending the attempt's points."""
    character, ruleset = find_playable(actor, uid), actor.campaign.ruleset
    spent = spend_points(actor, character, attempt.points)
    system, inputs = ruleset.system_in_use, attempt.inputs(ruleset, character.sheet)
    payload = {
        "name": attempt.name(ruleset),
        "skill": attempt.skill,
        "attribute": attempt.attribute,
        "system": ruleset.system,
        "revision": actor.campaign.revision_number,
        "modifiers": list(attempt.named_modifiers(ruleset).items()),
        "spent": list(spent.items()),
        "chances": rules.chances(system, inputs).to_json(),
        "check": check_json(rules.resolve(system, inputs)),
    }
    return _record_roll(actor, "roll.check", payload, private=private, subject=character.entry)


def check_json(check: Check) -> dict[str, Any]:
    """Its rolls are a list, because the database would reorder the keys of an object."""
    rolls = [{"name": name, **roll.to_json()} for name, roll in check.rolls.items()]
    return check.to_json() | {"rolls": rolls}


def roll_dice(*, actor: Member, expression: str, private: bool = False) -> Event:
    """The odds can take a second, so they are worked out before the campaign is locked."""
    require_player(actor)
    roll, odds = rules.roll(expression), rules.odds(expression)
    payload = {
        "roll": roll.to_json(),
        "odds": {
            "exact": odds.exact,
            "mean": odds.mean,
            "at_least": odds.at_least(1 if roll.is_comparison else roll.total),
        },
    }
    return _log_dice(actor=actor, payload=payload, private=private)


@action
def _log_dice(*, actor: Member, payload: dict[str, Any], private: bool) -> Event:
    require_player(actor)
    return _record_roll(actor, "roll.dice", payload, private=private)


def _record_roll(
    actor: Member,
    kind: str,
    payload: dict[str, Any],
    *,
    private: bool,
    subject: Entry | None = None,
) -> Event:
    roller = [] if actor.is_gm else [actor.pk]
    return record(actor, kind, payload, subject=subject, only_for=roller if private else None)
