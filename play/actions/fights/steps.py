"""Every change to a fight is a step: saved, told to those who may know, and open to undo."""

from collections.abc import Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404
from pydantic import ValidationError as BrokenState

from campaigns.actions.base import action, record, record_sequel, require_gm
from campaigns.models import Event, Member
from characters.actions.changes import change_sheet
from characters.differences import ChangedSince, differences, taken_back
from characters.models import Character
from organizations.actions.assets import edit_asset
from organizations.assets import full_hull
from play.fights.engagements import Engagement, engagements, find_engagement
from rules.dice import SystemDice
from rules.fights import attacks, initiative, rounds
from rules.fights.notes import Note, Step
from rules.fights.state import Combatant, FightState
from rules.sheets import Sheet

_RESTED_ON = "A later change rests on that step. Undo the later one first."


class Move:
    """One step in the making. Whatever is added to it is saved, logged and undone as a whole."""

    def __init__(self, actor: Member, engagement: Engagement) -> None:
        self.actor, self.engagement, self.ruleset = actor, engagement, actor.campaign.ruleset
        self.dice = SystemDice()
        self.rolls: list[Event] = []
        self._before = engagement.stored()
        self._step = Step(engagement.state)

    @property
    def fight(self) -> FightState:
        return self._step.fight

    def add(self, change: Step | FightState) -> None:
        self._step = self._step.then(change if isinstance(change, Step) else Step(change))

    def take_action(self, actors: list[Combatant], ticket: str) -> None:
        """A GM may act for anyone at any time, and with no ticket it costs no action."""
        if not ticket and self.actor.is_gm:
            return
        ruleset, fight = self.ruleset, self.fight
        used = initiative.use_action(ruleset, fight, actors, ticket)
        if not (self.actor.is_gm or initiative.may_act(ruleset, fight, actors[0])):
            raise ValidationError(f"It is not {actors[0]}’s turn yet.")
        self.add(used)

    def land_approved(self) -> None:
        self.add(attacks.land_approved(self.ruleset, self.fight, self.dice, self.engagement.played))

    def carry_on(self) -> None:
        """Only what players see happen can end a round."""
        if self._is_seen():
            self.add(rounds.carry_on(self.ruleset, self.fight, self.dice))

    def save(self, *, in_feed: bool = True, kind: str = "fight.stepped") -> None:
        engagement, row = self.engagement, self.engagement.row
        if row.pk and not self._step.notes and self.fight == engagement.state:
            return
        told = [line for note in self._step.notes if (line := self._for_players(note))]
        is_seen = bool(told) or self._is_seen() or not row.pk
        for each in self.fight.combatants.values():
            if each.character in engagement.characters:
                _save_sheet(self.actor, engagement.characters[each.character], each.sheet)
            elif each.asset in engagement.assets:
                _save_hull(engagement, each.asset, each.sheet.damage)
        row.state, row.is_over = self.fight.to_json(), self.fight.is_over
        row.save()
        undo = {
            "changes": differences(self._before, engagement.stored()),
            "rolls": [event.uid for event in self.rolls],
        }
        record(
            self.actor,
            kind,
            {"fight": row.uid, "name": row.name, "notes": told},
            gm_payload={"notes": [self._for_gms(note) for note in self._step.notes], **undo},
            scene=row.scene,
            only_for=None if is_seen else [],
            in_feed=(in_feed or self.fight.round != engagement.state.round)
            and bool(told or not is_seen),
        )

    def _is_seen(self) -> bool:
        return self.fight.in_the_open() != self.engagement.state.in_the_open()

    def _is_hidden(self, note: Note) -> bool:
        units = self.engagement.state.units | self.fight.units
        return note.is_secret or (note.about is not None and units[note.about.unit].is_hidden)

    def _for_players(self, note: Note) -> dict[str, Any] | None:
        if self._is_hidden(note):
            return None
        is_open = note.about is not None and self.engagement.has_open_numbers(note.about)
        return _in_full(note) if is_open else {"text": note.text}

    def _for_gms(self, note: Note) -> dict[str, Any]:
        return _in_full(note) | {
            "is_hidden": self._is_hidden(note),
            "has_secrets": not (note.about and self.engagement.has_open_numbers(note.about)),
        }


def begin(actor: Member, uid: str) -> Move:
    engagement = find_engagement(actor, uid)
    if engagement.state.is_over:
        raise ValidationError("That fight is over.")
    return Move(actor, engagement)


def begin_as_gm(actor: Member, uid: str) -> Move:
    move = begin(actor, uid)
    require_gm(actor)
    return move


@action
def undo_step(*, actor: Member, uid: str, step_uid: str) -> None:
    """Take back what one step changed, in the fight and on sheets, unless it has changed again."""
    engagement = find_engagement(actor, uid)
    require_gm(actor)
    event = get_object_or_404(engagement.steps(), uid=step_uid)
    if "undone" in event.latest_sequels:
        raise ValidationError("That has been undone already.")
    if event.kind == "fight.started":
        restored = _before_the_start(engagement)
    else:
        restored = _without(engagement, event.details["changes"])
    for link, sheet in restored["sheets"].items():
        _save_sheet(actor, engagement.characters[link], Sheet.from_json(sheet))
    for link, damage in restored["hulls"].items():
        _save_hull(engagement, link, damage)
    row = engagement.row
    row.state, row.is_over = restored["fight"], restored["fight"]["is_over"]
    row.save()

    rolls = Event.objects.visible_to(actor).filter(uid__in=event.details["rolls"])
    for each in (*rolls, event):
        record_sequel(actor, "fight.undone", {}, to=each)
    # A step that only the GM saw may concern someone who has been revealed since.
    now = engagements(actor, [row])[0].state
    if event.audience == "gm" and now.in_the_open() != engagement.state.in_the_open():
        record(actor, "fight.changed", scene=row.scene, in_feed=False)


def _before_the_start(engagement: Engagement) -> dict[str, Any]:
    """The row stays, with nobody in it, because the log refers to it."""
    if engagement.steps().standing().filter(kind="fight.stepped").exists():
        raise ValidationError(_RESTED_ON)
    empty = FightState(initiative=engagement.state.initiative, is_over=True, is_undone=True)
    return {"fight": empty.to_json(), "sheets": {}, "hulls": {}}


def _without(engagement: Engagement, changes: Sequence[Any]) -> dict[str, Any]:
    now = engagement.stored()
    later = ValidationError(_RESTED_ON)
    try:
        restored = taken_back(now, changes)
        FightState.model_validate(restored["fight"])
    except (ChangedSince, BrokenState):
        raise later from None
    if any(restored[part].keys() != now[part].keys() for part in ("sheets", "hulls")):
        raise later
    return restored


def _save_sheet(actor: Member, character: Character, sheet: Sheet) -> None:
    if sheet != character.sheet:
        change_sheet(actor, character, sheet, "fight.affected")


def _save_hull(engagement: Engagement, uid: str, damage: int) -> None:
    asset = engagement.assets[uid]
    if damage != asset.hull_damage:
        hull = max(full_hull(engagement.ruleset, asset) - damage, 0)
        edit_asset(actor=engagement.viewer, uid=uid, field="hull", value=hull)
        asset.refresh_from_db(fields=["hull_damage"])


def _in_full(note: Note) -> dict[str, Any]:
    line: dict[str, Any] = {"text": note.text, "figures": list(note.figures)}
    if check := note.check:
        groups = (group for roll in check.rolls.values() for group in roll.groups)
        line["roll"] = {
            "groups": [{"dice": group.to_json()["dice"]} for group in groups],
            "label": check.label,
            "success": check.success,
            "quality": check.quality,
        }
    return line
