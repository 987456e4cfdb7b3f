from typing import TYPE_CHECKING

from rules.rulesets.base import Frozen

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset


class JourneyRules(Frozen):
    pass


def check_journeys(ruleset: "Ruleset") -> None:
    pass
