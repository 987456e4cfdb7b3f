"""Calls for rolls, as one viewer may see them."""

from dataclasses import dataclass, replace
from itertools import groupby

from campaigns.models import Entry, Event, Member
from campaigns.patience import Patience
from play.checks import Attempt, Forecast, Occasion
from play.models.calls import CalledRoll, RollCall
from rules import RulesError

_PLAIN = Attempt()


def called_attempt(call: RollCall, chosen: Attempt = _PLAIN) -> Attempt:
    """What the player chose, held to what the GM asked for."""
    modifiers = [("The GM’s call", call.modifier)] if call.modifier else []
    return replace(
        chosen,
        skill=call.skill or None,
        attribute=chosen.attribute if call.skill else call.attribute,
        occasion=Occasion(call.reason, modifiers, call.difficulty, call.is_difficulty_hidden),
    )


@dataclass(frozen=True)
class Answer:
    """One character's line in a call. `roll` is None until it is made, or if it is hidden."""

    uid: str
    call: RollCall
    entry: Entry
    is_awaited: bool
    chance: float | None
    roll: Event | None = None


@dataclass(frozen=True)
class CallBoard:
    call: RollCall
    answers: list[Answer]

    @property
    def awaited(self) -> int:
        return sum(answer.is_awaited for answer in self.answers)

    @property
    def successes(self) -> int:
        return sum(bool(each.roll and each.roll.details["success"]) for each in self.answers)


def call_boards(viewer: Member) -> list[CallBoard]:
    """Newest first: for a GM every call that is not put away, and for others the public."""
    rows = CalledRoll.objects.visible_to(viewer).current()
    called = list(rows if viewer.is_gm else rows.filter(call__is_public=True))
    rolls = Event.objects.visible_to(viewer).in_bulk([row.roll_id for row in called if row.roll_id])
    patience = Patience()
    answers = [
        replace(_answer(viewer, row, patience), roll=rolls.get(row.roll_id)) for row in called
    ]
    return [CallBoard(call, list(some)) for call, some in groupby(answers, lambda each: each.call)]


def prompts_for(player: Member) -> list[Answer]:
    patience = Patience()
    return [_answer(player, row, patience) for row in CalledRoll.objects.wanted_from(player)]


def _answer(viewer: Member, row: CalledRoll, patience: Patience) -> Answer:
    is_awaited = row.roll_id is None
    chance = patience.allows(lambda: _chance(viewer, row)) if is_awaited else None
    return Answer(row.uid, row.call, row.character.entry, is_awaited, chance)


def _chance(viewer: Member, row: CalledRoll) -> float | None:
    is_hidden = row.call.is_difficulty_hidden and not viewer.is_gm
    if is_hidden or not (viewer.sees_odds and row.character.entry.is_editable_by(viewer)):
        return None
    try:
        return Forecast(viewer, row.character, called_attempt(row.call)).chances.success
    except RulesError:
        # The rules have changed since the call. Trying to roll says how.
        return None
