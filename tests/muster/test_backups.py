import json
import os

import psycopg
import pytest

from muster.backups.archive import check_backup
from muster.backups.keeping import keep_daily_backup
from muster.errors import SetupError
from tests.cast import PASSWORD, browser_of
from tests.databases import sampled_database
from tests.server import manage
from tests.zips import files_in, zipped


def rows_in(path):
    return {name: sorted(data.splitlines()) for name, data in files_in(path).items() if "/" in name}


def rewrite(backup, path, change):
    members = files_in(backup)
    manifest = json.loads(members.pop("muster-backup.json"))
    change(manifest, members)
    path.write_bytes(zipped(members | {"muster-backup.json": manifest}))
    return path


@pytest.fixture(scope="module")
def source():
    with sampled_database() as url:
        yield url


@pytest.fixture(scope="module")
def backup(source, tmp_path_factory):
    data = tmp_path_factory.mktemp("source")
    (data / "uploads/pictures").mkdir(parents=True)
    (data / "uploads/pictures/one.webp").write_bytes(b"A picture")
    result = manage("backup", data / "backup.zip", data=data, database_url=source)
    assert result.returncode == 0, result.stderr
    return data / "backup.zip"


def test_a_backup_is_restored_whole_into_an_empty_data_folder(backup, tmp_path):
    data, again = tmp_path / "data", tmp_path / "again.zip"
    script = f"""
from accounts.actions import create_account
from django.core.management import call_command
from django.db import connection
statistics = "SELECT FROM pg_stats WHERE tablename = 'campaigns_member'"
assert connection.cursor().execute(statistics).rowcount
call_command("backup", {str(again)!r})
create_account(name="Newcomer", password=None)
"""
    for command in (["restore", backup], ["shell", "-c", script]):
        result = manage(*command, data=data)
        assert result.returncode == 0, result.stderr

    assert not (data / "postgres/postmaster.pid").exists()
    assert rows_in(again) == rows_in(backup)
    assert len(rows_in(backup)["tables/campaigns_event.tsv"]) > 50
    assert (data / "uploads/pictures/one.webp").read_bytes() == b"A picture"


def test_a_restore_that_fails_half_way_puts_back_what_was_there(backup, source, tmp_path):
    def lose_the_users(_, members):
        members["tables/accounts_user.tsv"] = b""

    broken = rewrite(backup, tmp_path / "broken.zip", lose_the_users)
    result = manage("restore", broken, data=tmp_path, database_url=source)

    assert "could not be restored, so nothing has changed" in result.stderr
    assert "Traceback" not in result.stderr
    assert len(list(tmp_path.glob("backups/before-restore-*.zip"))) == 1
    with psycopg.connect(source) as connection:
        (users,) = connection.execute("SELECT count(*) FROM accounts_user").fetchone()
        assert users == len(rows_in(backup)["tables/accounts_user.tsv"])
        busy = manage("restore", backup, data=tmp_path, database_url=source)
    assert "Something else is connected" in busy.stderr


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda manifest, _: manifest.update(version=2), "made by a newer Muster"),
        (lambda manifest, _: manifest["migrations"].append(["play", "9999"]), "a newer Muster"),
        (lambda manifest, _: manifest.clear(), "use import_file"),
        (lambda _, members: members.pop("tables/accounts_user.tsv"), "damaged, at tables/acc"),
        (lambda _, members: members.update({"uploads/../key": ""}), r"damaged, at \.\./key"),
    ],
)
def test_a_wrong_backup_is_refused_by_name(db, backup, tmp_path, change, message):
    with pytest.raises(SetupError, match=message):
        check_backup(rewrite(backup, tmp_path / "wrong.zip", change))


def test_a_cut_off_backup_is_refused(backup, tmp_path):
    (tmp_path / "half.zip").write_bytes(backup.read_bytes()[:5000])
    with pytest.raises(SetupError, match="not a whole zip file"):
        check_backup(tmp_path / "half.zip")


def test_one_backup_is_kept_a_day_and_only_the_last_few(transactional_db, settings, tmp_path):
    settings.DATA_FOLDER, settings.BACKUPS_KEPT = tmp_path, 2
    (tmp_path / "backups").mkdir()
    for day in (1, 2):
        (old := tmp_path / f"backups/daily-2020010{day}-000000.zip").touch()
        os.utime(old, (0, 0))

    keep_daily_backup()
    kept = sorted(tmp_path.glob("backups/*"))
    written = kept[-1].stat().st_mtime_ns
    keep_daily_backup()

    assert sorted(tmp_path.glob("backups/*")) == kept
    assert (len(kept), kept[0], kept[-1].stat().st_mtime_ns) == (2, old, written)
    assert "campaigns_event" in check_backup(kept[-1]).tables


@pytest.mark.django_db(transaction=True)
def test_the_first_account_downloads_one_by_giving_its_password(table, settings, tmp_path):
    for name in ("pictures/one.webp", "imports/waiting"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_bytes(b"Uploaded")
    table.ana.user.is_administrator = True
    table.ana.user.save()
    ana, gm = browser_of(table.ana), browser_of(table.gm)
    assert ["/backup/" in each.get("/account/").text for each in (ana, gm)] == [True, False]

    (saved := tmp_path / "saved.zip").write_bytes(
        ana.post("/backup/", {"password": PASSWORD}).content
    )

    check_backup(saved)
    rows = rows_in(saved)
    assert len(rows["tables/campaigns_campaign.tsv"]) == 2
    assert [name for name in rows if name.startswith("uploads/")] == ["uploads/pictures/one.webp"]
    assert "not your password" in ana.post("/backup/", {"password": "guess"}).text
    for _ in range(settings.MAX_FAILED_SIGN_INS):
        ana.post("/backup/", {"password": "guess"})
    assert ana.post("/backup/", {"password": PASSWORD}).status_code == 429
