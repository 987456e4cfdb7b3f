"""What the end of a game session brings."""

from campaigns.models import Member
from characters.actions.changes import change_sheet
from characters.models import Character
from play.actions.advancement.awards import give_experience
from play.advancement.marks import marks_of
from play.advancement.prospects import living_party
from play.models import AdvancementModes, GameSession
from rules import advancement
from rules.dice import SystemDice


def reward_session(actor: Member, session: GameSession) -> None:
    """For the action in which a GM ends it."""
    party, each = living_party(actor), actor.campaign.ruleset.advancement.session
    if each and "sessions" in AdvancementModes.in_force(actor.campaign):
        give_experience(actor, party, each, str(session).lower())
    for character in party:
        marks = marks_of(actor, character)
        _improve(actor, character, [mark.key for mark in marks if not mark.is_private], None)
        owner = [character.entry.owner_id] if character.entry.owner_id else []
        _improve(actor, character, [mark.key for mark in marks if mark.is_private], owner)


def _improve(
    actor: Member, character: Character, keys: list[str], only_for: list[int] | None
) -> None:
    ruleset, sheet, rolls = actor.campaign.ruleset, character.sheet, []
    for key in keys:
        if not advancement.next_rank(ruleset, sheet, key).closed:
            roll = advancement.roll_improvement(ruleset, sheet, key, SystemDice())
            rolls.append(roll.to_json())
            if roll.after > roll.before:
                sheet = advancement.with_rank(ruleset, sheet, key, roll.after)
    if rolls:
        payload, kind = {"rolls": rolls}, "advancement.rolled"
        change_sheet(actor, character, sheet, kind, payload, only_for=only_for, in_feed=True)
