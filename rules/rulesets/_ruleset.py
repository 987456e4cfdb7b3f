"""A whole game's rules as one immutable value."""

import json
from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from rules.dice import FormulaText
from rules.errors import RulesError
from rules.resolution import System
from rules.rulesets import _defaults
from rules.rulesets._advancement_references import check_advancement
from rules.rulesets._calendar import Calendar
from rules.rulesets._content_references import check_content
from rules.rulesets._family_references import check_family_rules
from rules.rulesets._lifepath_references import check_lifepath
from rules.rulesets._limits import (
    MAX_CHARACTERISTICS,
    MAX_DERIVED,
    MAX_GROUP,
    MAX_METHODS,
    MAX_SECTIONS,
    MAX_SYSTEMS,
    check_plain_values,
)
from rules.rulesets._organization import OrganizationRules
from rules.rulesets._references import check_sheet_rules, sheet_names
from rules.rulesets._system_references import check_system_rules
from rules.rulesets.advancement import Advancement
from rules.rulesets.base import Frozen, Key, Named, ShortText
from rules.rulesets.characteristics import Characteristic
from rules.rulesets.checks import Difficulty, EffortMarkers, Failure
from rules.rulesets.content import (
    Advantage,
    Attribute,
    Derived,
    Feature,
    Feeds,
    Group,
    Health,
    Modifier,
    Power,
    Skill,
    SkillRules,
    Tracker,
)
from rules.rulesets.families import Inheritance, Study
from rules.rulesets.fights import FightRules, check_fights
from rules.rulesets.gear import Gear, TechCeiling
from rules.rulesets.gods import GodRules, check_gods
from rules.rulesets.harm import HarmRules, check_harm
from rules.rulesets.journeys import JourneyRules, check_journeys
from rules.rulesets.lands import LandRules, check_lands
from rules.rulesets.layout import LayoutField, Section
from rules.rulesets.lifepath import Lifepath, Option
from rules.rulesets.methods import Method
from rules.rulesets.rolls import NamedRoll
from rules.rulesets.stock import Stock
from rules.rulesets.tables import RandomTable, check_tables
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
    skill_rules: SkillRules = SkillRules()
    powers: dict[Key, Power] = Field(default={}, max_length=MAX_GROUP)
    characteristics: dict[Key, Characteristic] = Field(default={}, max_length=MAX_CHARACTERISTICS)
    advantages: dict[Key, Advantage] = Field(default={}, max_length=MAX_GROUP)
    conditions: dict[Key, Feature] = Field(default={}, max_length=MAX_GROUP)
    trackers: dict[Key, Tracker] = Field(default={}, max_length=MAX_DERIVED)
    measures: dict[Key, Tracker] = Field(default={}, max_length=MAX_DERIVED)
    derived: dict[Key, Derived] = Field(max_length=MAX_DERIVED)
    edges: dict[Key, Named] = Field(default={}, max_length=MAX_GROUP)
    traits: dict[Key, Named] = Field(default={}, max_length=MAX_GROUP)
    health: Health
    money_unit: ShortText = "coins"
    weight_unit: ShortText = "kg"
    gear: dict[Key, Gear] = Field(default={}, max_length=MAX_GROUP)
    tech_ceiling: TechCeiling | None = None
    stock: dict[Key, Stock] = Field(default={}, max_length=MAX_GROUP)
    layout: dict[Key, Section] = Field(default={}, max_length=MAX_SECTIONS)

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
    inheritance: Inheritance = Inheritance()
    study: Study = Study()
    worlds: WorldTables | None = None
    organization: OrganizationRules = _defaults.ORGANIZATION
    lifepath: Lifepath = _defaults.LIFEPATH
    rolls: dict[Key, NamedRoll] = Field(default={}, max_length=MAX_DERIVED)
    methods: dict[Key, Method] = Field(
        default=_defaults.METHODS, min_length=1, max_length=MAX_METHODS
    )
    advancement: Advancement = Advancement()
    fights: FightRules = FightRules()
    gods: GodRules = GodRules()
    harm: HarmRules = HarmRules.model_validate({})
    journeys: JourneyRules = JourneyRules()
    lands: LandRules | None = None
    tables: dict[Key, RandomTable] = Field(default={}, max_length=MAX_GROUP)

    @property
    def system_in_use(self) -> System:
        return self.systems[self.system]

    def group(self, group: Group) -> Mapping[str, Named]:
        """The attributes, skills, gear or the like, by key."""
        content: Mapping[str, Named] = getattr(self, group)
        return content

    def lookup(self, group: Group, key: str) -> Named:
        try:
            content: Named = getattr(self, group)[key]
        except KeyError:
            raise RulesError(f"{self.name} has no “{key}” among its {group}.") from None
        return content

    def skill_or_power(self, key: str) -> Skill:
        """A power is rolled as a skill is, and the two share no key."""
        skill = self.skills.get(key) or self.powers.get(key)
        if skill is None:
            raise RulesError(f"{self.name} has no “{key}” among its skills.")
        return skill

    def at_odds_with(self, advantage: str) -> tuple[str, ...]:
        """The advantages that this one excludes, or that exclude it."""
        own = self.advantages[advantage].excludes
        return tuple(
            k for k, other in self.advantages.items() if k in own or advantage in other.excludes
        )

    def table(self, key: str) -> Mapping[str, Option]:
        """The rows of a table of the lifepath, or the options of a characteristic."""
        if key in self.characteristics:
            return self.characteristics[key].options
        if key not in self.lifepath.tables:
            raise RulesError(f"{self.name} has no “{key}” among its tables.")
        return self.lifepath.tables[key]

    def layout_field(self, key: str) -> LayoutField | None:
        return next((s.fields[key] for s in self.layout.values() if key in s.fields), None)

    def sheet_names(self) -> set[str]:
        """The names by which a formula can read a sheet."""
        return sheet_names(self)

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
        check_content(self)
        check_family_rules(self)
        check_system_rules(self)
        check_lifepath(self)
        check_advancement(self)
        check_fights(self)
        check_gods(self)
        check_harm(self)
        check_journeys(self)
        check_lands(self)
        check_tables(self)
        return self
