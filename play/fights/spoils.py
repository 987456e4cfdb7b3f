"""The experience that a finished fight is worth."""

from dataclasses import dataclass

from play.fights.engagements import Engagement
from play.models import AdvancementModes
from rules import advancement
from rules.fights.arms import is_down


@dataclass(frozen=True)
class Spoils:
    """`earners` are the uids of the players' characters who fought and lived."""

    earners: list[str]
    each: int


def spoils_of(engagement: Engagement) -> Spoils | None:
    """None unless the campaign pays for defeated foes, and these have not been paid for."""
    ruleset, fight, row = engagement.ruleset, engagement.state, engagement.row
    if not row.is_over or row.is_rewarded:
        return None
    if "foes" not in AdvancementModes.in_force(engagement.viewer.campaign):
        return None
    foes = [each for each in fight.everyone() if fight.unit_of(each).side == "foes"]
    beaten = (each.sheet for each in foes if is_down(ruleset, each))
    total = sum(advancement.foe_experience(ruleset, sheet) for sheet in beaten)
    earners = [
        each.character
        for each in fight.everyone()
        if engagement.player_character(each) and each not in foes and not each.sheet.dead
    ]
    return Spoils(earners, advancement.share(total, len(earners))) if total and earners else None
