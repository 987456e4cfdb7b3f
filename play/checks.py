"""A check that a character could make, with all that bears on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError

import rules
from rules.resolution import Chances
from rules.rulesets import Ruleset
from rules.sheets import Sheet, check_inputs


@dataclass(frozen=True)
class Attempt:
    """`situations` are keys of the ruleset's modifiers; `points` are Edges and Traits to spend."""

    skill: str | None = None
    attribute: str | None = None
    situations: Sequence[str] = ()
    modifier: int = 0
    points: Mapping[str, int] = field(default_factory=dict)

    def name(self, ruleset: Ruleset) -> str:
        if self.skill:
            return ruleset.lookup("skills", self.skill).name
        return ruleset.lookup("attributes", self.attribute or "").name

    def inputs(self, ruleset: Ruleset, sheet: Sheet) -> dict[str, int]:
        return check_inputs(
            ruleset,
            sheet,
            skill=self.skill,
            attribute=self.attribute,
            modifier=self.modifier + sum(self.named_modifiers(ruleset).values()),
            effort=sum(self.points.values()),
        )

    def chances(self, ruleset: Ruleset, sheet: Sheet) -> Chances:
        return rules.chances(ruleset.system_in_use, self.inputs(ruleset, sheet))

    def named_modifiers(self, ruleset: Ruleset) -> dict[str, int]:
        if unknown := set(self.situations) - ruleset.modifiers.keys():
            raise ValidationError(f"There is no modifier called “{min(unknown)}”.")
        return {
            ruleset.modifiers[key].name: ruleset.modifiers[key].value for key in self.situations
        }
