import os
import stat

import psycopg
import pytest

from tests.databases import migrated_database
from tests.server import manage


@pytest.mark.parametrize(
    ("command", "expected"),
    [(["roll", "2d6", "--dice", "3,5"], "8"), (["help"], "serve"), (["migrate", "-h"], "--plan")],
)
def test_a_command_that_needs_no_database_leaves_no_data_folder(tmp_path, command, expected):
    result = manage(*command, data=tmp_path / "data")
    assert result.returncode == 0
    assert expected in result.stdout
    assert not (tmp_path / "data").exists()


def test_a_mistyped_command_gets_a_suggestion_and_starts_nothing(tmp_path):
    result = manage("sreve", data=tmp_path / "data")
    assert result.returncode == 1
    assert "Did you mean serve?" in result.stderr
    assert not (tmp_path / "data").exists()


def test_any_command_first_brings_the_database_up_to_date(tmp_path):
    count = "print(Session.objects.count())"
    with migrated_database() as url:
        with psycopg.connect(url) as database:
            database.execute("DROP TABLE django_session")
            database.execute("DELETE FROM django_migrations WHERE app = 'sessions'")
        result = manage("shell", "-v0", "-c", count, data=tmp_path, database_url=url)
    assert result.stdout == "0\n", result.stderr
    assert stat.S_IMODE((tmp_path / "secret-key").stat().st_mode) == 0o600


def test_a_data_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    result = manage("migrate", data=tmp_path / "file/data")
    assert result.returncode == 1
    assert result.stderr.startswith("Muster cannot keep its data in")


def test_the_deployment_checks_are_clean_behind_https(tmp_path):
    result = manage(
        *("check", "--deploy", "--fail-level=WARNING"),
        data=tmp_path,
        database_url=os.environ["DATABASE_URL"],
        MUSTER_SECRET_KEY="",
        MUSTER_URL="https://muster.example.org",
    )
    assert result.returncode == 0, result.stderr
