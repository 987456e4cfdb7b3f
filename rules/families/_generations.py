"""Sorts a family into unions and generations."""

from collections.abc import Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter

from rules.families._kinship import Kinship, reach

Household = tuple[str, ...]
"""People who stand side by side, because they married or had children together."""


@dataclass(frozen=True)
class Union:
    """A married couple, or all the parents of some children."""

    partners: tuple[str, ...]
    children: tuple[str, ...]
    is_marriage: bool


def find_unions(people: Sequence[str], kin: Kinship) -> list[Union]:
    order = {person: position for position, person in enumerate(people)}
    children: dict[tuple[str, ...], list[str]] = {}
    for person in people:
        for spouse in kin.spouses(person):
            children.setdefault(tuple(sorted((person, spouse), key=order.__getitem__)), [])
        if parents := tuple(sorted(kin.parents(person), key=order.__getitem__)):
            children.setdefault(parents, []).append(person)
    return [
        Union(partners, tuple(born), len(partners) == 2 and partners[1] in kin.spouses(partners[0]))
        for partners, born in children.items()
    ]


def find_generations(
    people: Sequence[str], kin: Kinship, unions: Sequence[Union]
) -> dict[Household, int]:
    """Each household's row, from 0. Children always lie below their parents."""
    home = _households(people, kin, unions)
    below = {house: _below(house, home, kin) for house in home.values()}
    rows = dict.fromkeys(below, 0)
    youngest_first = list(TopologicalSorter(below).static_order())
    for house in reversed(youngest_first):
        for younger in below[house]:
            rows[younger] = max(rows[younger], rows[house] + 1)
    # The forebears of someone who married in stand just above them, not at the top.
    for house in youngest_first:
        if below[house]:
            rows[house] = min(rows[younger] for younger in below[house]) - 1
    return {_in_line(house, unions): row for house, row in rows.items()}


def _households(
    people: Sequence[str], kin: Kinship, unions: Sequence[Union]
) -> dict[str, Household]:
    """Joins partners, unless one would then have to stand both above and beside the other."""
    home: dict[str, Household] = {person: (person,) for person in people}

    def is_above(upper: Household, lower: Household) -> bool:
        return lower in reach(upper, lambda house: _below(house, home, kin))

    for union in unions:
        for partner in union.partners[1:]:
            ours, theirs = home[union.partners[0]], home[partner]
            if not is_above(ours, theirs) and not is_above(theirs, ours):
                home |= dict.fromkeys(ours + theirs, ours + theirs)
    return home


def _below(house: Household, home: dict[str, Household], kin: Kinship) -> list[Household]:
    return [home[child] for person in house for child in kin.children(person)]


def _in_line(house: Household, unions: Sequence[Union]) -> Household:
    """Someone who married twice stands between their spouses."""
    if len(house) < 3:
        return house
    partners = {
        person: [p for u in unions if person in u.partners for p in u.partners if p in house]
        for person in house
    }
    return tuple(reach(min(house, key=lambda p: len(partners[p])), partners.__getitem__))
