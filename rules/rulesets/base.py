"""What every part of a ruleset is built from."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, StringConstraints

from rules.dice import FormulaText
from rules.rulesets._limits import MAX_NAME_LENGTH

Key = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
"""A stable name for a piece of content. It is also a legal name in a formula."""

ShortText = Annotated[str, StringConstraints(max_length=MAX_NAME_LENGTH)]

Amount = int | FormulaText


class Frozen(BaseModel):
    """An immutable value that refuses unknown fields, so a typo is never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Named(Frozen):
    """Content that players see. `given` marks a published rule, as against a house rule."""

    name: ShortText
    description: str = ""
    given: bool = False


class Requirement(Frozen):
    test: FormulaText
    reason: str
