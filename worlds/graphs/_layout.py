"""Places numbered nodes so that distance on the page follows distance in the graph.

It is stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman, 2018), from
fixed seeds. Points are complex numbers, and an edge is about 1 long.
"""

import cmath
import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

Edge = tuple[int, int]

_ROUNDS = 24
_PAIRS_TO_SPEND = 3000
_MOST_TRIES = 12
_ELBOW_ROOM = 0.78


def components(count: int, edges: Sequence[Edge]) -> list[list[int]]:
    """The largest first."""
    groups = {frozenset(_steps_from(node, edges)) for node in range(count)}
    return sorted(map(sorted, groups), key=lambda group: (-len(group), group))


def _steps_from(start: int, edges: Sequence[Edge]) -> dict[int, int]:
    steps, rim = {start: 0}, {start}
    while rim:
        far = max(steps.values()) + 1
        rim = {b if a in rim else a for a, b in edges if a in rim or b in rim} - steps.keys()
        steps |= dict.fromkeys(rim, far)
    return steps


@lru_cache(maxsize=64)
def lay_out(count: int, edges: tuple[Edge, ...]) -> tuple[complex, ...]:
    """For one connected graph. Of several tries, the one with the least clutter stands."""
    steps = [_steps_from(node, edges) for node in range(count)]
    # A hub's edges are longer, so that all its neighbours fit around it.
    degrees = [sum(node in edge for edge in edges) for node in range(count)]
    pairs = [
        (
            a,
            b,
            steps[a][b] + (max(0, max(degrees[a], degrees[b]) - 6) / 12 if steps[a][b] == 1 else 0),
        )
        for a, b in combinations(range(count), 2)
    ]
    tries = max(1, min(_MOST_TRIES, _PAIRS_TO_SPEND // len(pairs)))
    layouts = (_descend(count, list(pairs), random.Random(seed)) for seed in range(tries))
    return _levelled(min(layouts, key=lambda points: _clutter(points, edges)))


def _descend(count: int, pairs: list[tuple[int, int, float]], rng: random.Random) -> list[complex]:
    points = [complex(rng.random(), rng.random()) for _ in range(count)]
    boldest = max(wanted for _, _, wanted in pairs) ** 2
    for number in range(_ROUNDS):
        rate = boldest * (0.05 / boldest) ** (number / (_ROUNDS - 1))
        rng.shuffle(pairs)
        for a, b, wanted in pairs:
            _move_towards(points, a, b, wanted, min(1, rate / wanted**2))
    for _ in range(_ROUNDS // 2):
        for a, b, _ in pairs:
            if abs(points[a] - points[b]) < _ELBOW_ROOM:
                _move_towards(points, a, b, _ELBOW_ROOM, 1)
    return points


def _move_towards(points: list[complex], a: int, b: int, wanted: float, share: float) -> None:
    gap = (points[a] - points[b]) or 1e-6
    shift = share * gap * (1 - wanted / abs(gap)) / 2
    points[a] -= shift
    points[b] += shift


def _clutter(points: list[complex], edges: Sequence[Edge]) -> int:
    """Crossings, and edges that run through a node, which are worse."""

    def seen_along(edge: Edge, node: int) -> complex:
        start = points[edge[0]]
        return (points[node] - start) / (points[edge[1]] - start)

    def straddles(edge: Edge, other: Edge) -> bool:
        return seen_along(edge, other[0]).imag * seen_along(edge, other[1]).imag < 0

    apart = ((one, other) for one, other in combinations(edges, 2) if not {*one} & {*other})
    crossings = sum(straddles(one, other) and straddles(other, one) for one, other in apart)
    passed = (seen_along(e, node) for e in edges for node in range(len(points)) if node not in e)
    return crossings + 3 * sum(0 < at.real < 1 and abs(at.imag) < 0.2 for at in passed)


def _levelled(points: list[complex]) -> tuple[complex, ...]:
    """Turned so that its longest way lies across the page."""
    centre = sum(points) / len(points)
    tilt = cmath.phase(sum((point - centre) ** 2 for point in points)) / 2
    return tuple((point - centre) * cmath.rect(1, -tilt) for point in points)
