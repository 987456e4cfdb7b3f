"""The points that a character can spend as effort."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules.errors import RulesError
from rules.rulesets import Named, Ruleset
from rules.rulesets.checks import EFFORT_MARKERS, HERO_POINTS
from rules.sheets._questions import roll_questions
from rules.sheets._sheet import Sheet


@dataclass(frozen=True)
class Pool:
    """Each point spent adds 1 to the effort of a check."""

    key: str
    name: str
    description: str
    total: int
    left: int
    renews: bool


def pools(ruleset: Ruleset, sheet: Sheet) -> tuple[Pool, ...]:
    """What the sheet can spend under the system in use, spent-out pools included."""
    if not roll_questions(ruleset).effort:
        return ()
    found = [
        Pool(key, rule.name, rule.description, total, max(0, total - sheet.spent.get(key, 0)), True)
        for key, rule, total in _renewable(ruleset, sheet)
    ]
    if hero := ruleset.hero_points:
        points = sheet.hero_points
        found.append(Pool(HERO_POINTS, hero.name, hero.description, points, points, False))
    return tuple(pool for pool in found if pool.total)


def spend_points(ruleset: Ruleset, sheet: Sheet, points: Mapping[str, int]) -> Sheet:
    """The sheet after spending these points, by pool key. Their sum is the check's effort."""
    available = {pool.key: pool for pool in pools(ruleset, sheet)}
    spent, hero_points = dict(sheet.spent), sheet.hero_points
    for key, amount in points.items():
        if amount == 0:
            continue
        if key not in available:
            raise RulesError(f"There are no “{key}” points to spend here.")
        pool = available[key]
        if not 0 < amount <= pool.left:
            raise RulesError(f"{pool.name} has {pool.left} left, so you cannot spend {amount}.")
        if pool.renews:
            spent[key] = spent.get(key, 0) + amount
        else:
            hero_points -= amount
    return sheet.changed(spent=spent, hero_points=hero_points)


def renew_points(sheet: Sheet) -> Sheet:
    """Give back all that renews: Edges, Traits and effort markers."""
    return sheet.changed(spent={})


def _renewable(ruleset: Ruleset, sheet: Sheet) -> Iterator[tuple[str, Named, int]]:
    markers = ruleset.effort_markers
    if markers and ruleset.system in markers.systems:
        yield EFFORT_MARKERS, markers, markers.points
    for key, edge in ruleset.edges.items():
        yield key, edge, sheet.edges.get(key, 0)
    for key, trait in ruleset.traits.items():
        yield key, trait, sheet.traits.get(key, 0)
