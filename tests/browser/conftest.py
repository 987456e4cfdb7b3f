import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import Devices
from tests.databases import copy_sample_uploads, migrated_database, sampled_database
from tests.server import SEEDED, running_server

expect.set_options(timeout=15_000)


def pytest_itemcollected(item):
    item.add_marker("browser")


@pytest.fixture(scope="module")
def chromium():
    """One a module, because the ORM of other tests cannot run while Playwright is open."""
    path = os.environ.get("MUSTER_CHROMIUM")
    if not path:
        stop = pytest.fail if os.environ.get("MUSTER_REQUIRE_BROWSER") else pytest.skip
        stop("There is no Chromium to drive.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def devices(chromium):
    devices = Devices(chromium)
    yield devices
    devices.close()
    assert devices.errors == []


@pytest.fixture(scope="module")
def database_url():
    with sampled_database() as url:
        yield url


@pytest.fixture
def empty_database_url():
    with migrated_database() as url:
        yield url


@pytest.fixture(scope="module")
def server(chromium, database_url, tmp_path_factory, request):
    """A real server with the sample campaign, shared by a module's tests."""
    workers = getattr(request.module, "WORKERS", 1)
    data = tmp_path_factory.mktemp("data")
    copy_sample_uploads(data)
    options = SEEDED if getattr(request.module, "HAS_SEEDED_DICE", False) else {}
    with running_server(
        "--demo", "--workers", workers, data=data, database_url=database_url, **options
    ) as server:
        yield server
        assert "Traceback" not in server.output
