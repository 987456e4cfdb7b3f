"""The parts of a ruleset that describe a character sheet."""

from typing import Literal, Self

from pydantic import model_validator

from rules.dice import FormulaText
from rules.rulesets.base import Frozen, Key, Named

Group = Literal["attributes", "skills", "edges", "traits"]
"""The rated things on a sheet. Each is a field of both `Ruleset` and `Sheet`."""

RecordKind = Literal["origins", "degrees", "careers", "contacts", "rivals", "debts", "scars"]
"""The lists that a life leaves on a sheet. Each is a field of `Sheet`."""

COMMON_INPUTS = ("rank", "attribute", "bonus", "modifier", "effort")
_PLAIN_FEEDS = {name: name for name in COMMON_INPUTS} | {"modifier": "modifier + wounds"}


class Attribute(Named):
    minimum: int
    maximum: int

    @model_validator(mode="after")
    def _range_is_not_empty(self) -> Self:
        if self.minimum > self.maximum:
            raise ValueError("the minimum is above the maximum")
        return self


class Skill(Named):
    """`attribute` is the key of the attribute that the skill is usually rolled with."""

    attribute: Key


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
