"""One character, or one table, out and in again."""

import csv
import json

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.entries import edit_entry, set_picture
from campaigns.actions.secrets import add_secret
from campaigns.actions.writing import add_illustration
from campaigns.markdown import PICTURE_SCHEME
from campaigns.models import Secret
from campaigns.pictures import prepare_picture
from characters.actions.sheets import edit_private_notes, edit_sheet
from characters.models import Character
from exchange.importing import Again
from exchange.singles.character_file import character_as_json
from rules.spreadsheets import as_typed, write_csv
from tests.cast import picture_file
from tests.exchange.exports import nested_tables
from tests.exchange.imports import bring_in, rows_of, saved, tables_of


@pytest.fixture
def pilot_file(table, tmp_path):
    uid, picture = table.pilot.entry.uid, prepare_picture(picture_file())
    drawn = add_illustration(actor=table.ana, picture=picture)
    edit_entry(actor=table.ana, uid=uid, field="body", value=f"![]({PICTURE_SCHEME}{drawn.uid})")
    set_picture(actor=table.ana, uid=uid, picture=picture)
    edit_private_notes(actor=table.ana, uid=uid, value="I took the key.")
    add_secret(actor=table.gm, entry_uid=uid, text="She is a clone.")
    return saved(tmp_path, "pilot.json", table.page(table.gm, "export_character", uid))


def test_a_character_arrives_whole_in_another_campaign(table, pilot_file):
    bring_in(pilot_file, table.outsider)
    arrived = Character.objects.visible_to(table.outsider).get()
    before = json.loads(pilot_file.read_text())
    after = json.loads(character_as_json(table.outsider, arrived))

    assert all(before[name] for name in ("life", "secrets", "private_notes", "portrait"))
    assert {name for name in before if before[name] != after[name]} == {"id", "body", "pictures"}
    [(uid, picture)] = after["pictures"].items()
    assert (after["body"], [picture]) == (
        f"![]({PICTURE_SCHEME}{uid})",
        [*before["pictures"].values()],
    )


def test_importing_a_character_again_updates_it(table, pilot_file):
    bring_in(pilot_file, table.outsider)
    edit_sheet(actor=table.ana, uid=table.pilot.entry.uid, field="skills.pilot", value=3)
    pilot_file.write_text(table.page(table.gm, "export_character", table.pilot.entry.uid))

    assert bring_in(pilot_file, table.outsider).kept == {"character": 1}
    assert bring_in(pilot_file, table.outsider, again=Again.UPDATE).updated == {"character": 1}
    assert Character.objects.visible_to(table.outsider).get().sheet.skills["pilot"] == 3


def test_a_players_character_waits_for_approval_and_brings_no_secret(table, pilot_file):
    report = bring_in(pilot_file, table.ben)
    arrived = Character.objects.get(entry__owner=table.ben)

    assert (arrived.awaits_approval, arrived.is_finished) == (True, False)
    assert not Secret.objects.filter(entry=arrived.entry)
    assert "Only a GM can import" in report.skipped[0]


def test_another_player_exports_only_what_they_see_of_a_character(table, pilot_file):
    bens = json.loads(table.page(table.ben, "export_character", table.pilot.entry.uid))
    assert (bens["secrets"], bens["private_notes"]) == ([], "")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 9}, "version 9 of the format, from a newer Muster"),
        ({"sheet": {"skills": {"pilot": "high"}}}, "pilot.json, at sheet.skills.pilot"),
        ({"portrait": "PHNjcmlwdD4="}, "pilot.json, at portrait"),
    ],
)
def test_a_damaged_character_is_refused(table, tmp_path, change, message):
    blank = json.loads(character_as_json(table.gm, table.blank(table.ana)))
    with pytest.raises(ValidationError, match=message):
        bring_in(saved(tmp_path, "pilot.json", blank | change), table.outsider)
    assert not Character.objects.visible_to(table.outsider)


def test_a_table_brings_those_that_it_rolls_on(table, tmp_path):
    uid = nested_tables(table.gm).entry.uid
    bring_in(saved(tmp_path, "t.json", table.page(table.gm, "export_table", uid)), table.outsider)
    here, there = tables_of(table.gm), tables_of(table.outsider)

    assert {t: rows_of(each) for t, each in there.items()} == {
        t: rows_of(each) for t, each in here.items()
    }
    assert there["Finds"].credit == "Gwen"
    assert list(there["Finds"].links.values()) == [there["Gems"].entry.uid]


@pytest.mark.parametrize("url", ["export_table", "export_table_csv"])
def test_a_players_copy_of_a_table_has_no_marks_and_no_hidden_table(table, url):
    text = table.page(table.ana, url, nested_tables(table.gm).entry.uid)
    assert "they say" in text
    assert "It is three" not in text
    assert "opal" not in text


def test_a_table_as_csv_holds_no_formula_and_reads_back_as_typed(table, tmp_path):
    finds = nested_tables(table.gm)
    text = table.page(table.gm, "export_table_csv", finds.entry.uid)
    assert list(csv.reader(text.splitlines()))[1:] == [
        ["1–4", "'=1+1, they say (false: It is three)"],
        ["5", "[[Gems]]"],
        ["6", "'-2 to hit; @dawn"],
    ]
    bring_in(saved(tmp_path, "finds.csv", text), table.outsider)
    assert rows_of(tables_of(table.outsider)["Finds"]) == rows_of(finds)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("=A1", "'=A1"),
        ("  +1", "  '+1"),
        ("a;@SUM(1)", "a;'@SUM(1)"),
        ("\t=1", "\t'=1"),
        ("'=1", "''=1"),
        ("＝1", "'＝1"),
        ("it's 1 = 1", "it's 1 = 1"),
    ],
)
def test_no_cell_can_start_a_formula(typed, written):
    assert write_csv([[typed]]) == f"\ufeff{written}\r\n"
    assert as_typed(written) == typed
