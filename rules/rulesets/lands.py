from typing import TYPE_CHECKING

from rules.rulesets.base import Frozen

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset


class LandRules(Frozen):
    pass


def check_lands(ruleset: "Ruleset") -> None:
    pass
