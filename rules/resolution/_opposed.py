"""Opposed checks: a success beats a failure, then the higher quality wins, or else it is a tie."""

from typing import Literal, NamedTuple

from rules.resolution._chances import Chances
from rules.resolution._check import Check


class OpposedChances(NamedTuple):
    win: float
    tie: float
    lose: float


def opposed(ours: Check, theirs: Check) -> Literal["win", "tie", "lose"]:
    our_standing, their_standing = (ours.success, ours.quality), (theirs.success, theirs.quality)
    if our_standing == their_standing:
        return "tie"
    return "win" if our_standing > their_standing else "lose"


def opposed_chances(ours: Chances, theirs: Chances) -> OpposedChances:
    win, lose = _chance_to_beat(ours, theirs), _chance_to_beat(theirs, ours)
    return OpposedChances(win, max(0.0, 1 - win - lose), lose)


def _chance_to_beat(winner: Chances, loser: Chances) -> float:
    chance = 0.0
    loser_is_lower = 1 - loser.success
    for quality in sorted({*winner.qualities, *loser.qualities}):
        chance += winner.qualities.get(quality, 0) * loser_is_lower
        loser_is_lower += loser.qualities.get(quality, 0)
    return chance
