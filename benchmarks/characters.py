"""Times the `character` command for every shipped ruleset, beside a fixed piece of plain Python.

    python -m benchmarks.characters

The figures for one core are the best of several tries, in processor time, each with new seeds.
The whole command is timed once by the clock, with its start-up, on all the cores.
"""

import gc
import subprocess
import sys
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
WHOLE_RUN = 3000
TARGETS = {"starfarer": 200}


def reference() -> None:
    """Never change this: it is what makes figures from different machines comparable."""
    tally: dict[str, int] = {}
    for number in range(5000):
        key = f"key.{number % 97}"
        tally[key] = max(tally.get(key, 0), number)


def seconds(task: Callable[[], object], calls: int = 1) -> float:
    return timeit.Timer(task, "gc.enable()", time.process_time, {"gc": gc}).timeit(calls) / calls


def whole_command(id: str) -> float:
    """Characters a second."""
    command = [sys.executable, "manage.py", "character", id, "--json", f"--count={WHOLE_RUN}"]
    started = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return WHOLE_RUN / (time.perf_counter() - started)


def row(id: str) -> list[str]:
    from_yaml = seconds(partial(shipped_ruleset, id))
    from_document = seconds(partial(Ruleset.from_document, shipped_ruleset(id).to_document()))
    seeds = count(step=CHARACTERS)

    def roll() -> None:
        Command(stdout=StringIO()).handle(
            ruleset=id, seed=next(seeds), count=CHARACTERS, method=None, json=False, jobs=1
        )

    tries = [(seconds(roll) / CHARACTERS, seconds(reference, 50)) for _ in range(TRIES)]
    character, yardstick = map(min, zip(*tries, strict=True))
    target, rate = TARGETS.get(id), whole_command(id)
    return [
        id,
        f"{1 / character:,.0f}",
        f"{character / yardstick:.2f}× {yardstick * 1e3:.2f} ms",
        f"{rate:,.0f}",
        f"{target}: {'met' if rate >= target else 'missed'}" if target else "",
        f"{from_yaml * 1e3:.0f} ms",
        f"{from_document * 1e3:.0f} ms",
    ]


def main() -> None:
    print("| Ruleset | One core | In references | Command | Target | Load YAML | Load stored |")
    print("|---|---|---|---|---|---|---|")
    for id in shipped_ruleset_ids():
        print(f"| {' | '.join(row(id))} |")


if __name__ == "__main__":
    main()
