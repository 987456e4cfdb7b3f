from typing import TYPE_CHECKING

from rules.rulesets.base import Frozen

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset


class FightRules(Frozen):
    pass


def check_fights(ruleset: "Ruleset") -> None:
    pass
