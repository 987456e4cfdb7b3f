"""A campaign's rules as its table reads them, with each value's origin marked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from play.figures import Figures
from play.rule_forms.shelves import Shelf, shelves
from rules.resolution import System, shipped_system, shipped_system_ids
from rules.rulesets import Named, Ruleset, shipped_ruleset, shipped_ruleset_ids
from rules.rulesets.lifepath import PLACEHOLDER

GIVEN, HOUSE, OURS, DRAFTED = "Published", "House", "Changed here", "In the draft"


@dataclass(frozen=True)
class Rule:
    key: str
    about: Named
    figure: str
    origin: str

    @property
    def description(self) -> str:
        return PLACEHOLDER.sub("…", self.about.description or getattr(self.about, "story", ""))


@dataclass(frozen=True)
class _Chapter:
    title: str
    section: str
    content: Callable[[Ruleset], Mapping[str, Any]]


def _chapter(section: str, title: str = "") -> _Chapter:
    return _Chapter(title or section.capitalize(), section, attrgetter(section))


_CHAPTERS = [
    _Chapter(
        "The sheet",
        "layout",
        lambda r: {key: f for section in r.layout.values() for key, f in section.fields.items()},
    ),
    _chapter("difficulties"),
    _chapter("modifiers", "Situations"),
    _Chapter("Quality of failure", "failure", lambda r: r.failure.bands if r.failure else {}),
    _chapter("attributes"),
    _chapter("derived", "Derived values"),
    *map(_chapter, ["skills", "powers", "advantages", "edges", "traits", "conditions", "gear"]),
]


def chapters(ruleset: Ruleset) -> list[tuple[str, str, list[Rule]]]:
    """Each has a title, the section of the YAML that holds it, and its rules."""
    shipped, figures = _as_shipped(ruleset), Figures(ruleset)
    return [
        (c.title, c.section, _rules(c.content(ruleset), c.content(shipped), figures))
        for c in _CHAPTERS
        if c.content(ruleset)
    ]


def shelved(draft: Ruleset, shelf: Shelf, in_force: Ruleset) -> list[Rule]:
    """A list of the draft's, where what is not yet in force says so."""
    shipped, adopted = (_content(ruleset, shelf) for ruleset in (_as_shipped(draft), in_force))
    return [
        rule if adopted.get(rule.key) == rule.about else replace(rule, origin=DRAFTED)
        for rule in _rules(shelf.content, shipped, Figures(draft))
    ]


def _content(ruleset: Ruleset, shelf: Shelf) -> Mapping[str, Named]:
    same = shelves(ruleset).get(shelf.key)
    return same.content if same else {}


def _as_shipped(ruleset: Ruleset) -> Ruleset:
    return shipped_ruleset(ruleset.id) if ruleset.id in shipped_ruleset_ids() else ruleset


def _rules(
    content: Mapping[str, Named], shipped: Mapping[str, Named], figures: Figures
) -> list[Rule]:
    # A value that the table has changed is not the publisher's, whatever its YAML still says.
    return [
        Rule(
            key,
            rule,
            figures.of(rule),
            OURS if shipped.get(key) != rule else GIVEN if rule.given else HOUSE,
        )
        for key, rule in content.items()
    ]


def is_altered(system: System) -> bool:
    """Whether it has a shipped system's id, and differs from that system."""
    is_shipped = system.id in shipped_system_ids()
    return is_shipped and system.model_dump() != shipped_system(system.id).model_dump()
