"""Places each generation from left to right, with children under their parents."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from rules.families._kinship import reach

_GAP = 20
_PARTNER_GAP = 32
_ROUNDS = 6


@dataclass(eq=False)
class Spot:
    """A person's card, or with no width a place where a line passes through their row."""

    row: int
    width: int = 0
    x: float = 0
    above: list["Spot"] = field(default_factory=list)
    below: list["Spot"] = field(default_factory=list)


Block = list[Spot]
"""Spots that move as one."""


def place(blocks: Sequence[Block]) -> None:
    """Sets each spot's `x`, its centre. Siblings keep the order that `below` gives them."""
    rows = _first_order(blocks)
    for row in rows:
        _pack(row, [0] * len(row))
    for _ in range(_ROUNDS):
        for row in reversed(rows):
            _follow_children(row)
        for row in rows:
            _follow_parents(row)
    for row in reversed(rows):
        _pack(row, [_wanted(block, "below") for block in row])
    left = min(spot.x - spot.width / 2 for block in blocks for spot in block)
    for spot in (spot for block in blocks for spot in block):
        spot.x = round(spot.x - left)


def _first_order(blocks: Sequence[Block]) -> list[list[Block]]:
    """Depth first from the eldest, which keeps each branch together."""
    number = {spot: n for n, block in enumerate(blocks) for spot in block}
    order: dict[int, None] = {}
    for root in sorted(range(len(blocks)), key=lambda n: blocks[n][0].row):
        if root not in order:
            branch = reach(root, lambda n: [number[s] for spot in blocks[n] for s in spot.below])
            order |= dict.fromkeys(branch)
    rows: list[list[Block]] = [[] for _ in range(1 + max(block[0].row for block in blocks))]
    for n in order:
        rows[blocks[n][0].row].append(blocks[n])
    return rows


def _follow_parents(row: list[Block]) -> None:
    for block in row:
        origins = [fmean(s.x for s in spot.above) for spot in block if spot.above]
        if origins and origins[0] > origins[-1]:
            block.reverse()
    row.sort(key=lambda block: _mean_x([s for spot in block for s in spot.above] or block))
    _pack(row, [_wanted(block, "above") for block in row])


def _follow_children(row: list[Block]) -> None:
    def position(block: Block) -> float:
        is_free = not any(spot.above for spot in block)
        return _wanted(block, "below") if is_free else _mean_x(block)

    row.sort(key=position)
    _pack(row, [_wanted(block, "below") for block in row])


def _mean_x(spots: Sequence[Spot]) -> float:
    return fmean(spot.x for spot in spots)


def _offsets(block: Block) -> list[float]:
    step = block[0].width + _PARTNER_GAP
    return [step * (n - (len(block) - 1) / 2) for n in range(len(block))]


def _wanted(block: Block, side: str) -> float:
    """The centre that would make the block's lines to that side straightest."""
    centres = [
        other.x - offset
        for spot, offset in zip(block, _offsets(block), strict=True)
        for other in getattr(spot, side)
    ]
    return fmean(centres) if centres else _mean_x(block)


def _pack(row: list[Block], wanted: Sequence[float]) -> None:
    """As near to `wanted` as order and width allow: blocks that would overlap share the push."""
    tightest, edge = [], 0.0
    for block in row:
        width = 2 * _offsets(block)[-1] + block[0].width
        tightest.append(edge + width / 2)
        edge += width + _GAP
    runs: list[list[float]] = []
    for centre, tight in zip(wanted, tightest, strict=True):
        runs.append([centre - tight])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    shifts = [shift for run in runs for shift in [fmean(run)] * len(run)]
    for block, tight, shift in zip(row, tightest, shifts, strict=True):
        for spot, offset in zip(block, _offsets(block), strict=True):
            spot.x = tight + shift + offset
