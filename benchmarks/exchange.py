"""Exports a usual campaign and a large one, imports each on another server, and exports it again.

    python -m benchmarks.exchange

Each step is the real command. Times are by the clock, less that of a command that does nothing.
Memory is the most that the command's process held, sampled 50 times a second.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.site import django_in, options_of, print_table, verdict
from muster.data_folder import DataFolder
from muster.postgres import private_database
from tests.zips import files_in

MOST_TIME, MOST_MEMORY = 12, 2
_SAMPLE_SECONDS = 0.02
_MANAGE = Path(__file__).parents[1] / "manage.py"
_ADD_OWNER = "from accounts.actions import create_account; create_account(name='gm', password=None)"


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes


def manage(*arguments: object, **variables: str) -> Run:
    command, started = [sys.executable, str(_MANAGE), *map(str, arguments)], time.perf_counter()
    with psutil.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE) as process:
        # The system's own record of the peak would include what this process held when it forked.
        most_bytes = 0
        while process.poll() is None:
            most_bytes = max(most_bytes, process.memory_info().rss)
            time.sleep(_SAMPLE_SECONDS)
        output, _ = process.communicate()
    if process.returncode:
        raise RuntimeError(f"{arguments[0]} failed.")
    return Run(time.perf_counter() - started, most_bytes / 1e6, output)


def round_trip(uid: str, folder: Path, other_server: dict[str, str]) -> dict[str, Run]:
    first, second = folder / "first.zip", folder / "second.zip"
    out = manage("export_campaign", uid, first)
    back = manage("import_file", first, "--owner", "gm", "--json", **other_server)
    manage("export_campaign", json.loads(back.output)["campaign"], second, **other_server)
    if files_in(first) != files_in(second):
        raise RuntimeError("The second export differs from the first.")
    print(f"{first.stat().st_size / 1e6:.1f} MB came back the same.", file=sys.stderr)
    return {"Export": out, "Import": back}


def main() -> None:
    options = options_of(__doc__.splitlines()[0]).parse_args()
    with (
        django_in(options.data),
        tempfile.TemporaryDirectory() as folder,
        private_database(DataFolder(Path(folder))) as url,
    ):
        from benchmarks.site.people import generated_table

        other_server = {"MUSTER_DATA": folder, "DATABASE_URL": url}
        manage("migrate", **other_server)
        manage("shell", "-c", _ADD_OWNER, **other_server)
        uids = [generated_table(size)[0].campaign.uid for size in ("usual", "large")]
        idle = min(manage("export_campaign", "--help").seconds for _ in range(3))
        usual, large = (round_trip(uid, Path(folder), other_server) for uid in uids)

    rows: list[list[object]] = []
    for step in usual:
        runs = usual[step], large[step]
        growth = (runs[1].seconds - idle) / (runs[0].seconds - idle)
        swelling = runs[1].megabytes / runs[0].megabytes
        figures = [f"{run.seconds - idle:.1f} s, {run.megabytes:.0f} MB" for run in runs]
        is_met = growth <= MOST_TIME and swelling <= MOST_MEMORY
        rows.append([step, *figures, f"{growth:.1f}×", f"{swelling:.2f}×", verdict(is_met)])
    print_table(["Step", "Usual", "Large", "Time", "Memory", "Met"], *rows)


if __name__ == "__main__":
    main()
