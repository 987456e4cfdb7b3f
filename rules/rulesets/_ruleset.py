"""A whole game's rules as one immutable value."""

import json
from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from rules.dice import FormulaText
from rules.errors import RulesError
from rules.resolution import System
from rules.rulesets import _defaults
from rules.rulesets._calendar import Calendar
from rules.rulesets._lifepath_references import check_lifepath
from rules.rulesets._limits import MAX_DERIVED, MAX_GROUP, MAX_SYSTEMS, check_plain_values
from rules.rulesets._organization import OrganizationRules
from rules.rulesets._references import check_sheet_rules
from rules.rulesets._system_references import check_system_rules
from rules.rulesets.base import Frozen, Key, Named, ShortText
from rules.rulesets.checks import Difficulty, EffortMarkers, Failure
from rules.rulesets.content import Attribute, Derived, Feeds, Group, Health, Modifier, Skill
from rules.rulesets.lifepath import Lifepath
from rules.worlds import WorldTables
from rules.yaml_files import validated


class Ruleset(Frozen):
    """Holds its systems and world tables too, so a stored copy depends on nothing else."""

    format: Literal[1]
    id: Key
    name: ShortText
    description: str = ""
    credit: str = ""
    theme: Literal["space", "past"] = "space"

    attributes: dict[Key, Attribute] = Field(max_length=MAX_GROUP)
    attribute_bonus: FormulaText = "attribute"
    skills: dict[Key, Skill] = Field(default={}, max_length=MAX_GROUP)
    derived: dict[Key, Derived] = Field(max_length=MAX_DERIVED)
    edges: dict[Key, Named] = Field(default={}, max_length=MAX_GROUP)
    traits: dict[Key, Named] = Field(default={}, max_length=MAX_GROUP)
    health: Health
    money_unit: ShortText = "coins"

    systems: dict[str, System] = Field(max_length=MAX_SYSTEMS)
    system: str
    feeds: Feeds = Feeds()
    modifiers: dict[Key, Modifier] = {}
    difficulties: dict[Key, Difficulty] = {}
    assist: FormulaText | None = None
    effort_markers: EffortMarkers | None = None
    hero_points: Named | None = None
    failure: Failure | None = None

    calendar: Calendar = _defaults.CALENDAR
    worlds: WorldTables | None = None
    organization: OrganizationRules = _defaults.ORGANIZATION
    lifepath: Lifepath = _defaults.LIFEPATH

    @property
    def system_in_use(self) -> System:
        return self.systems[self.system]

    def group(self, group: Group) -> Mapping[str, Named]:
        """The attributes, skills, Edges or Traits, by key."""
        content: Mapping[str, Named] = getattr(self, group)
        return content

    def lookup(self, group: Group, key: str) -> Named:
        try:
            return self.group(group)[key]
        except KeyError:
            raise RulesError(f"{self.name} has no “{key}” among its {group}.") from None

    def to_data(self) -> dict[str, Any]:
        """A plain copy of what its author wrote, without the defaults."""
        return self.model_dump(by_alias=True, exclude_unset=True)

    def to_document(self) -> str:
        """JSON text. Store it as text: the order of its keys is the order on the page."""
        return self.model_dump_json(by_alias=True, exclude_unset=True)

    @classmethod
    def from_document(cls, text: str) -> Self:
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise RulesError(f"The ruleset is not valid JSON: {error}.") from None
        return validated(cls, data, "ruleset")

    @model_validator(mode="before")
    @classmethod
    def _values_are_within_limits(cls, data: object) -> object:
        check_plain_values(data)
        return data

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        check_sheet_rules(self)
        check_system_rules(self)
        check_lifepath(self)
        return self
