from typing import TYPE_CHECKING

from rules.rulesets.base import Frozen

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset


class HarmRules(Frozen):
    pass


def check_harm(ruleset: "Ruleset") -> None:
    pass
