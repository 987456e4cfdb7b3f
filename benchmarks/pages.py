"""Times the pages of play beside the floor, in a usual campaign and a large one, and weighs them.

    python -m benchmarks.pages

The floor is a signed-in view with one query and a tiny template, behind the same server and
middleware. Times are medians by the clock. Each round asks for the floor before every other
request, so a busy spell on the machine falls on them all alike.
"""

from __future__ import annotations

import statistics
import time
from collections import defaultdict
from typing import TYPE_CHECKING

from benchmarks.site import Server, django_in, options_of, print_table, running_server, verdict

if TYPE_CHECKING:
    from benchmarks.site.errands import Errand

WARM_UP_ROUNDS = 3
MOST_FLOORS = defaultdict(lambda: 3, {"GM screen": 5})
MOST_GROWTH = 1.3
MOST_KILOBYTES = 250
WEIGHED = ("Sheet", "Entry", "GM screen")
# Whatever crossed the network, as [is a static file, bytes with headers].
_TRANSFERS = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .map((each) => [each.name.includes("/static/"), each.transferSize])"""


def time_pages(server: Server, sizes: list[dict[str, Errand]], rounds: int) -> None:
    from benchmarks.site.people import Person

    people = {each.member: Person(each.member) for errands in sizes for each in errands.values()}
    connection = server.connect()

    def timed(errand: Errand, *request: object) -> float:
        started = time.perf_counter()
        people[errand.member].ask(connection, *request)
        return (time.perf_counter() - started) * 1000

    floors, times = [], defaultdict(list)
    for number in range(-WARM_UP_ROUNDS, rounds):
        for name in sizes[0]:
            for size, errands in enumerate(sizes):
                errand = errands[name]
                floor = timed(errand, f"/floor/{errand.member.campaign.uid}")
                taken = timed(errand, errand.path, errand.form, errand.headers)
                errand.undo()
                if number >= 0:
                    floors.append(floor)
                    times[name, size].append(taken)

    floor = statistics.median(floors)
    rows: list[list[object]] = [["The floor", f"{floor:.1f} ms", "1", *[""] * 6]]
    for name in sizes[0]:
        usual, large = (statistics.median(times[name, size]) for size in (0, 1))
        queries = [errands[name].count_queries() for errands in sizes]
        rows.append(
            [
                *(name, f"{usual:.1f} ms", f"{usual / floor:.1f}", MOST_FLOORS[name]),
                verdict(usual <= MOST_FLOORS[name] * floor),
                *(f"{large:.1f} ms", f"{large / usual:.2f}×", "{}, {}".format(*queries)),
                verdict(large <= MOST_GROWTH * usual and queries[0] == queries[1]),
            ]
        )
    speed = ["Request", "Usual", "Floors", "Target", "Met"]
    print_table([*speed, "Large", "Against usual", "Queries in each", "Met"], *rows)


def weigh_pages(server: Server, errands: dict[str, Errand]) -> None:
    from benchmarks.site.people import Person, chromium

    people = {name: Person(errands[name].member) for name in WEIGHED}
    rows: list[list[object]] = []
    with chromium() as browser:
        for name, person in people.items():
            tab, loads = person.tab_in(browser, server), []
            for _ in range(2):
                tab.goto("about:blank")
                tab.goto(errands[name].path, wait_until="networkidle")
                loads.append(tab.evaluate(_TRANSFERS))
            first, later = (sum(size for _, size in load) / 1000 for load in loads)
            refetched = sum(is_static and size > 0 for is_static, size in loads[1])
            is_met = first < MOST_KILOBYTES and not refetched
            rows.append([name, f"{first:.0f} KB", f"{later:.0f} KB", refetched, verdict(is_met)])
    print_table(["Page", "First load", "Later loads", "Files fetched again", "Met"], *rows)


def main() -> None:
    parser = options_of(__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=40)
    options = parser.parse_args()
    with django_in(options.data):
        # Models can be imported only once Django has its database.
        from benchmarks.site.errands import errands_at
        from benchmarks.site.people import generated_table

        with (
            errands_at(generated_table("usual")) as usual,
            errands_at(generated_table("large")) as large,
            running_server(workers=1) as server,
        ):
            time_pages(server, [usual, large], options.rounds)
            weigh_pages(server, usual)


if __name__ == "__main__":
    main()
