"""Times Muster's dice beside the `d20` and `icepool` packages, in one run.

    python -m benchmarks.dice

Each figure is the best of several tries, in processor time, so a busy machine matters little.
"""

import sys
import time
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import d20
import icepool

import rules
from rules.dice import expression
from rules.resolution import shipped_system_ids

ROLLS = ["1d20+5", "4d6kh3", "5d6e6", "100d6"]
ROLL_SPEED_UP = 4

# icepool keeps what it has worked out on each die, so every try builds a new one.
ODDS: list[tuple[str, int, Callable[[], object]]] = [
    ("100d6", 100, lambda: 100 @ icepool.Die(range(1, 7))),
    ("100d20", 100, lambda: 100 @ icepool.Die(range(1, 21))),
    ("50d6!", 100, lambda: 50 @ icepool.Die(range(1, 7)).explode(depth=13)),
    ("40d10kh10", 3, lambda: icepool.Die(range(1, 11)).highest(40, 10)),
]
LARGE_ODDS = ["100d100", "1000d6"]
LARGE_ODDS_MS = 100
CHANCES_MS = 10


class Row(NamedTuple):
    task: str
    ours: str
    theirs: str
    target: str
    met: bool


def seconds(task: Callable[[], object], *, calls: int = 1, tries: int = 7) -> float:
    return min(timeit.repeat(task, timer=time.process_time, number=calls, repeat=tries)) / calls


def cold_odds(text: str) -> None:
    expression.cache_clear()
    if not rules.odds(text).exact:
        sys.exit(f"The odds of {text} are only an estimate.")


def cold_icepool(task: Callable[[], object]) -> None:
    icepool.math.comb_row_cache.clear()
    vars(icepool.evaluator.sum_evaluator).pop("_cache", None)
    task()


def roll_seconds(text: str) -> tuple[float, float]:
    """Both read the total, as d20 adds up only when asked. They take turns, to share noise."""
    rounds = [
        (
            seconds(lambda: rules.roll(text).total, calls=2_000, tries=1),
            seconds(lambda: d20.roll(text).total, calls=300, tries=1),
        )
        for _ in range(20)
    ]
    return min(ours for ours, _ in rounds), min(theirs for _, theirs in rounds)


def roll_rows() -> Iterator[Row]:
    for text in ROLLS:
        ours, theirs = roll_seconds(text)
        yield Row(
            f"roll {text}",
            f"{ours * 1e6:.1f} µs",
            f"d20 {theirs * 1e6:.1f} µs, {theirs / ours:.1f}×",
            f"{ROLL_SPEED_UP}×",
            theirs / ours >= ROLL_SPEED_UP,
        )


def odds_rows() -> Iterator[Row]:
    for text, speed_up, in_icepool in ODDS:
        ours = seconds(partial(cold_odds, text))
        theirs = seconds(partial(cold_icepool, in_icepool), tries=2)
        yield Row(
            f"odds {text}",
            f"{ours * 1e3:.2f} ms",
            f"icepool {theirs * 1e3:.0f} ms, {theirs / ours:.1f}×",
            f"{speed_up}×",
            theirs / ours >= speed_up,
        )
    for text in LARGE_ODDS:
        yield timed_row(f"odds {text}", seconds(partial(cold_odds, text)), LARGE_ODDS_MS)


def chances_rows() -> Iterator[Row]:
    slowest, system, rank = max(
        (seconds(partial(rules.chances, system, {"rank": rank}), tries=3), system, rank)
        for system in shipped_system_ids()
        for rank in range(9)
    )
    yield timed_row(f"slowest chances: {system}, rank {rank}", slowest, CHANCES_MS)


def timed_row(task: str, taken: float, target_ms: int) -> Row:
    return Row(task, f"{taken * 1e3:.1f} ms", "", f"{target_ms} ms", taken * 1e3 <= target_ms)


def main() -> None:
    rows = [*roll_rows(), *odds_rows(), *chances_rows()]
    print("| Task | Muster | Beside it | Target | Met |\n|---|---|---|---|---|")
    for *cells, met in rows:
        print(f"| {' | '.join(cells)} | {'yes' if met else 'no'} |")


if __name__ == "__main__":
    main()
