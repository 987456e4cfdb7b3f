"""Times the pictures of worlds, beside a fixed piece of plain Python.

    python -m benchmarks.pictures

Each world is drawn from nothing, as for a request of its own, and then fetched again from the
cache on disk. The figures are medians over the worlds, in processor time.
"""

import statistics
import sys
import tempfile
from functools import partial

from django.conf import settings

from benchmarks.characters import reference, seconds
from rules.rulesets import shipped_ruleset
from rules.worlds import Facts, WorldTables, roll_world
from worlds.surfaces import Surface

WORLDS = 40
PICTURES = ("map", "globe", "chart")
# About 200 ms, on a core that runs the reference in 1.3 ms.
MOST_REFERENCES = 150
LEAST_SAVING = 50


def fetch(picture: str, tables: WorldTables, facts: Facts, seed: int) -> None:
    getattr(Surface(tables, facts, str(seed)), picture)()


def main() -> None:
    tables = shipped_ruleset("starfarer").worlds
    assert tables
    worlds = [(roll_world(tables, seed).facts, seed) for seed in range(WORLDS)]
    print(f"{'':8}{'drawn':>10}{'references':>12}{'slowest':>10}{'cached':>10}{'saving':>9}")
    missed = []
    for picture in PICTURES:
        drawn, cached, units = [], [], []
        for facts, seed in worlds:
            task = partial(fetch, picture, tables, facts, seed)
            units.append(seconds(reference, 3))
            drawn.append(seconds(task))
            cached.append(seconds(task, 5))
        first, again, unit = (statistics.median(times) for times in (drawn, cached, units))
        print(
            f"{picture:8}{first * 1000:7.0f} ms{first / unit:12.0f}{max(drawn) * 1000:7.0f} ms"
            f"{again * 1000:7.2f} ms{first / again:8.0f}×"
        )
        if first / unit > MOST_REFERENCES or first / again < LEAST_SAVING:
            missed.append(picture)
    print(f"The reference took {unit * 1000:.2f} ms.")
    if missed:
        sys.exit(f"Too slow: {', '.join(missed)}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        on_disk = {"BACKEND": "django.core.cache.backends.filebased.FileBasedCache"}
        settings.configure(SECRET_KEY="any", CACHES={"default": on_disk | {"LOCATION": folder}})
        main()
