"""Rulesets: a game's rules and content as validated data. `docs/rulesets.md` has the format."""

from rules.rulesets._calendar import Calendar
from rules.rulesets._differences import differences
from rules.rulesets._failure import FailureRoll, roll_failure
from rules.rulesets._loading import load_ruleset, shipped_ruleset, shipped_ruleset_ids
from rules.rulesets._mistakes import Mistake, RulesetError
from rules.rulesets._organization import Area, AreaAsset, OrganizationRules
from rules.rulesets._references import RESERVED
from rules.rulesets._ruleset import Ruleset
from rules.rulesets._swapping import usable_systems, with_system
from rules.rulesets._text import SECTIONS, from_data, from_yaml, section_yaml, to_yaml, with_section
from rules.rulesets._treasury import MOST_MONEY, TreasuryRules, WealthRules
from rules.rulesets.base import Named
from rules.rulesets.characteristics import Characteristic
from rules.rulesets.checks import Difficulty
from rules.rulesets.content import (
    Advantage,
    Attribute,
    Derived,
    Group,
    Modifier,
    Power,
    RecordKind,
    Skill,
    Tracker,
)
from rules.rulesets.gear import Armour, Gear, TechCeiling, Weapon
from rules.rulesets.layout import LayoutField, Section
from rules.rulesets.methods import Method
from rules.rulesets.rolls import NamedRoll
from rules.rulesets.stock import Stock

__all__ = [
    "MOST_MONEY",
    "RESERVED",
    "SECTIONS",
    "Advantage",
    "Area",
    "AreaAsset",
    "Armour",
    "Attribute",
    "Calendar",
    "Characteristic",
    "Derived",
    "Difficulty",
    "FailureRoll",
    "Gear",
    "Group",
    "LayoutField",
    "Method",
    "Mistake",
    "Modifier",
    "Named",
    "NamedRoll",
    "OrganizationRules",
    "Power",
    "RecordKind",
    "Ruleset",
    "RulesetError",
    "Section",
    "Skill",
    "Stock",
    "TechCeiling",
    "Tracker",
    "TreasuryRules",
    "WealthRules",
    "Weapon",
    "differences",
    "from_data",
    "from_yaml",
    "load_ruleset",
    "roll_failure",
    "section_yaml",
    "shipped_ruleset",
    "shipped_ruleset_ids",
    "to_yaml",
    "usable_systems",
    "with_section",
    "with_system",
]
