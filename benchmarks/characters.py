"""Times the `character` command for every shipped ruleset, beside a fixed piece of plain Python.

    python -m benchmarks.characters

Each figure is the best of several tries, in processor time. Every try rolls new seeds.
"""

import gc
import time
import timeit
from collections.abc import Callable
from functools import partial
from io import StringIO
from itertools import count

from rules.management.commands.character import Command
from rules.rulesets import Ruleset, shipped_ruleset, shipped_ruleset_ids

CHARACTERS = 100
TRIES = 7
TARGETS = {"starfarer": 200}


def reference() -> None:
    """Never change this: it is what makes figures from different machines comparable."""
    tally: dict[str, int] = {}
    for number in range(5000):
        key = f"key.{number % 97}"
        tally[key] = max(tally.get(key, 0), number)


def seconds(task: Callable[[], object], calls: int = 1) -> float:
    return timeit.Timer(task, "gc.enable()", time.process_time, {"gc": gc}).timeit(calls) / calls


def row(id: str) -> list[str]:
    from_yaml = seconds(partial(shipped_ruleset, id))
    from_document = seconds(partial(Ruleset.from_document, shipped_ruleset(id).to_document()))
    seeds = count(step=CHARACTERS)

    def roll() -> None:
        Command(stdout=StringIO()).handle(
            ruleset=id, seed=next(seeds), count=CHARACTERS, method=None, json=False
        )

    tries = [(seconds(roll) / CHARACTERS, seconds(reference, 50)) for _ in range(TRIES)]
    character, yardstick = map(min, zip(*tries, strict=True))
    target = TARGETS.get(id)
    return [
        id,
        f"{1 / character:,.0f}",
        f"{character / yardstick:.2f}× {yardstick * 1e3:.2f} ms",
        f"{target}: {'met' if 1 / character >= target else 'missed'}" if target else "",
        f"{from_yaml * 1e3:.0f} ms",
        f"{from_document * 1e3:.0f} ms",
    ]


def main() -> None:
    print("| Ruleset | A second | One, in references | Target | Load YAML | Load stored |")
    print("|---|---|---|---|---|---|")
    for id in shipped_ruleset_ids():
        print(f"| {' | '.join(row(id))} |")


if __name__ == "__main__":
    main()
