"""The one kind of condition that rows, oddities, tags and phrases all use."""

from collections.abc import Mapping
from typing import TypeAlias

from pydantic import BaseModel, ConfigDict

FactValue: TypeAlias = int | float | str
Facts: TypeAlias = Mapping[str, FactValue]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Bounds(Frozen):
    """A span of numbers that includes its ends. A missing end is open."""

    min: float | None = None
    max: float | None = None

    def __contains__(self, value: object) -> bool:
        return (
            isinstance(value, int | float)
            and (self.min is None or value >= self.min)
            and (self.max is None or value <= self.max)
        )


Condition: TypeAlias = dict[str, Bounds | tuple[str, ...]]
"""What each named fact must be: within some bounds, or one of some choices."""


def holds(condition: Condition, facts: Facts) -> bool:
    """Whether every fact that the condition names is both known and as it asks."""
    return all(key in facts and facts[key] in allowed for key, allowed in condition.items())
