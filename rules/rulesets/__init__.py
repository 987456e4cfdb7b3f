"""Rulesets: a game's rules and content as validated data. `docs/rulesets.md` has the format."""

from rules.rulesets._calendar import Calendar
from rules.rulesets._loading import load_ruleset, shipped_ruleset, shipped_ruleset_ids
from rules.rulesets._organization import Area, OrganizationRules
from rules.rulesets._ruleset import Ruleset
from rules.rulesets.base import Named
from rules.rulesets.content import Attribute, Derived, Group, Modifier, RecordKind, Skill

__all__ = [
    "Area",
    "Attribute",
    "Calendar",
    "Derived",
    "Group",
    "Modifier",
    "Named",
    "OrganizationRules",
    "RecordKind",
    "Ruleset",
    "Skill",
    "load_ruleset",
    "shipped_ruleset",
    "shipped_ruleset_ids",
]
