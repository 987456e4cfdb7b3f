"""What each released version wrote must open whole. `keep_this_version.py` makes these files."""

import json

import pytest

from campaigns.models import Entry, Member
from characters.models import Character
from exchange.archives.manifest import MANIFEST
from exchange.singles.character_file import character_as_json
from tests.cast import browser_of
from tests.databases import migrated_database
from tests.exchange import imports
from tests.exchange.exports import KEPT, exported, imported, rows_in
from tests.server import manage
from tests.zips import files_in

pytestmark = pytest.mark.parametrize("kept", sorted(KEPT.iterdir()), ids=lambda path: path.name)


def assert_holds_all_of(old, new):
    """A later version may have added parts and fields."""
    new_rows = rows_in(new)
    for part, rows in rows_in(old).items():
        for was, now in zip(rows, new_rows[part], strict=True):
            assert {name: now[name] for name in was} == was, part
    uploads = [name for name in old if name.startswith("uploads/")]
    assert uploads
    assert [name for name in uploads if new[name] != old[name]] == []


def test_its_export_opens_whole(table, kept):
    files = files_in(kept / "export.zip")
    gm = imported(files, table.outsider.user)
    assert_holds_all_of(files, exported(gm))

    client, campaign = browser_of(gm), gm.campaign
    entries = Entry.objects.visible_to(gm).order_by("kind").distinct("kind")
    urls = [campaign.get_absolute_url() + page for page in ("", "screen/", "log/")]
    urls += [entry.url_in(campaign) for entry in entries]
    assert [url for url in urls if client.get(url, follow=True).status_code != 200] == []


def test_each_players_export_of_it_opens_too(table, kept):
    gm = imported(files_in(kept / "export.zip"), table.outsider.user)
    for member in Member.objects.filter(campaign=gm.campaign, name__in=["Ana", "Sam"]):
        theirs = imported(exported(member), table.outsider.user)
        seen = Entry.objects.visible_to(member).values_list("uid", flat=True)
        assert {entry.uid for entry in Entry.objects.visible_to(theirs)} == set(seen)


def test_its_backup_opens_whole(kept, tmp_path):
    files, again = files_in(kept / "export.zip"), tmp_path / "again.zip"
    name = json.loads(files[MANIFEST])["name"]
    script = f"""
from django.core.management import call_command
call_command("restore", {str(kept / "backup.zip")!r})
call_command("export_campaign", Campaign.objects.get(name={name!r}).uid, {str(again)!r})
"""
    with migrated_database() as url:
        result = manage("shell", "-c", script, data=tmp_path, database_url=url)
    assert result.returncode == 0, result.stderr
    assert_holds_all_of(files, files_in(again))


def test_its_character_and_its_table_open_whole(table, kept):
    for name in ("character.json", "table.json"):
        imports.bring_in(kept / name, table.gm)

    was = json.loads((kept / "character.json").read_bytes())
    now = json.loads(character_as_json(table.gm, Character.objects.get()))
    assert [name for name in ("name", "sheet", "life") if now[name] != was[name]] == []
    tables = json.loads((kept / "table.json").read_bytes())["tables"]
    assert {title: each.rows for title, each in imports.tables_of(table.gm).items()} == {
        each["title"]: each["rows"] for each in tables
    }
