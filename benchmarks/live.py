"""Times a roll's way to another player's screen, at one table and then at two hundred.

    python -m benchmarks.live

Every time runs from the sending of the roll. At one table it ends when Chromium has put the line
on another player's page. In the crowd it ends when a bare socket has the line. The floor is that
of `benchmarks.pages`. The browser and the crowd share the machine with the server.
"""

from __future__ import annotations

import asyncio
import json
import random
import re
import resource
import statistics
import sys
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from django.db import connection
from django.urls import reverse
from websockets.asyncio.client import connect
from websockets.sync.client import connect as connect_blocking

from benchmarks.site import Server, django_in, options_of, print_table, running_server, verdict

if TYPE_CHECKING:
    from benchmarks.site.people import Person

ROLLS = 100
MOST_MILLISECONDS = 150
WORKERS, ROLLS_A_SECOND = 2, 10
MOST_MEGABYTES = 150
_PLAYERS = ["Ana", "Ben", "Chloe", "Dev", "Edda"]
_CROWD = "Crowd"
_OPENED_AT_ONCE = 20
_SECONDS_TO_DRAIN = 30
_LINE = re.compile(r'id="event-(\w+)".*?mark(\d+)', re.DOTALL)
_WATCH_THE_FEED = """() => new MutationObserver(() => window.report(Date.now()))
    .observe(document.getElementById("feed"), { childList: true })"""
_NEXT_LINE = "() => { window.shown = new Promise((resolve) => { window.report = resolve; }); }"


def url_of(person: Person, name: str) -> str:
    return reverse(name, args=[person.member.campaign.uid])


def roll(server: Server, person: Person, mark: int) -> None:
    with closing(server.connect()) as link:
        form = {"expression": f"2d6+1 # mark{mark}"}
        person.ask(link, url_of(person, "dice"), form, {"HX-Request": "true"})


def socket_of(server: Server, person: Person, after: str) -> dict[str, Any]:
    return {
        "uri": f"ws://127.0.0.1:{server.port}{url_of(person, 'home')}_/live?after={after}",
        "origin": server.url,
        "additional_headers": {"Cookie": person.headers["Cookie"]},
        "proxy": None,
        "open_timeout": 60,
        "ping_interval": None,
        "max_queue": None,
    }


def median_and_95th(seconds: list[float]) -> tuple[float, float]:
    return statistics.median(seconds) * 1000, statistics.quantiles(seconds, n=20)[-1] * 1000


def one_table(server: Server) -> None:
    from benchmarks.site.people import Person, chromium, generated_table
    from campaigns.views.base import log_cursor

    watcher, roller, *others = map(Person, reversed(generated_table("usual")))
    sockets = [socket_of(server, each, log_cursor(each.member)) for each in (roller, *others)]
    floors, delays = [], []
    with chromium() as browser, ExitStack() as stack:
        tab = watcher.tab_in(browser, server)
        tab.goto(url_of(watcher, "table"))
        tab.wait_for_selector("body[data-connected]")
        tab.evaluate(_WATCH_THE_FEED)
        for socket in sockets:
            stack.enter_context(connect_blocking(**socket)).recv()
        link = stack.enter_context(closing(server.connect()))
        for mark in range(ROLLS):
            tab.evaluate(_NEXT_LINE)
            started = time.time()
            roller.ask(link, f"/floor/{roller.member.campaign.uid}")
            floors.append(time.time() - started)
            started = time.time()
            roll(server, roller, mark)
            delays.append(tab.evaluate("() => window.shown") / 1000 - started)
            tab.wait_for_timeout(300)
    floor, (median, slow) = statistics.median(floors) * 1000, median_and_95th(delays)
    print_table(
        ["One table of 7", "Time", "Floors", "Target", "Met"],
        ["Median", f"{median:.0f} ms", f"{median / floor:.1f}", "", ""],
        [
            *("95th percentile", f"{slow:.0f} ms", f"{slow / floor:.1f}"),
            *(f"{MOST_MILLISECONDS} ms", verdict(slow <= MOST_MILLISECONDS)),
        ],
    )


@dataclass
class Seat:
    """`lines` are the event's uid, the roll's mark, and when it came."""

    person: Person
    after: str
    lines: list[tuple[str, int, float]] = field(default_factory=list)

    async def listen(self, server: Server, opened: asyncio.Event) -> None:
        async with connect(**socket_of(server, self.person, self.after)) as socket:
            async for message in socket:
                opened.set()
                for line in json.loads(message).get("lines", []):
                    [(uid, mark)] = _LINE.findall(line)
                    self.lines.append((uid, int(mark), time.monotonic()))


def seat_the_crowd(count: int) -> list[list[Seat]]:
    from benchmarks.site.people import Person, table_of
    from campaigns.models import Campaign
    from campaigns.views.base import log_cursor
    from exchange.casts import gather

    campaigns = Campaign.objects.filter(name=_CROWD).order_by("pk")
    if missing := range(campaigns.count(), count):
        print(f"Generating {len(missing)} tables…", file=sys.stderr)
        for number in missing:
            gather(_CROWD, "starfarer", f"crowd{number}", _PLAYERS)
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")
    return [
        [Seat(Person(member), log_cursor(member)) for member in table_of(campaign)]
        for campaign in campaigns[:count]
    ]


@dataclass
class Peaks:
    """The most that any worker held, and the connections of them all."""

    megabytes: float = 0
    threads: int = 0
    connections: int = 0

    def note(self, server: Server) -> None:
        for worker in server.workers:
            self.megabytes = max(self.megabytes, worker.memory_info().rss / 1e6)
            self.threads = max(self.threads, worker.num_threads())
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
                "AND application_name <> current_setting('application_name')"
            )
            self.connections = max(self.connections, cursor.fetchone()[0])
        connection.close()


async def play(
    server: Server, tables: list[list[Seat]], seconds: int, peaks: Peaks
) -> tuple[list[float], float]:
    """When each roll was sent, and how many cores the workers used meanwhile."""
    seats = [seat for table in tables for seat in table]
    async with asyncio.TaskGroup() as tasks:
        listening = []
        for start in range(0, len(seats), _OPENED_AT_ONCE):
            batch = [(seat, asyncio.Event()) for seat in seats[start : start + _OPENED_AT_ONCE]]
            listening += [tasks.create_task(seat.listen(server, bell)) for seat, bell in batch]
            await asyncio.gather(*(bell.wait() for _, bell in batch))

        chance, sent = random.Random(0), []
        started, used = time.monotonic(), processor_seconds(server)
        for mark in range(seconds * ROLLS_A_SECOND):
            await asyncio.sleep(started + mark / ROLLS_A_SECOND - time.monotonic())
            # Three in a row fall on one table, so that their order is put to the test.
            if mark % 3 == 0:
                table = chance.choice(tables)
            sent.append(time.monotonic())
            tasks.create_task(asyncio.to_thread(roll, server, chance.choice(table).person, mark))
            if mark % ROLLS_A_SECOND == 0:
                tasks.create_task(asyncio.to_thread(peaks.note, server))
        cores = (processor_seconds(server) - used) / (time.monotonic() - started)

        deadline = time.monotonic() + _SECONDS_TO_DRAIN
        expected = len(sent) * len(tables[0])
        while sum(len(seat.lines) for seat in seats) < expected and time.monotonic() < deadline:
            await asyncio.sleep(0.1)
        for task in listening:
            task.cancel()
    return sent, cores


def processor_seconds(server: Server) -> float:
    return sum(sum(worker.cpu_times()[:2]) for worker in server.workers)


def faults_at(table: list[Seat]) -> tuple[int, int]:
    """How many lines never came, and how many people had theirs twice or in another order."""
    from campaigns.models import Event

    log = Event.objects.filter(campaign=table[0].person.member.campaign).order_by("number")
    since = max(log.get(uid=seat.after).number for seat in table)
    rolled = list(log.filter(number__gt=since).values_list("uid", flat=True))
    heard = [[uid for uid, _, _ in seat.lines] for seat in table]
    return (
        sum(len(set(rolled) - set(uids)) for uids in heard),
        sum(uids != [uid for uid in rolled if uid in uids] for uids in heard),
    )


def crowd(server: Server, tables: list[list[Seat]], seconds: int) -> None:
    peaks = Peaks()
    sent, cores = asyncio.run(play(server, tables, seconds, peaks))
    lost, disordered = map(sum, zip(*map(faults_at, tables), strict=True))
    seats = [seat for table in tables for seat in table]
    delays = [came - sent[mark] for seat in seats for _, mark, came in seat.lines]
    # Anything held for each listener would come to hundreds.
    few = len(seats) // 20
    print_table(
        [f"{len(tables)} tables of {len(tables[0])}", "Measured", "Target", "Met"],
        ["Rolls, and lines delivered", f"{len(sent):,}, {len(delays):,}", "", ""],
        ["Lines lost", lost, 0, verdict(not lost)],
        ["People with lines out of order", disordered, 0, verdict(not disordered)],
        [
            "Delay: median, 95th percentile",
            "{:.0f} ms, {:.0f} ms".format(*median_and_95th(delays)),
            "",
            "",
        ],
        [
            *("Memory of a worker", f"{peaks.megabytes:.0f} MB", f"{MOST_MEGABYTES} MB"),
            verdict(peaks.megabytes <= MOST_MEGABYTES),
        ],
        ["Threads of a worker", peaks.threads, "None a listener", verdict(peaks.threads < few)],
        [
            "Database connections",
            peaks.connections,
            "None a listener",
            verdict(peaks.connections < few),
        ],
        [f"Cores used by the {WORKERS} workers", f"{cores:.2f}", "", ""],
    )


def main() -> None:
    parser = options_of(__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60, help="for which the crowd rolls")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with django_in(options.data):
        with running_server(workers=1) as server:
            one_table(server)
        tables = seat_the_crowd(options.tables)
        with running_server(WORKERS) as server:
            crowd(server, tables, options.seconds)


if __name__ == "__main__":
    main()
