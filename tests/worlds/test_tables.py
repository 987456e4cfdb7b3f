import re

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import Http404

from campaigns.actions.entries import edit_entry
from campaigns.actions.sharing import trash_entry
from tests.cast import browser_of
from worlds.actions import rumours, tables
from worlds.models.tables import RandomTable, Rumour
from worlds.tables import Shelf


def make(table, title, source, **options):
    return tables.make_table(actor=table.gm, title=title, source=source, **options).entry.uid


def rolled(member, key, **options):
    return tables.roll_on_table(actor=member, key=key, **options)[0].text


def test_a_file_is_previewed_before_it_is_saved_and_its_faults_are_named(table):
    text = "d6 Café gossip\r\n1–3;Rain\r\n3–4;<b>Hail</b>\r\n"
    file = SimpleUploadedFile("gossip.csv", text.encode("cp1252"))
    gm = browser_of(table.gm)
    page = gm.post(table.url("new_table"), {"file": file, "visibility": "gm"}).text
    assert 'value="Café gossip"' in page
    assert "overlap at 3" in page
    assert not RandomTable.objects.exists()

    page = gm.post(table.url("new_table"), {"source": text, "visibility": "gm"}, follow=True).text
    assert "<h1>Café gossip</h1>" in page
    assert all(part in page for part in ("75%", "25%", "gap at 5-6", "&lt;b&gt;Hail"))


def test_an_edit_that_is_refused_keeps_what_was_typed(table):
    uid = make(table, "Omens", "Crow\nOwl")
    tables.edit_table(actor=table.gm, uid=uid, source="Crow\nWren", previous="Crow\nOwl")
    stale = table.post(table.gm, "edit_table", uid, source="Crow\nKite", previous="Crow\nOwl")
    assert stale.status_code == 422
    assert all(bird in stale.text for bird in ("Kite", "Wren"))
    assert [row["text"] for row in RandomTable.objects.get().rows] == ["Crow", "Wren"]


def test_a_link_survives_a_rename_and_a_hidden_table_is_as_a_missing_one(table):
    gems = make(table, "Gems", "a ruby")
    purse = make(table, "Purse", "Holds [[Gems]]", visibility="players")
    edit_entry(actor=table.gm, uid=gems, field="title", value="Jewels")
    assert rolled(table.gm, purse) == "Holds a ruby"
    assert rolled(table.ana, purse) == "Holds [[Gems]]"
    assert gems not in table.page(table.ana, "random_table", purse)
    with pytest.raises(Http404):
        rolled(table.ana, gems)


def test_an_open_roll_shows_the_result_but_not_the_hidden_table_or_the_truth(table):
    uid = make(table, "Plots", "The duke is ill (false: poisoned)")
    rolled(table.gm, uid)
    assert "duke" not in table.page(table.ana, "log")
    rolled(table.gm, uid, openly=True)
    log = table.page(table.ana, "log")
    assert "The duke is ill" in log
    assert not any(word in log for word in ("Plots", "poisoned", "False"))
    assert "poisoned" in table.page(table.gm, "log")


def test_a_purpose_is_served_by_the_ruleset_then_a_copy_then_the_gms_choice(table):
    def weather():
        return tables.roll_for_purpose(actor=table.gm, purpose="weather")[0]

    assert weather().row in table.campaign.ruleset.tables["weather"].table.rows
    copy = tables.copy_table(actor=table.gm, key="weather").entry.uid
    tables.edit_table(actor=table.gm, uid=copy, source="Frogs (severity 2)")
    assert (weather().text, weather().severity) == ("Frogs", 2)
    own = make(table, "Calm", "Still", purpose="weather")
    assert weather().text == "Still"
    trash_entry(actor=table.gm, uid=own)
    assert weather().text == "Frogs"


def test_a_copy_stands_in_where_the_rulesets_tables_roll_on_it(table):
    finds = tables.copy_table(actor=table.gm, key="finds").entry.uid
    tables.edit_table(actor=table.gm, uid=finds, source="a spoon")
    assert rolled(table.gm, "treasure", total=9) == "A spoon."
    treasure = tables.copy_table(actor=table.gm, key="treasure")
    assert rolled(table.gm, treasure.entry.uid, total=9) == "A spoon."
    assert Shelf(table.gm).serving["treasure"].key == treasure.entry.uid


def test_a_rolled_encounter_offers_the_gm_its_fight(table):
    make(table, "Docks", "3 [thugs](foe:dock_tough) and a [dragon](foe:x)", purpose="encounter")
    line = table.post(table.gm, "roll_for_purpose", purpose="encounter").text
    assert "3 thugs and a dragon" in line
    assert re.findall(r'name="foe" value="(.*?)"', line) == ["dock_tough 3"]


def test_players_see_the_rumours_that_they_have_heard_and_never_the_truth(table):
    make(table, "Talk", "Gold! (false: brass)\nWar! (true)", purpose="rumour")
    for _ in range(2):
        tables.roll_for_purpose(actor=table.gm, purpose="rumour")
    gold, war = Rumour.objects.order_by("text")
    assert (gold.truth, gold.note, war.truth) == (False, "brass", True)

    rumours.tell_rumour(actor=table.gm, uid=gold.uid, member_uid=table.ana.uid)
    rumours.tell_rumour(actor=table.gm, uid=war.uid)
    anas, bens = (table.page(member, "rumours") for member in (table.ana, table.ben))
    assert ("Gold!" in anas, "Gold!" in bens, "War!" in bens) == (True, False, True)
    assert "brass" not in anas + table.page(table.ana, "log")
    assert table.page(table.gm, "rumours").count('aria-pressed="true"') == 3

    rumours.untell_rumour(actor=table.gm, uid=gold.uid, member_uid=table.ana.uid)
    rumours.trash_rumour(actor=table.gm, uid=war.uid)
    assert "None yet" in table.page(table.ana, "rumours")
    with pytest.raises(ValidationError, match="in the trash"):
        rumours.tell_rumour(actor=table.gm, uid=war.uid)
