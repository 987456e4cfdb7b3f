"""What the drills share: a real server and real browsers."""

import os
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import psutil
from playwright.sync_api import expect, sync_playwright

from muster import chromium
from tests.browser.people import Devices
from tests.server import running_server

expect.set_options(timeout=60_000)


def say(text):
    print(text, flush=True)


@contextmanager
def timed(what):
    start = time.monotonic()
    yield
    say(f"{what}: {time.monotonic() - start:.1f} s")


@contextmanager
def scratch():
    """A data folder of the drill's own. None of the user's settings reaches what runs there."""
    for name in [*os.environ]:
        if name.startswith("MUSTER_") and name not in ("MUSTER_POSTGRES_BIN", "MUSTER_CHROMIUM"):
            del os.environ[name]
    with tempfile.TemporaryDirectory(prefix="muster-drill-") as folder:
        yield Path(folder)


@contextmanager
def serving(*arguments, data, **how):
    """Its output is shown only if the drill fails."""
    with running_server(*arguments, data=data, is_quiet=True, **how) as server:
        try:
            yield server
        except BaseException:
            say(server.output[-6000:])
            raise


@contextmanager
def browsers():
    path = chromium.find_or_install()
    assert path, "There is no Chromium to drive."
    with sync_playwright() as playwright:
        devices = Devices(playwright.chromium.launch(executable_path=path))
        devices.excuse("WebSocket|net::ERR_|status of (404|50[234])|htmx:|Error Code 50[234]")
        yield devices
        assert devices.errors == [], devices.errors


def postmaster(data):
    """The private Postgres of this data folder."""
    return psutil.Process(int(_postmaster_record(data)[0]))


def private_url(data):
    _, _, _, port, sockets, *_ = _postmaster_record(data)
    return f"postgresql://muster@{quote(sockets, safe='')}:{port}/muster"


def _postmaster_record(data):
    return (data / "postgres/postmaster.pid").read_text().splitlines()
