"""What is worth asking a player before a roll."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.dice import formula
from rules.resolution import Input
from rules.rulesets import Difficulty, Ruleset


@dataclass(frozen=True)
class RollQuestions:
    """Each flag says whether that choice can change a check under the system in use.

    `inputs` are those that the system reads and no sheet feeds, such as `risk`.
    """

    attribute: bool
    modifier: bool
    effort: bool
    assist: bool
    difficulties: Mapping[str, Difficulty]
    inputs: Mapping[str, Input]


def roll_questions(ruleset: Ruleset) -> RollQuestions:
    used = ruleset.system_in_use.used_inputs
    feeds = ruleset.feeds.for_system(ruleset.system)
    read = {name for fed in used.keys() & feeds.keys() for name in formula(feeds[fed]).names}
    if "bonus" in read:
        read |= formula(ruleset.attribute_bonus).names
    # A difficulty's modifier goes in through the feeds, and its other inputs go in directly.
    settable = (used.keys() - {"modifier"}) | (read & {"modifier"})
    return RollQuestions(
        attribute="attribute" in read,
        modifier="modifier" in read,
        effort="effort" in read,
        assist="modifier" in read and ruleset.assist is not None,
        difficulties={
            key: difficulty
            for key, difficulty in ruleset.difficulties.items()
            if settable & difficulty.for_system(ruleset.system).keys()
        },
        inputs={name: spec for name, spec in used.items() if name not in feeds},
    )
