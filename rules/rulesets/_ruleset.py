"""A whole game's rules as one immutable value."""

import json
from collections.abc import Mapping
from typing import Literal, Self

from pydantic import model_validator

from rules.dice import FormulaText
from rules.errors import RulesError
from rules.resolution import System
from rules.rulesets._calendar import Calendar
from rules.rulesets._lifepath_references import check_lifepath
from rules.rulesets._organization import OrganizationRules
from rules.rulesets._references import check_sheet_rules
from rules.rulesets.base import Frozen, Key, Named
from rules.rulesets.content import Attribute, Derived, Feeds, Group, Health, Modifier, Skill
from rules.rulesets.lifepath import Lifepath
from rules.worlds import WorldTables
from rules.yaml_files import validated


class Ruleset(Frozen):
    """Holds its systems and world tables too, so a stored copy depends on nothing else."""

    format: Literal[1]
    id: Key
    name: str
    description: str
    credit: str
    theme: Literal["space", "past"]

    attributes: dict[Key, Attribute]
    attribute_bonus: FormulaText
    skills: dict[Key, Skill]
    derived: dict[Key, Derived]
    edges: dict[Key, Named] = {}
    traits: dict[Key, Named] = {}
    health: Health
    money_unit: str

    systems: dict[str, System]
    system: str
    feeds: Feeds
    modifiers: dict[Key, Modifier] = {}

    calendar: Calendar
    worlds: WorldTables | None = None
    organization: OrganizationRules
    lifepath: Lifepath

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

    def to_document(self) -> str:
        """JSON text. Store it as text: the order of its keys is the order on the page."""
        return self.model_dump_json(by_alias=True, exclude_unset=True)

    @classmethod
    def from_document(cls, text: str) -> Self:
        try:
            data = json.loads(text)
        except json.JSONDecodeError as error:
            raise RulesError(f"The ruleset is not valid JSON: {error}.") from None
        return validated(cls, data, "ruleset")

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        check_sheet_rules(self)
        check_lifepath(self)
        return self
