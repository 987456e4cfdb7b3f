import stat
import subprocess
import sys
from pathlib import Path

import psutil
import psycopg
import pytest

from muster.data_folder import DataFolder
from muster.errors import SetupError
from muster.postgres import private_database
from tests.server import wait_until


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """A data folder that no other user can enter, with its cluster already made."""
    data = DataFolder(tmp_path_factory.mktemp("closed"))
    with private_database(data, durable=False):
        return data


def ask(url, question):
    with psycopg.connect(url) as connection:
        return connection.execute(question).fetchone()[0]


def answers(url):
    try:
        return ask(url, "SELECT true")
    except psycopg.OperationalError:
        return False


def test_it_is_durable_private_and_folds_the_case_of_any_alphabet(data):
    with private_database(data) as url:
        assert ask(url, "SHOW fsync") == "on"
        assert ask(url, "SHOW listen_addresses") == ""
        assert ask(url, "SELECT lower('ÉOWYN Ж')") == "éowyn ж"
        sockets = Path(ask(url, "SHOW unix_socket_directories"))
        assert stat.S_IMODE(sockets.stat().st_mode) == 0o700
    assert not sockets.exists()
    assert stat.S_IMODE(data.path.stat().st_mode) == 0o700


def test_the_last_command_to_leave_stops_it_whichever_started_it(data):
    first = private_database(data)
    first.__enter__()
    with private_database(data) as url:
        first.__exit__(None, None, None)
        assert answers(url)
    assert not answers(url)


def test_it_stops_when_a_command_fails(data):
    with pytest.raises(KeyboardInterrupt), private_database(data) as url:
        raise KeyboardInterrupt
    assert not answers(url)


def test_a_server_that_is_killed_comes_back_at_its_address_and_is_still_held(data, capsys):
    with private_database(data) as url:
        written = ask(url, "SELECT lo_create(0)")
        psutil.Process(int((data.path / "postgres/postmaster.pid").read_text().split()[0])).kill()
        wait_until(lambda: "running again" in capsys.readouterr().err)
        with private_database(data) as same:
            assert same == url
        assert ask(url, "SELECT oid FROM pg_largeobject_metadata") == written
    assert not answers(url)


def test_a_process_that_inherited_a_crashed_servers_id_is_left_alone(data):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        record = [bystander.pid, data.path / "postgres", 0, 5432, data.path]
        (data.path / "postgres/postmaster.pid").write_text("".join(f"{line}\n" for line in record))
        with private_database(data) as url:
            assert answers(url)
        assert bystander.poll() is None
        bystander.kill()


def test_a_copy_of_a_running_folder_gets_a_server_of_its_own(data, tmp_path):
    with private_database(data) as original:
        subprocess.run(["cp", "-R", data.path / "postgres", tmp_path], check=True)
        with private_database(DataFolder(tmp_path), durable=False) as copy:
            assert copy != original
            assert answers(copy)
        assert answers(original)


def test_a_folder_is_opened_only_by_the_version_that_made_it(tmp_path):
    (tmp_path / "postgres").mkdir()
    (tmp_path / "postgres/PG_VERSION").write_text("99\n")
    with pytest.raises(SetupError, match="no Postgres 99"), private_database(DataFolder(tmp_path)):
        pass


def test_a_damaged_cluster_is_reported_with_its_log(data):
    control = data.path / "postgres/global/pg_control"
    aside = control.rename(control.with_name("aside"))
    try:
        with pytest.raises(SetupError, match="pg_control"), private_database(data):
            pass
    finally:
        aside.rename(control)
