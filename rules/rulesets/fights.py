"""Who acts when in a fight, and the ground that it is fought on."""

from typing import TYPE_CHECKING, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from rules.dice import FormulaText
from rules.rulesets._references import check_formula, check_known, check_sheet_formula
from rules.rulesets.base import Frozen, Key, Named, ShortText

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset

Initiative = Literal["traded", "phases", "ranked"]


class Traded(Frozen):
    """Rolled each round. Up to `most` points move either way, each `worth` that much modifier."""

    roll: FormulaText = "1d6"
    most: NonNegativeInt = Field(default=3, le=10)
    worth: PositiveInt = 1
    ties: FormulaText = "0"
    given: bool = False


class Phases(Frozen):
    """A round has `count` phases, and a combatant acts in one for each two points of speed."""

    count: PositiveInt = Field(default=10, le=20)
    speed: FormulaText = "2"
    mental_speed: FormulaText = "2"
    penalty: int = Field(default=-4, le=0)
    given: bool = False


class Ranked(Frozen):
    by: FormulaText = "0"


class Zones(Frozen):
    """Places in a line. `ranges` has the modifier for shooting 0, 1, 2… zones away."""

    names: tuple[ShortText, ...] = Field(min_length=2, max_length=12)
    ranges: tuple[int, ...] = Field(default=(0, 0), min_length=1, max_length=12)
    free_attacks: bool = False

    def name_of(self, zone: int) -> str:
        """Whoever was in a zone that the rules have since dropped is in the last."""
        return self.names[min(zone, len(self.names) - 1)]


class Grade(Named):
    """How good an improvised foe is: all its attributes, and the rank of its fighting skills."""

    attribute: int = 0
    rank: NonNegativeInt = 0


class FightRules(Frozen):
    """It holds the numbers of every kind of initiative, so that `initiative` can change alone.

    `driving` is the skill at the controls of an improvised vehicle.
    """

    initiative: Initiative = "ranked"
    traded: Traded = Traded()
    phases: Phases = Phases()
    ranked: Ranked = Ranked()
    zones: Zones | None = None
    grades: dict[Key, Grade] = Field(default={"ordinary": Grade(name="Ordinary")}, min_length=1)
    driving: Key | None = None


def check_fights(ruleset: "Ruleset") -> None:
    rules, names = ruleset.fights, ruleset.sheet_names()
    check_formula("fights.traded.roll", rules.traded.roll, names, dice=True)
    check_sheet_formula("fights.traded.ties", rules.traded.ties, names)
    check_sheet_formula("fights.phases.speed", rules.phases.speed, names)
    check_sheet_formula("fights.phases.mental_speed", rules.phases.mental_speed, names)
    check_sheet_formula("fights.ranked.by", rules.ranked.by, names)
    check_known("fights.driving", filter(None, [rules.driving]), ruleset.skills, "skills")
