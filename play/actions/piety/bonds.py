"""What every act of worship shares: finding the bond, and storing and logging a change to it."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ValidationError

from campaigns.actions.base import record
from campaigns.models import Event, Member
from characters.actions.sheets import find_playable
from play.models.piety import HeldBoon
from play.piety.worshippers import Bond, Worshipper, as_worshipper
from play.scenes.whereabouts import scene_of
from worlds.gods import require_gods

MOST_PIETY = 9_999


def find_worshipper(actor: Member, uid: str) -> Worshipper:
    require_gods(actor)
    return as_worshipper(actor, find_playable(actor, uid))


def find_living(actor: Member, uid: str) -> Worshipper:
    worshipper = find_worshipper(actor, uid)
    if worshipper.sheet.dead:
        raise ValidationError(f"{worshipper} is dead, and past praying.")
    return worshipper


def change_sheet_of(worshipper: Worshipper, **fields: object) -> None:
    worshipper.sheet = worshipper.sheet.changed(**fields)
    worshipper.character.save_sheet(worshipper.sheet)


def save_bond(bond: Bond, *, piety_change: int = 0) -> None:
    piety = min(max(bond.piety + piety_change, 0), MOST_PIETY)
    if bond.tracker:
        trackers = bond.worshipper.sheet.trackers | {bond.tracker: piety}
        change_sheet_of(bond.worshipper, trackers=trackers)
    else:
        bond.devotion.piety = piety
    bond.devotion.save()


def add_boon(bond: Bond, key: str) -> None:
    who = bond.worshipper
    HeldBoon.objects.create(
        campaign=who.campaign, character=who.character, god=bond.god.entry, key=key
    )


def record_bond(
    actor: Member, happening: str, bond: Bond, payload: Mapping[str, Any], *, in_feed: bool = True
) -> Event:
    entry = bond.worshipper.entry
    return record(
        actor,
        f"piety.{happening}",
        payload,
        subject=entry,
        counterpart=bond.god.entry,
        scene=scene_of(actor, entry) if in_feed else None,
        in_feed=in_feed,
    )
