"""The ways to advance, as a table reads them."""

from dataclasses import dataclass

from campaigns.models import Campaign
from play.models import AdvancementModes
from rules.rulesets.advancement import MARK_MODES

MODE_NAMES = {
    "sessions": "Experience for each session",
    "foes": "Experience for defeated foes",
    "treasure": "Experience for treasure",
    "marks_on_use": "A mark for using a skill",
    "marks_on_failure": "A mark for failing a skill",
    "years": "More years of the lifepath",
    "milestones": "Milestones",
}


@dataclass(frozen=True)
class ModeView:
    key: str
    name: str
    description: str
    is_on: bool


def view_modes(campaign: Campaign) -> list[ModeView]:
    """Those that the campaign's rules can run."""
    ruleset, in_force = campaign.ruleset, AdvancementModes.in_force(campaign)
    rules, has_skills = ruleset.advancement, bool(ruleset.skills or ruleset.powers)
    improves = "during a session gets one roll to improve when the session ends."
    descriptions = {
        "sessions": f"Everyone in the party gets {rules.session} when the GM ends a session.",
        "foes": "The victors share what their foes were worth.",
        "treasure": f"The finders share experience for its worth in {ruleset.money_unit}.",
        "marks_on_use": f"A skill that is rolled {improves}",
        "marks_on_failure": f"A skill that fails {improves}",
        "years": "When the GM gives them years, characters live further terms.",
        "milestones": "When the story turns, the GM says that characters advance.",
    }
    needs: dict[str, object] = dict.fromkeys(MARK_MODES, has_skills)
    needs |= {"foes": ruleset.stock, "years": rules.years}
    return [
        ModeView(key, name, descriptions[key], key in in_force)
        for key, name in MODE_NAMES.items()
        if needs.get(key, True)
    ]
