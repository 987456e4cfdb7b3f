"""Harm of all three kinds, behind one interface. `docs/harm.md` has the rules."""

from rules.harm._arms import Arm, Defence, damage_for, defences, weapon, weapons
from rules.harm._attacks import (
    MOST_DAMAGE,
    MOST_SIZE,
    hazard,
    plain_blow,
    revise,
    strike,
)
from rules.harm._blows import Blow, Change, apply_blow
from rules.harm._care import can_treat, first_aid, made_whole, remove_wound, repair, treat
from rules.harm._healing import rest_day
from rules.harm._kinds import with_kind
from rules.harm._landing import locations
from rules.harm._levels import damage_dice
from rules.harm._rounds import end_round
from rules.harm._state import State, state
from rules.harm._wounds import healing_rate

__all__ = [
    "MOST_DAMAGE",
    "MOST_SIZE",
    "Arm",
    "Blow",
    "Change",
    "Defence",
    "State",
    "apply_blow",
    "can_treat",
    "damage_dice",
    "damage_for",
    "defences",
    "end_round",
    "first_aid",
    "hazard",
    "healing_rate",
    "locations",
    "made_whole",
    "plain_blow",
    "remove_wound",
    "repair",
    "rest_day",
    "revise",
    "state",
    "strike",
    "treat",
    "weapon",
    "weapons",
    "with_kind",
]
