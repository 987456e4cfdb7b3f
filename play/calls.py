"""Calls for rolls, as one viewer may see them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby

from campaigns.models import Entry, Event, Member
from campaigns.patience import Patience
from play.checks import Attempt, Forecast, Occasion
from play.models.calls import CalledRoll, RollCall
from rules import RulesError
from rules.rulesets import Named, Ruleset
from rules.sheets import field_odds

_PLAIN = Attempt()


def rollables(ruleset: Ruleset) -> dict[str, Mapping[str, Named]]:
    """What can be called for, by group and key."""
    fields = (pair for section in ruleset.layout.values() for pair in section.fields.items())
    groups: dict[str, Mapping[str, Named]] = {
        "buttons": {key: field for key, field in fields if field.kind == "roll"},
        "attributes": ruleset.attributes,
        "skills": dict(sorted(ruleset.skills.items(), key=lambda pair: pair[1].name)),
    }
    return {name: group for name, group in groups.items() if group}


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
class Result:
    """A plain total is neither a success nor a failure."""

    words: str
    is_success: bool | None


@dataclass(frozen=True)
class Answer:
    """One character's line in a call. `roll` is None until it is made, or if it is hidden."""

    uid: str
    call: RollCall
    entry: Entry
    is_awaited: bool
    chance: float | None
    roll: Event | None = None

    @property
    def result(self) -> Result | None:
        if self.roll is None:
            return None
        data = self.roll.details
        if not self.call.button:
            quality = f" {data['quality']}" if data["success"] else ""
            return Result(data["label"] + quality, data["success"])
        [dice] = data["rolls"]
        if dice["is_comparison"]:
            return Result("Success" if dice["total"] else "Failure", bool(dice["total"]))
        return Result(str(dice["total"]), None)


@dataclass(frozen=True)
class CallBoard:
    call: RollCall
    answers: list[Answer]

    @property
    def awaited(self) -> int:
        return sum(answer.is_awaited for answer in self.answers)

    @property
    def successes(self) -> int | None:
        """None unless every roll is in sight, and is a success or a failure."""
        verdicts = [each.result.is_success if each.result else None for each in self.answers]
        return None if None in verdicts else verdicts.count(True)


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
        if row.call.button:
            odds = field_odds(viewer.campaign.ruleset, row.character.sheet, row.call.button)
            return odds.at_least(1) if odds.is_comparison else None
        return Forecast(viewer, row.character, called_attempt(row.call)).chances.success
    except RulesError:
        # The rules have changed since the call. Trying to roll says how.
        return None
