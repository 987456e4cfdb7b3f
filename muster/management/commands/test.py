import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from django.core.management.base import BaseCommand

from muster import chromium
from muster.data_folder import DataFolder, cache_folder
from muster.errors import SetupError
from muster.interrupts import on_stop_signal
from muster.postgres import find_programs, private_database

_CHECKOUT = Path(__file__).resolve().parents[3]
# In the order collected, so that the slow browser tests come early and small files fill the end.
_IN_PARALLEL = ["-nauto", "--maxprocesses=4", "--dist=loadfile", "--no-loadscope-reorder"]
_MEANT_FOR_TESTS = {"MUSTER_POSTGRES_BIN", "MUSTER_REQUIRE_BROWSER"}


class Command(BaseCommand):
    help = "Runs the tests on a throwaway database. All arguments go to pytest."

    def run_from_argv(self, argv: list[str]) -> None:
        if not (_CHECKOUT / "tests" / "settings.py").exists():
            raise SetupError("The tests come with a checkout. There, run: python manage.py test")
        browser = chromium.find_or_install()
        # Named once, so that no server that a test starts has to download its own.
        os.environ["MUSTER_POSTGRES_BIN"] = str(find_programs(cache_folder()))
        with (
            tempfile.TemporaryDirectory(prefix="muster-test-") as folder,
            private_database(DataFolder(Path(folder)), durable=False) as url,
        ):
            variables = _without_users_settings() | {"DATABASE_URL": url, "MUSTER_DATA": folder}
            if browser:
                variables["MUSTER_CHROMIUM"] = browser
            status = _run_pytest(argv[2:] or _IN_PARALLEL, variables)
        if not browser:
            self.stderr.write(
                "The browser tests were skipped: Chromium could be neither found nor installed. "
                "Install it, or set MUSTER_CHROMIUM to its path."
            )
        sys.exit(status)


def _without_users_settings() -> dict[str, str]:
    return {
        name: value
        for name, value in os.environ.items()
        if name in _MEANT_FOR_TESTS or not name.startswith(("MUSTER_", "PG"))
    }


def _run_pytest(arguments: list[str], variables: dict[str, str]) -> int:
    command = [sys.executable, "-m", "pytest", *arguments]
    here = Path.cwd() if Path.cwd().is_relative_to(_CHECKOUT) else _CHECKOUT
    with subprocess.Popen(command, env=variables, cwd=here) as pytest:

        def let_pytest_finish(number: int, _frame: object) -> None:
            # A terminal has already sent Ctrl-C to pytest, and a second would cut its teardown.
            if number != signal.SIGINT or not sys.stdin.isatty():
                pytest.send_signal(signal.SIGINT)

        with on_stop_signal(let_pytest_finish):
            return pytest.wait()
