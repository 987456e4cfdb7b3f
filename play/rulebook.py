"""A campaign's rules as its table reads them, with each value's origin marked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rules.resolution import System, shipped_system, shipped_system_ids
from rules.rulesets import Named, Ruleset, shipped_ruleset, shipped_ruleset_ids

GIVEN, HOUSE, OURS = "Published", "House", "Changed here"


@dataclass(frozen=True)
class Rule:
    about: Named
    figure: str
    origin: str


@dataclass(frozen=True)
class _Chapter:
    title: str
    section: str
    content: Callable[[Ruleset], Mapping[str, Any]]
    figure: Callable[[Ruleset, Any], str] = lambda ruleset, rule: ""


def _settings(ruleset: Ruleset, difficulty: Any) -> str:
    return ", ".join(f"{name} {n}" for name, n in difficulty.for_system(ruleset.system).items())


_CHAPTERS = [
    _Chapter("Difficulties", "difficulties", lambda r: r.difficulties, _settings),
    _Chapter("Situations", "modifiers", lambda r: r.modifiers, lambda _, rule: f"{rule.value:+}"),
    _Chapter(
        "Quality of failure",
        "failure",
        lambda r: r.failure.bands if r.failure else {},
        lambda _, band: f"{band.lowest} to {band.highest}",
    ),
    _Chapter(
        "Attributes",
        "attributes",
        lambda r: r.attributes,
        lambda _, a: f"{a.minimum} to {a.maximum}",
    ),
    _Chapter("Derived values", "derived", lambda r: r.derived, lambda _, rule: rule.formula),
    _Chapter(
        "Skills", "skills", lambda r: r.skills, lambda r, skill: r.attributes[skill.attribute].name
    ),
    _Chapter("Edges", "edges", lambda r: r.edges),
    _Chapter("Traits", "traits", lambda r: r.traits),
]


def chapters(ruleset: Ruleset) -> list[tuple[str, str, list[Rule]]]:
    """Each has a title, the section of the YAML that holds it, and its rules."""
    shipped = shipped_ruleset(ruleset.id) if ruleset.id in shipped_ruleset_ids() else ruleset
    return [
        (chapter.title, chapter.section, _rules(chapter, ruleset, chapter.content(shipped)))
        for chapter in _CHAPTERS
        if chapter.content(ruleset)
    ]


def _rules(chapter: _Chapter, ruleset: Ruleset, shipped: Mapping[str, Named]) -> list[Rule]:
    # A value that the table has changed is not the publisher's, whatever its YAML still says.
    return [
        Rule(
            rule,
            chapter.figure(ruleset, rule),
            OURS if shipped.get(key) != rule else GIVEN if rule.given else HOUSE,
        )
        for key, rule in chapter.content(ruleset).items()
    ]


def is_altered(system: System) -> bool:
    """Whether it has a shipped system's id, and differs from that system."""
    is_shipped = system.id in shipped_system_ids()
    return is_shipped and system.model_dump() != shipped_system(system.id).model_dump()
