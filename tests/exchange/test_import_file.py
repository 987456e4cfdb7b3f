"""The command, and through it what every format shares."""

import io
import json

import pytest
from django.core.management import CommandError, call_command

from campaigns.actions.sharing import trash_entry
from campaigns.models import Campaign, Member
from tests.exchange.imports import OMENS, rows_of, saved, tables_of
from tests.zips import zipped
from worlds.actions.tables import edit_table


def import_file(*arguments):
    output = io.StringIO()
    call_command("import_file", *map(str, arguments), stdout=output, stderr=io.StringIO())
    return json.loads(output.getvalue()) if "--json" in arguments else output.getvalue()


def test_it_makes_a_campaign_unless_it_is_a_dry_run(table, tmp_path):
    path = saved(tmp_path, "a.zip", zipped({"a.txt": OMENS, "b.bin": b"\0"}))

    tried = import_file(path, "--owner", "ana", "--dry-run", "--json")
    assert (tried["campaign"], Campaign.objects.count()) == (None, 2)
    assert "--option show-all: Let the" in import_file(path, "--owner", "ana", "--dry-run")

    done = import_file(path, "--owner", "ana", "--ruleset", "grit", "--json")
    gm = Member.objects.get(campaign__uid=done["campaign"])
    assert (gm.user, gm.campaign.name, gm.campaign.ruleset.id) == (table.ana.user, "Omens", "grit")
    assert done["url"] == gm.campaign.get_absolute_url()
    assert done["created"] == tried["created"] == {"random_table": 1}
    assert done["warnings"] == ["b.bin: It is not a table in text, Markdown or CSV."]


def test_importing_again_keeps_updates_or_copies(table, tmp_path):
    arguments = (saved(tmp_path, "a.txt", OMENS), "--into", table.campaign.uid, "--json")
    import_file(*arguments, "--option", "show-all")
    first = tables_of(table.ana)["Omens"].entry
    edit_table(actor=table.gm, uid=first.uid, source=OMENS, credit="Gwen")
    saved(tmp_path, "a.txt", "Signs (d2)\n1 Rain\n2 Sun")

    kept = import_file(*arguments)
    assert (kept["created"], kept["kept"]) == ({}, {"random_table": 1})
    assert list(tables_of(table.gm)) == ["Omens"]
    assert "add --update" in kept["warnings"][0]

    assert import_file(*arguments, "--update")["updated"] == {"random_table": 1}
    (signs,) = tables_of(table.ana).values()
    assert (signs.entry, signs.entry.title, signs.credit) == (first, "Signs", "Gwen")
    assert rows_of(signs) == [(1, 1, "Rain"), (2, 2, "Sun")]

    trash_entry(actor=table.gm, uid=first.uid)
    for more in [], ["--copy"]:
        assert import_file(*arguments, *more)["created"] == {"random_table": 1}


def test_a_fault_in_the_last_file_undoes_it_all(table, tmp_path, settings):
    settings.MAX_BODY_BYTES = 100
    files = {"a.txt": OMENS, "b.txt": f"{OMENS}\n{'Long prose. ' * 20}"}
    path, logged = saved(tmp_path, "a.zip", zipped(files)), table.campaign.last_event_number

    for where in ("--into", table.campaign.uid), ("--owner", "Gwen"):
        with pytest.raises(CommandError, match=r"b\.txt, table “Omens”: .* Nothing was imported"):
            import_file(path, *where)

    assert (tables_of(table.gm), Campaign.objects.count()) == ({}, 2)
    assert table.campaign.last_event_number == logged


@pytest.mark.django_db
def test_a_wrong_owner_or_campaign_is_named(tmp_path):
    for flag, message in {"--owner": "no account named “x”", "--into": "no campaign “x”"}.items():
        with pytest.raises(CommandError, match=message):
            import_file(tmp_path, flag, "x")
