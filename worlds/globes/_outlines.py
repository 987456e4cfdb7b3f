"""Turning a grid of numbers into outlines, and outlines into compact SVG paths."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Grid: TypeAlias = Sequence[Sequence[float]]
_Node: TypeAlias = tuple[int, int]
_Crossing: TypeAlias = tuple[_Node, _Node]
"""Two neighbouring nodes: the first inside a region, the second outside it."""

_FLATNESS = 1.1


def outlines(grid: Grid) -> Iterator[list[Point]]:
    """Closed loops, in (column, row), around the regions above zero: marching squares."""
    inside = {
        (column, row)
        for row in range(1, len(grid) - 1)
        for column in range(1, len(grid[row]) - 1)
        if grid[row][column] > 0
    }
    unvisited = dict.fromkeys(
        ((x, y), neighbour)
        for x, y in sorted(inside)
        for neighbour in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1))
        if neighbour not in inside
    )
    while unvisited:
        crossing = next(iter(unvisited))
        loop = []
        while crossing in unvisited:
            del unvisited[crossing]
            loop.append(_zero_between(grid, crossing))
            crossing = _next_crossing(inside, crossing)
        yield loop


def _next_crossing(inside: set[_Node], crossing: _Crossing) -> _Crossing:
    (in_x, in_y), (out_x, out_y) = inner, outer = crossing
    step_x, step_y = in_y - out_y, out_x - in_x
    past_inner, past_outer = (in_x + step_x, in_y + step_y), (out_x + step_x, out_y + step_y)
    if past_inner not in inside:
        return inner, past_inner
    if past_outer not in inside:
        return past_inner, past_outer
    return past_outer, outer


def _zero_between(grid: Grid, crossing: _Crossing) -> Point:
    (in_x, in_y), (out_x, out_y) = crossing
    high, low = grid[in_y][in_x], min(0, grid[out_y][out_x])
    share = high / (high - low)
    return in_x + (out_x - in_x) * share, in_y + (out_y - in_y) * share


def smooth_path(loops: Iterable[Sequence[Point]]) -> str:
    """Path data for a rounded curve along each loop."""
    corners = (_without_flat_points(loop) for loop in loops)
    return "".join(_spline(loop) for loop in corners if len(loop) > 3)


def _without_flat_points(loop: Sequence[Point]) -> list[Point]:
    kept = [loop[0]]
    for (x, y), (next_x, next_y) in pairwise([*loop[1:], loop[0]]):
        last_x, last_y = kept[-1]
        chord = abs(complex(next_x - last_x, next_y - last_y))
        twice_area = abs((x - last_x) * (next_y - last_y) - (y - last_y) * (next_x - last_x))
        if twice_area > _FLATNESS * chord:
            kept.append((x, y))
    return kept


def _spline(loop: Sequence[Point]) -> str:
    # The curve joins the midpoints of the sides. With every corner on even coordinates those are
    # whole, so SVG's `t` command infers each control point exactly and the path halves in size.
    halves = [(round(x / 2), round(y / 2)) for x, y in loop]
    middles = [(ax + bx, ay + by) for (ax, ay), (bx, by) in pairwise([halves[-1], *halves])]
    first, *rest = (
        f"{bx - ax} {by - ay}" for (ax, ay), (bx, by) in pairwise(middles + middles[:1])
    )
    (start_x, start_y), (half_x, half_y) = middles[0], halves[0]
    control = f"{2 * half_x - start_x} {2 * half_y - start_y}"
    return f"M{start_x} {start_y}q{control} {first}t{' '.join(rest)}z".replace(" -", "-")
