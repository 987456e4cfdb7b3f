from typing import TYPE_CHECKING

from rules.rulesets.base import Frozen

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset


class GodRules(Frozen):
    pass


def check_gods(ruleset: "Ruleset") -> None:
    pass
