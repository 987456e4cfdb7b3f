"""Real servers and databases for tests."""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

CHECKOUT = Path(__file__).resolve().parent.parent
_MANAGE = [sys.executable, str(CHECKOUT / "manage.py")]
SEEDED = {"program": [sys.executable, "-m", "tests.browser.seeded"], "PYTHONPATH": str(CHECKOUT)}
_PATIENCE_SECONDS = 120


def manage(*command, data, database_url=None, **variables):
    """Run a manage.py command to its end, and return its CompletedProcess, in text."""
    return subprocess.run(
        [*_MANAGE, *map(str, command)],
        env=_environment(data, database_url, variables),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=_PATIENCE_SECONDS,
    )


def wait_until(condition):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Still waiting after {_PATIENCE_SECONDS} seconds"
        time.sleep(0.05)
    return result


class Server:
    def __init__(self, process, log, data, database_url):
        self.process = process
        self._log = log
        self._data = data
        self._database_url = database_url

    @property
    def output(self):
        """All that the server has printed so far, on both streams."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def url(self):
        return re.search(r"Muster is running at (\S+)", self.output)[1]

    @property
    def port(self):
        return urlsplit(self.url).port

    def run(self, *command):
        """Run another manage.py command on the same data. It must succeed."""
        result = manage(*command, data=self._data, database_url=self._database_url)
        assert result.returncode == 0, result.stderr
        return result


@contextmanager
def running_server(
    *args, data, database_url=None, port=None, program=_MANAGE, is_quiet=False, **variables
):
    """Start `manage.py serve` and yield it once it answers. Keywords set environment variables."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "output")
        with log.open("ab") as output:
            process = subprocess.Popen(
                [*program, "serve", "--port", str(port or 0), *map(str, args)],
                env=_environment(data, database_url, variables),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        server = Server(process, log, data, database_url)
        try:
            wait_until(lambda: "Press Ctrl-C" in server.output or process.poll() is not None)
            assert process.poll() is None, f"The server did not start:\n{server.output}"
            yield server
        finally:
            _stop(process)
            if not is_quiet:
                print(server.output)  # pytest shows it if the test failed.


def _environment(data, database_url, variables):
    ours = {"MUSTER_DATA": str(data), "DATABASE_URL": database_url or "", "PYTHONUTF8": "1"}
    return os.environ | ours | variables


def _stop(process):
    process.terminate()
    try:
        process.wait(_PATIENCE_SECONDS)
    finally:
        process.kill()
