"""Saves a file of each format in `kept/`, which every later Muster must open whole.

    python manage.py test tests/exchange/keep_this_version.py

Run it for each release, and never again for one that is out. Its campaign has all that the guards
hide, and the outcome of every write that a page offers, so it has rows in every model.
"""

import re
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection, transaction

from accounts.models import Receipt, User
from campaigns.models import Member
from exchange.archives.catalogue import PART_OF, PARTS
from exchange.singles.character_file import character_as_json
from exchange.singles.tables import table_as_json
from play.actions.clock import move_clock
from play.actions.passing_years import let_years_pass
from tests.cast import HTMX, Table, browser_of
from tests.exchange.exports import KEPT, nested_tables, rows_in
from tests.guards.hidden_things import InTheOpen
from tests.guards.props import Props
from tests.guards.test_marked_words import plant_everything
from tests.guards.url_rules import RULES, is_in_campaign
from tests.zips import files_in

# So that a primary key which has strayed into some JSON can be told from any other number.
FIRST_KEY = 7_654_000_000


@pytest.mark.django_db(transaction=True)
def test_keep_this_version(settings, tmp_path, monkeypatch):
    settings.MEDIA_ROOT = tmp_path
    with connection.cursor() as cursor:
        for meta in (part.model._meta for part in PARTS if part.model._meta.auto_field):
            sequence = "pg_get_serial_sequence(%s, 'id')"
            cursor.execute(f"SELECT setval({sequence}, %s)", [meta.db_table, FIRST_KEY])
    table = Table()
    plant_everything(table, InTheOpen.at(table))
    table.blank(table.ana, age=30)
    let_years_pass(actor=table.gm, years=1)
    move_clock(actor=table.gm, amount=2, unit="day")
    table.refresh()
    connection.cursor().execute("ANALYZE")
    write_at_every_url(table, monkeypatch)
    nested = nested_tables(table.gm)
    User.objects.update(password="!")
    Session.objects.all().delete()
    Receipt.objects.all().delete()

    project = tomllib.loads(Path(__file__).parents[2].joinpath("pyproject.toml").read_text())
    folder = KEPT / project["project"]["version"]
    folder.mkdir(parents=True, exist_ok=True)
    call_command("export_campaign", table.campaign.uid, folder / "export.zip")
    call_command("backup", folder / "backup.zip")
    (folder / "character.json").write_text(character_as_json(table.gm, table.pilot), "utf-8")
    (folder / "table.json").write_text(table_as_json(table.gm, nested.entry.uid), "utf-8")

    files = files_in(folder / "export.zip")
    key = rf"(?<![\d.]){FIRST_KEY // 100_000}\d{{5}}\b".encode()
    assert [name for name, content in files.items() if re.search(key, content)] == []
    assert [part.name for part in PARTS if not rows_in(files)[part.name]] == []


def write_at_every_url(table, monkeypatch):
    """Those that would empty a table, change the rules or unseat someone are taken back.

    So are those that an earlier write has left no room for.
    """
    for name, rule in RULES.items():
        if rule.write and is_in_campaign(name) and name != "view_as":
            for target, value in rule.patches.items():
                monkeypatch.setattr(target, value)
            before = state_of(table)
            with suppress(Exception), transaction.atomic():
                props = Props(table)
                url, data = props.url(name), props.fill_all(rule.data)
                if rule.before:
                    rule.before(table)
                answer = browser_of(table.gm).post(url, data, headers=HTMX)
                transaction.set_rollback(answer.status_code >= 400 or not before <= state_of(table))
            table.refresh()


def state_of(table):
    campaign = table.campaign
    members = PART_OF[Member].rows_in(campaign.pk).values_list("uid", "role", "is_active")
    return {*members, *(part for part in PARTS if part.rows_in(campaign.pk).exists())}
