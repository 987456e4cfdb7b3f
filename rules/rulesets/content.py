"""The parts of a ruleset that describe a character sheet."""

from typing import Literal, Self

from pydantic import Field, PositiveInt, model_validator

from rules.dice import FormulaText
from rules.rulesets.base import Frozen, Key, Named, Requirement, ShortText

Group = Literal[
    "attributes",
    "skills",
    "edges",
    "traits",
    "powers",
    "advantages",
    "gear",
    "conditions",
    "trackers",
    "measures",
]
"""The rated things on a sheet. Each is a field of both `Ruleset` and `Sheet`."""

PREFIXES: dict[str, Group] = {
    "skill": "skills",
    "power": "powers",
    "advantage": "advantages",
    "gear": "gear",
    "condition": "conditions",
}
"""How a formula names a rating, as in `skill.pilot`."""

RecordKind = Literal["origins", "degrees", "careers", "contacts", "rivals", "debts", "scars"]
"""The lists that a life leaves on a sheet. Each is a field of `Sheet`."""

COMMON_INPUTS = ("rank", "attribute", "bonus", "modifier", "effort")
_PLAIN_FEEDS = {name: name for name in COMMON_INPUTS} | {"modifier": "modifier + wounds"}


class Rated(Named):
    """Content that a spend can sell. `cost` is in points, for each level."""

    tags: tuple[Key, ...] = ()
    keywords: tuple[ShortText, ...] = ()
    requires: tuple[Requirement, ...] = ()
    cost: int = 1

    @property
    def unit_cost(self) -> int:
        return self.cost


class Feature(Named):
    """While a sheet has it, `shifts` moves attributes, derived values, skills or checks."""

    shifts: dict[str, int] = {}


class Attribute(Rated):
    minimum: int
    maximum: int

    @model_validator(mode="after")
    def _range_is_not_empty(self) -> Self:
        if self.minimum > self.maximum:
            raise ValueError("the minimum is above the maximum")
        return self


class SkillRules(Frozen):
    """A skill's level is its `base` plus its rank, or at rank 0 `untrained` if that is set."""

    base: FormulaText | None = None
    untrained: FormulaText | None = None
    maximum: PositiveInt | None = None


class Skill(Rated, SkillRules):
    """`attribute` is the key of the attribute that the skill is usually rolled with."""

    attribute: Key
    specialties: tuple[ShortText, ...] = ()


class Calling(Frozen):
    """What a power does to a stock sheet that has `tag`, which may oppose it with a skill.

    One that is summoned appears, free. One that is bound or made follows its master.
    """

    effect: Literal["summon", "bind", "make"]
    tag: Key
    resisted_by: Key | None = None


class Power(Skill):
    """Each use adds `use` to trackers. The GM, and not its owner, sets off a `triggered` one."""

    use: dict[Key, int] = {}
    triggered: bool = False
    calls: Calling | None = None


class Advantage(Rated, Feature):
    """A negative `cost` makes it a disadvantage. `frequency` is a percentage of people."""

    maximum: PositiveInt = 1
    frequency: float = Field(default=0, ge=0, le=100)
    excludes: tuple[Key, ...] = ()


class Tracker(Named):
    """A number that no check rolls, such as fatigue or height."""

    minimum: int = Field(default=0, le=0)
    maximum: FormulaText | None = None
    unit: ShortText = ""


class Derived(Named):
    formula: FormulaText


class Modifier(Named):
    """A situation that makes a check easier or harder."""

    value: int


class Health(Frozen):
    """Which derived value absorbs damage, and the modifiers at half and a quarter of it."""

    pool: Key
    half: int = 0
    quarter: int = 0


class Feeds(Frozen):
    """Formulas for a system's inputs: `common` to all, unless `systems` says otherwise."""

    common: dict[Key, FormulaText] = _PLAIN_FEEDS
    systems: dict[str, dict[Key, FormulaText]] = {}

    def for_system(self, system_id: str) -> dict[str, str]:
        return self.common | self.systems.get(system_id, {})
