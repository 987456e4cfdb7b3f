"""What happens when a newer Muster meets the database of an older one."""

import zipfile

import pytest
from django.core.management import call_command
from django.db import connection

from accounts.actions import create_account
from muster import database
from muster.backups.archive import check_backup
from muster.errors import SetupError


def is_up_to_date():
    return "django_session" in connection.introspection.table_names()


def test_a_private_database_is_backed_up_as_it_was_or_not_migrated_at_all(
    transactional_db, settings, tmp_path
):
    settings.DATA_FOLDER, settings.HAS_PRIVATE_DATABASE = tmp_path, True
    create_account(name="Veteran", password=None)
    call_command("migrate", "sessions", "zero", verbosity=0)
    try:
        (obstacle := tmp_path / "backups").touch()
        with pytest.raises(SetupError, match="cannot write"):
            database.migrate()
        assert not is_up_to_date()
    finally:
        obstacle.unlink()
        database.migrate()
        connection.cursor().execute("SELECT pg_advisory_unlock_all()")
    [backup] = tmp_path.glob("backups/before-upgrade-*.zip")
    backup.rename(backup := tmp_path / "moved.zip")
    database.migrate()

    assert is_up_to_date()
    assert not any(tmp_path.glob("backups/*"))
    assert ("sessions", "0001_initial") not in check_backup(backup).migrations
    with zipfile.ZipFile(backup) as archive:
        assert b"Veteran" in archive.read("tables/accounts_user.tsv")
