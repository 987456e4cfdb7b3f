"""A real server on loopback, with data of its own, for the benchmarks that need one."""

import argparse
import http.client
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
from django.core.management import call_command

from muster import database, startup
from muster.data_folder import DataFolder


def options_of(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--data",
        type=Path,
        default=Path(tempfile.gettempdir(), "muster-benchmarks"),
        help="where generated campaigns are kept for the next run (default: %(default)s)",
    )
    return parser


@contextmanager
def django_in(folder: Path) -> Iterator[None]:
    """On a private database in that folder, so that nobody's real campaigns are touched."""
    os.environ.update(
        MUSTER_DATA=str(folder), DATABASE_URL="", MUSTER_MAX_WRITES_PER_SECOND="10000"
    )
    with startup.django_with_database(DataFolder.open()):
        database.migrate(backs_up=False)
        call_command("collectstatic", interactive=False, verbosity=0)
        yield


@dataclass(frozen=True)
class Server:
    port: int
    workers: list[psutil.Process]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def connect(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)


@contextmanager
def running_server(workers: int) -> Iterator[Server]:
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": f"{__name__}.settings"}
    command = [sys.executable, "-m", __name__, str(workers)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            port, children = int(process.stdout.readline()), psutil.Process(process.pid).children()
            yield Server(port, [each for each in children if "spawn_main" in str(each.cmdline())])
        finally:
            process.terminate()


def print_table(*rows: list[object]) -> None:
    """As Markdown. The first row is the heading."""
    heading, *body = (f"| {' | '.join(map(str, row))} |" for row in rows)
    print(heading, "|---" * len(rows[0]) + "|", *body, "", sep="\n", flush=True)


def verdict(is_met: bool) -> str:
    return "yes" if is_met else "no"
