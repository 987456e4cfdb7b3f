"""Checks that feeds, difficulties and effort fit the systems that they name."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rules.errors import RulesError
from rules.resolution import System, shipped_system, shipped_system_ids
from rules.rulesets._references import check_known, check_sheet_formula, sheet_names, skill_tags
from rules.rulesets.content import COMMON_INPUTS

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset

_SKILL_NAMES = {"rank", "attribute", "bonus", "level"}
_CHECK_NAMES = {*COMMON_INPUTS, "wounds", "level", "specialty"}


def unfed_inputs(ruleset: "Ruleset", system: System) -> list[str]:
    """The inputs that the system reads, and that have neither a feed nor a stated default."""
    supplied = {*COMMON_INPUTS, *ruleset.feeds.for_system(system.id)}
    return [
        name
        for name, spec in system.used_inputs.items()
        if name not in supplied and "default" not in spec.model_fields_set
    ]


def check_system_rules(ruleset: "Ruleset") -> None:
    for id, system in ruleset.systems.items():
        if id != system.id:
            raise RulesError(f"systems.{id}.id: it must be “{id}”, the key that it is under.")
    check_known("system", [ruleset.system], ruleset.systems, "systems")
    _check_feeds(ruleset)
    _check_difficulties(ruleset)
    check_sheet_formula("assist", ruleset.assist, sheet_names(ruleset) | _SKILL_NAMES)
    for id in ruleset.effort_markers.systems if ruleset.effort_markers else ():
        _system(ruleset, "effort_markers.systems", id)
    for name in unfed_inputs(ruleset, ruleset.system_in_use):
        raise RulesError(
            f"systems.{ruleset.system}.inputs.{name}: nothing feeds “{name}”. Give it a formula "
            "under `feeds`, or a `default` so that players are asked for it."
        )


def _check_feeds(ruleset: "Ruleset") -> None:
    names = sheet_names(ruleset) | _CHECK_NAMES
    names |= {f"tagged.{tag}" for tag in skill_tags(ruleset)}
    for system in ruleset.systems.values():
        _check_inputs("feeds.common", ruleset.feeds.common, system)
    for name, feed in ruleset.feeds.common.items():
        check_sheet_formula(f"feeds.common.{name}", feed, names)
    for id, feeds in ruleset.feeds.systems.items():
        place = f"feeds.systems.{id}"
        _check_inputs(place, feeds, _system(ruleset, place, id))
        for name, feed in feeds.items():
            check_sheet_formula(f"{place}.{name}", feed, names)


def _check_difficulties(ruleset: "Ruleset") -> None:
    for key, difficulty in ruleset.difficulties.items():
        for id, inputs in difficulty.systems.items():
            place = f"difficulties.{key}.systems.{id}"
            system = _system(ruleset, place, id)
            try:
                system.complete_inputs(inputs)
            except RulesError as error:
                raise RulesError(f"{place}: {error}") from None


def _check_inputs(place: str, names: Iterable[str], system: System) -> None:
    for name in names:
        check_known(f"{place}.{name}", [name], system.inputs, f"inputs of {system.id}")


def _system(ruleset: "Ruleset", place: str, id: str) -> System:
    """A ruleset can be ready for a shipped system that it has not copied in."""
    check_known(place, [id], {*ruleset.systems, *shipped_system_ids()}, "systems")
    return ruleset.systems.get(id) or shipped_system(id)
