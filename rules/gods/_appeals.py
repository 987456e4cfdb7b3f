"""Asking a god for a miracle, directly or through others."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from fractions import Fraction
from math import prod

from rules.dice import DiceSource
from rules.rulesets.gods import Appeals
from rules.sheets.values import evaluate

_DIE = 100


@dataclass(frozen=True)
class Standing:
    """All that bears on one appeal, under the names that the ruleset's formula uses.

    `piety` is what is spent, and `domain` is 1 if the god favours the matter and -1 if not.
    """

    piety: int
    patron: bool = False
    rank: int = 0
    domain: int = 0
    remoteness: int = 0
    virtue: int = 0


@dataclass(frozen=True)
class Route:
    """The first god hears the appeal, and each passes it to the next. `needs` are on a d100."""

    gods: tuple[str, ...]
    needs: tuple[int, ...]

    @property
    def chance(self) -> Fraction:
        return Fraction(prod(self.needs), _DIE ** len(self.needs))


@dataclass(frozen=True)
class Answer:
    """`rolls` stop at the first that fails."""

    rolls: tuple[int, ...]
    is_granted: bool


def appeal_chance(rules: Appeals, standing: Standing) -> int:
    names = asdict(standing)
    return _held(rules, evaluate(rules.chance, lambda name: int(names[name])))


def _intercession_chance(rules: Appeals, relation: int) -> int:
    return _held(rules, evaluate(rules.intercession, lambda _: relation))


def _held(rules: Appeals, chance: int) -> int:
    return min(max(chance, rules.lowest), rules.highest)


def best_routes(
    rules: Appeals,
    target: str,
    standings: Mapping[str, Standing | None],
    relations: Mapping[frozenset[str], int],
) -> list[Route]:
    """The best route from each god who will hear an appeal, likeliest first, then shortest.

    `standings` has every god who may pass a plea on, with None for one who will not hear it first.
    """
    # Dijkstra's search, outwards from the target. No step can make a route likelier.
    settled: dict[str, Route] = {}
    waiting = {target: Route((target,), ())}
    while waiting:
        god = max(waiting, key=lambda each: _merit(waiting[each]))
        onward = settled[god] = waiting.pop(god)
        for other in standings:
            if other not in settled:
                need = _intercession_chance(rules, relations.get(frozenset((god, other)), 0))
                route = Route((other, *onward.gods), (need, *onward.needs))
                waiting[other] = max(waiting.get(other, route), route, key=_merit)
    routes = [
        Route(settled[god].gods, (appeal_chance(rules, standing), *settled[god].needs))
        for god, standing in standings.items()
        if standing
    ]
    return sorted(routes, key=_merit, reverse=True)


def _merit(route: Route) -> tuple[Fraction, int]:
    return route.chance, -len(route.gods)


def roll_route(route: Route, dice: DiceSource) -> Answer:
    rolls = []
    for need in route.needs:
        rolls.append(dice.roll(_DIE))
        if rolls[-1] > need:
            return Answer(tuple(rolls), is_granted=False)
    return Answer(tuple(rolls), is_granted=True)
