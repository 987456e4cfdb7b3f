"""Rulesets: a game's rules and content as validated data. `docs/rulesets.md` has the format."""

from rules.rulesets._calendar import Calendar
from rules.rulesets._differences import differences
from rules.rulesets._failure import FailureRoll, roll_failure
from rules.rulesets._loading import load_ruleset, shipped_ruleset, shipped_ruleset_ids
from rules.rulesets._mistakes import Mistake, RulesetError
from rules.rulesets._organization import Area, OrganizationRules
from rules.rulesets._ruleset import Ruleset
from rules.rulesets._swapping import usable_systems, with_system
from rules.rulesets._text import SECTIONS, from_yaml, section_yaml, to_yaml, with_section
from rules.rulesets.base import Named
from rules.rulesets.checks import Difficulty
from rules.rulesets.content import Attribute, Derived, Group, Modifier, RecordKind, Skill

__all__ = [
    "SECTIONS",
    "Area",
    "Attribute",
    "Calendar",
    "Derived",
    "Difficulty",
    "FailureRoll",
    "Group",
    "Mistake",
    "Modifier",
    "Named",
    "OrganizationRules",
    "RecordKind",
    "Ruleset",
    "RulesetError",
    "Skill",
    "differences",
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
