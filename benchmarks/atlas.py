"""Times rolling and saving a cluster of 100 systems, beside the least that this could take.

    python -m benchmarks.atlas

The floor rolls as many bare worlds and inserts them into a table with no index. Times are by the
clock, the best of several tries. It uses the usual database, and rolls back all that it writes.
"""

import json
import sys
import time
from collections.abc import Callable
from typing import TypeVar

from django.db import connection, transaction

from muster import database, startup
from muster.data_folder import DataFolder
from rules.worlds import WorldTables, roll_cluster, roll_world

SYSTEMS = 100
TRIES = 5
# About 2 s, on a machine whose floor is 100 ms.
MOST_FLOORS = 20

_Result = TypeVar("_Result")


def timed(task: Callable[..., _Result], *args: object, **kwargs: object) -> tuple[float, _Result]:
    started = time.perf_counter()
    result = task(*args, **kwargs)
    connection.check_constraints()  # As a commit would.
    return time.perf_counter() - started, result


def floor(tables: WorldTables, worlds: int) -> None:
    rolled = (roll_world(tables, seed) for seed in range(worlds))
    with connection.cursor() as cursor:
        cursor.execute("CREATE TEMPORARY TABLE bare (name text, facts jsonb)")
        rows = [(world.name, json.dumps(world.facts)) for world in rolled]
        cursor.executemany("INSERT INTO bare VALUES (%s, %s)", rows)


def one_try(seed: int) -> dict[str, float]:
    # Models can be imported only once Django has its database.
    from exchange.casts import gather
    from exchange.settings.space import furnish
    from worlds.actions.clusters import keep_cluster
    from worlds.projections import tables_for

    with transaction.atomic():
        gm, _ = gather("Benchmark", "starfarer", "benchmark", [])
        tables = tables_for(gm.campaign)
        rolling, rolled = timed(roll_cluster, tables, seed, SYSTEMS)
        saving, _ = timed(keep_cluster, actor=gm, rolled=rolled)
        worlds = sum(len(system.worlds) for system in rolled.systems.values())
        other, _ = gather("Benchmark", "starfarer", "benchmark", [])
        times = {
            "floor": timed(floor, tables, worlds)[0],
            "rolled": rolling,
            "saved, under the lock": saving,
            "rolled and saved": rolling + saving,
            "the space setting": timed(furnish, other)[0],
        }
        transaction.set_rollback(True)
    return times


def main() -> None:
    with startup.django_with_database(DataFolder.open()):
        database.migrate()
        tries = [one_try(seed) for seed in range(TRIES)]
    best = {name: min(times[name] for times in tries) for name in tries[0]}
    for name, seconds in best.items():
        print(f"{name:24}{seconds * 1e3:7.0f} ms{seconds / best['floor']:7.1f} floors")
    if best["rolled and saved"] > MOST_FLOORS * best["floor"]:
        sys.exit(f"Missed: a cluster should take {MOST_FLOORS} floors at most.")


if __name__ == "__main__":
    main()
