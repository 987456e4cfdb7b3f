import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest

from tests.databases import sampled_database
from tests.server import CHECKOUT, manage, running_server, wait_until


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """One folder for all these tests, so that its database is made and migrated only once."""
    return tmp_path_factory.mktemp("serve") / "Mes données"


def status_of(url, **headers):
    try:
        with build_opener(ProxyHandler({})).open(Request(url, headers=headers)) as response:
            return response.status
    except HTTPError as error:
        return error.code


def web_processes(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def postgres_processes(data):
    postmaster = psutil.Process(int((data / "postgres/postmaster.pid").read_text().split()[0]))
    return [postmaster, *postmaster.children()]


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def wait_until_gone(processes):
    wait_until(lambda: not any(map(is_alive, processes)))


def assert_refused(result, message):
    assert result.returncode != 0
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_it_serves_until_ctrl_c_and_then_stops_all_that_it_started(data):
    with running_server("--workers", 2, data=data) as server:
        assert status_of(f"{server.url}/healthz") == 200
        assert status_of(f"{server.url}/healthz", Host="elsewhere.example") == 400
        first_account_link = re.search(r"one-use link:\s+(\S+)", server.output)[1]
        assert status_of(first_account_link) == 200
        assert (data / "address").read_text() == server.url

        assert_refused(manage("serve", "--port", 0, data=data), f"{data}, at {server.url}")
        assert_refused(manage("restore", "backup.zip", data=data), "already running")
        server.run("backup", data / "backup.zip")
        assert status_of(f"{server.url}/healthz") == 200

        started = web_processes(server) + postgres_processes(data)
        before = server.output
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait() == 0
        wait_until_gone(started)
        assert server.output == before


def test_a_start_after_serve_was_killed_takes_over_its_port_and_database(data):
    with running_server("--workers", 2, data=data) as killed:
        port, workers, postgres = killed.port, web_processes(killed), postgres_processes(data)
        killed.process.kill()
    with running_server(data=data, port=port) as server:
        assert status_of(f"{server.url}/healthz") == 200
        wait_until_gone(workers)
        assert postgres_processes(data)[0] == postgres[0]
    assert server.process.returncode == 0
    wait_until_gone(postgres)


def test_a_start_after_everything_was_killed_recovers(data):
    with running_server(data=data) as killed:
        port, secret_key = killed.port, (data / "secret-key").read_text()
        for process in [killed.process, *web_processes(killed), *postgres_processes(data)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
    with running_server(data=data, port=port) as server:
        assert status_of(f"{server.url}/healthz") == 200
    assert (data / "secret-key").read_text() == secret_key


def test_it_uses_the_users_database_and_public_address(tmp_path):
    public = "http://muster.example"
    with (
        sampled_database() as url,
        running_server("--demo", data=tmp_path, database_url=url, MUSTER_URL=public) as server,
    ):
        assert not (tmp_path / "postgres").exists()
        sample_paths = re.findall(rf"\): {public}(\S+)", server.output)
        assert len(sample_paths) > 1
        assert status_of(server.url + sample_paths[0], Host="muster.example") == 200


def test_a_busy_port_is_refused_before_a_database_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = manage("serve", "--port", port, data=tmp_path)
    assert_refused(result, f"Port {port} is already in use")
    assert not (tmp_path / "postgres").exists()


def test_an_unreachable_database_is_explained_without_its_password(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgres://gm:swordfish@127.0.0.1:{deaf.getsockname()[1]}/muster"
        result = manage("serve", "--port", 0, data=tmp_path, database_url=url)
    assert_refused(result, "cannot reach its database")
    assert "swordfish" not in result.stderr


@pytest.mark.parametrize("option", [("--port", 70000), ("--workers", 0)])
def test_an_impossible_number_is_refused(tmp_path, option):
    assert_refused(manage("serve", *option, data=tmp_path), "must be a whole number from")


def test_a_worker_starts_without_the_packages_for_pictures(tmp_path):
    script = "import sys, muster.asgi; print({'ninja', 'numpy', 'PIL'} & sys.modules.keys())"
    variables = os.environ | {"MUSTER_DATA": str(tmp_path)}
    command = [sys.executable, "-c", script]
    assert subprocess.check_output(command, env=variables, cwd=CHECKOUT).strip() == b"{'ninja'}"
