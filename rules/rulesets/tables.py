from typing import TYPE_CHECKING

from rules.rulesets.base import Named

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset


class RandomTable(Named):
    pass


def check_tables(ruleset: "Ruleset") -> None:
    pass
