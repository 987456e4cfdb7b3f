"""A stored fight together with the characters and vehicles whose sheets are in it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied
from django.db.models import BooleanField, ExpressionWrapper
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.models import Entry, Event, Member, Visibility
from campaigns.models.entries import entry_gate
from campaigns.models.events import EventQuerySet
from characters.models import Character
from organizations.models import Asset
from play.models.fights import Fight
from rules.fights.state import Combatant, FightState
from rules.rulesets import Ruleset
from rules.sheets import Sheet, stock_sheet

_Linked = TypeVar("_Linked", Character, Asset)


@dataclass
class Engagement:
    """It has everything, hidden or not. `seen` is as much as its viewer may know of."""

    viewer: Member
    row: Fight
    state: FightState
    characters: dict[str, Character]
    assets: dict[str, Asset]

    @property
    def ruleset(self) -> Ruleset:
        return self.viewer.campaign.ruleset

    @property
    def seen(self) -> FightState:
        return self.state if self.viewer.is_gm else self.state.in_the_open()

    def find(self, key: str) -> Combatant:
        if key not in self.seen.combatants:
            raise Http404
        return self.state.combatants[key]

    def own(self, key: str) -> Combatant:
        """One that the viewer runs."""
        combatant = self.find(key)
        if not self.is_run_by_viewer(combatant):
            raise PermissionDenied(f"Only {combatant}’s player or a GM can do that.")
        return combatant

    def entry_of(self, combatant: Combatant) -> Entry | None:
        """If it has one that the viewer may see."""
        linked = self.characters.get(combatant.character) or self.assets.get(combatant.asset)
        return linked.entry if linked and getattr(linked, "is_seen", True) else None

    def player_character(self, combatant: Combatant) -> Character | None:
        character = self.characters.get(combatant.character)
        return character if character and character.entry.player_id else None

    @property
    def played(self) -> set[str]:
        return {key for key, each in self.state.combatants.items() if self.player_character(each)}

    def is_run_by_viewer(self, combatant: Combatant) -> bool:
        entry = self.entry_of(combatant) if combatant.character else None
        return self.viewer.is_gm or bool(entry and entry.is_editable_by(self.viewer))

    def shows_numbers(self, combatant: Combatant) -> bool:
        is_friend = self.state.unit_of(combatant).side == "party"
        is_known = is_friend and self.entry_of(combatant) is not None
        return is_known or self.is_run_by_viewer(combatant)

    def has_open_numbers(self, combatant: Combatant) -> bool:
        """Whether the log may show its numbers to all who see the fight."""
        linked = self.characters.get(combatant.character) or self.assets.get(combatant.asset)
        unit = self.state.units.get(combatant.unit)
        is_friend = bool(unit and unit.side == "party")
        return bool(is_friend and linked and linked.entry.visibility == Visibility.PLAYERS)

    def steps(self) -> EventQuerySet:
        events = Event.objects.visible_to(self.viewer).filter(payload__fight=self.row.uid)
        return events.filter(kind__in=["fight.started", "fight.stepped"])

    def stored(self) -> dict[str, Any]:
        """All that a step can change, for an undo to compare."""
        sheets = {uid: each.stored_sheet for uid, each in self.characters.items()}
        hulls = {uid: each.hull_damage for uid, each in self.assets.items()}
        return {"fight": self.row.state, "sheets": sheets, "hulls": hulls}


def find_engagement(viewer: Member, uid: str) -> Engagement:
    return engagements(viewer, [get_object_or_404(Fight.objects.visible_to(viewer), uid=uid)])[0]


def engagements(viewer: Member, fights: Iterable[Fight]) -> list[Engagement]:
    """Whoever is in the trash has left."""
    states = [(row, FightState.model_validate(row.state)) for row in fights]
    everyone = [each for _, state in states for each in state.combatants.values()]
    characters = _linked(viewer, Character, {each.character for each in everyone})
    assets = _linked(viewer, Asset, {each.asset for each in everyone})
    sheets = {uid: each.sheet for uid, each in characters.items()}
    sheets |= {uid: hull_sheet(viewer.campaign.ruleset, each) for uid, each in assets.items()}
    return [
        Engagement(viewer, row, _with_sheets(state, sheets), characters, assets)
        for row, state in states
    ]


def hull_sheet(ruleset: Ruleset, asset: Asset) -> Sheet:
    is_stocked = asset.stock in ruleset.stock
    sheet = stock_sheet(ruleset, asset.stock) if is_stocked else Sheet()
    return sheet.changed(damage=asset.hull_damage, vehicle=True)


def _linked(viewer: Member, model: type[_Linked], uids: set[str]) -> dict[str, _Linked]:
    """Past the gate, since a fight goes on the same whoever looks. Each row gains `is_seen`."""
    rows = model.objects.filter(
        entry__campaign=viewer.campaign_id, entry__uid__in=uids - {""}, entry__trashed_at=None
    )
    is_seen = ExpressionWrapper(entry_gate(viewer, "entry"), BooleanField())
    light = rows.select_related("entry").defer("entry__body", "entry__search_vector")
    return {row.entry.uid: row for row in light.annotate(is_seen=is_seen)}


def _with_sheets(state: FightState, sheets: dict[str, Sheet]) -> FightState:
    linked = [each for each in state.combatants.values() if each.link]
    for each in linked:
        if each.link in sheets:
            state = state.with_combatant(each, sheet=sheets[each.link])
    return state.without(each for each in linked if each.link not in sheets)
