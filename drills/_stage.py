"""What the drills share: a real server, real browsers, and people who keep playing."""

import http.client
import os
import secrets
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, urlencode, urlsplit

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


class Client:
    """Sends what a page's forms would, as the person who is signed in on that page."""

    def __init__(self, page):
        self._home = urlsplit(page.url)
        self._cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
        self._led_to = None

    def get(self, path, *, is_htmx=True):
        return self._ask("GET", path, None, {"HX-Request": str(is_htmx).lower()})

    def create(self, path, fields, files=None):
        """The address that the form leads on to."""
        status, text = self.post(path, fields, files)
        assert status == 200, text
        return self._led_to

    def post(self, path, fields, files=None):
        """The status and the text. The status is 0 if no answer came."""
        if not files:
            body, kind = urlencode(fields).encode(), "application/x-www-form-urlencoded"
        else:
            boundary = secrets.token_hex()
            parts = [(f'"{name}"', value.encode()) for name, value in fields.items()]
            parts += [
                (f'"{name}"; filename="{file}"', data) for name, (file, data) in files.items()
            ]
            opening = f"--{boundary}\r\nContent-Disposition: form-data; name="
            body = b"".join(
                f"{opening}{name}\r\n\r\n".encode() + data + b"\r\n" for name, data in parts
            )
            body += f"--{boundary}--\r\n".encode()
            kind = f"multipart/form-data; boundary={boundary}"
        token = self._cookies["muster_csrf"]
        return self._ask("POST", path, body, {"Content-Type": kind, "X-CSRFToken": token})

    def _ask(self, method, path, body, headers):
        cookies = "; ".join(f"{name}={value}" for name, value in self._cookies.items())
        path = path if path.startswith("/") else self._home.path + path
        connection = http.client.HTTPConnection(self._home.netloc, timeout=90)
        try:
            connection.request(
                method, path, body, {"Cookie": cookies, "HX-Request": "true"} | headers
            )
            response = connection.getresponse()
            self._led_to = response.getheader("HX-Redirect")
            return response.status, response.read().decode(errors="replace")
        except (OSError, http.client.HTTPException) as error:
            return 0, str(error)
        finally:
            connection.close()
