"""A whole campaign, out and in again. `test_kept_files.py` does so with a row in every model."""

import io
import json
import re
from pathlib import Path

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command

from accounts.tokens import issue_token
from campaigns.actions.entries import set_picture
from campaigns.actions.invitations import invite, join
from campaigns.models import Campaign, Entry, Member
from campaigns.pictures import prepare_picture
from characters.actions.sheets import edit_private_notes
from exchange.archives.catalogue import LEFT_OUT, PART_OF, PARTS
from exchange.archives.manifest import MANIFEST
from exchange.generated import generate_campaign
from exchange.importing import BadFile, Run
from exchange.samples import add_samples
from play.actions.rule_changes import WHOLE, adopt_draft, draft_yaml
from rules.rulesets import Ruleset
from tests.cast import account, browser_of, picture_file
from tests.exchange.exports import assert_survives_the_round_trip, exported, imported, rows_in
from tests.zips import files_in

ROOT = Path(__file__).parents[2]


def our_models():
    ours = (app for app in apps.get_app_configs() if Path(app.path).parent == ROOT)
    return [model for app in ours for model in app.get_models()]


def test_every_model_and_field_is_exported_or_left_out_on_purpose():
    forgotten, known = [], set()
    for model in our_models():
        meta = model._meta
        fields = {f"{meta.label}.{f.name}": f for f in (*meta.fields, *meta.many_to_many)}
        known |= {meta.app_label, meta.label, *fields}
        if LEFT_OUT.keys().isdisjoint({meta.app_label, meta.label}):
            written = PART_OF[model].columns.values() if model in PART_OF else ()
            forgotten += [
                name
                for name, field in fields.items()
                if field not in written and name not in LEFT_OUT
                if field is not meta.auto_field and field.related_model is not Campaign
            ]
    assert forgotten == []
    assert LEFT_OUT.keys() - known == set()


def test_the_manual_names_every_part_and_field():
    lines = re.findall(r"^\| `(\w+)` \|(.*)", (ROOT / "docs/export-format.md").read_text(), re.M)
    documented = {name: set(re.findall(r"`(\w+)`", rest)) for name, rest in lines}
    assert [
        (part.name, name)
        for part in PARTS
        for name in part.columns
        if name not in documented.get(part.name, ())
    ] == []


def test_the_samples_come_back_the_same(db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    add_samples()
    gms = list(Member.objects.filter(role="gm"))
    assert len(gms) == 3
    for gm in gms:
        assert_survives_the_round_trip(gm)


def test_a_generated_campaign_of_several_files_a_part_comes_back_the_same(db, monkeypatch):
    small = {"_CHARACTERS": 3, "_WORLDS": 2, "_NOTES": 10, "_LOG_LINES": 1200, "_PLAYERS": ["Ana"]}
    for name, value in small.items():
        monkeypatch.setattr(f"exchange.generated.{name}", value)
    gm = generate_campaign("usual").gm
    assert "log/0002.json" in exported(gm)
    assert_survives_the_round_trip(gm)


def test_members_become_seats_that_come_with_what_was_theirs(table):
    edit_private_notes(actor=table.ana, uid=table.pilot.entry.uid, value="I took the key.")
    gm = imported(exported(table.gm), account("Hal"))

    seats = Member.objects.filter(campaign=gm.campaign, user=None)
    assert (gm.name, gm.is_gm) == ("Gwen", True)
    assert sorted(seat.name for seat in seats) == ["Ana", "Ben", "Sam"]
    ana = join(token=invite(actor=gm, seat_uid=table.ana.uid).token, user=account("Anna"))
    sheet = Entry.objects.get(campaign=gm.campaign, uid=table.pilot.entry.uid)
    assert "I took the key." in browser_of(ana).get(sheet.url_in(gm.campaign)).text


def test_it_holds_no_password_token_or_account(table):
    table.ana.user.username = "anas-account"
    table.ana.user.save()
    token = issue_token(user=table.gm.user, name="Bot", can_write=True)
    private = [token, invite(actor=table.gm).token, table.gm.user.password, "anas-account"]
    everything = b"".join(exported(table.gm).values()).decode()
    assert [each for each in private if each in everything] == []


def test_a_players_export_has_their_own_view_and_opens_as_a_campaign(table):
    table.note("Plot", "gm")
    table.note("Handout")
    edit_private_notes(actor=table.ana, uid=table.pilot.entry.uid, value="I took the key.")
    anas, bens = exported(table.ana), exported(table.ben)

    titles = {row["title"] for row in rows_in(bens)["entries"]}
    assert titles == {entry.title for entry in Entry.objects.visible_to(table.ben)}
    assert {"Plot", "Handout"} & titles == {"Handout"}
    assert [row["text"] for row in rows_in(anas)["private_notes"]] == ["I took the key."]
    assert rows_in(bens)["private_notes"] == []
    assert not any("number" in line for line in rows_in(bens)["log"])
    run = Run()
    assert imported(anas, table.ana.user, run).is_gm
    assert "one player’s export" in run.report.warnings[0]


def test_a_players_export_has_shipped_rules_in_place_of_each_revision(table):
    draft_yaml(actor=table.gm, section=WHOLE, text="extends: starfarer\nid: ours\nname: Secret")
    adopt_draft(actor=table.gm)
    first, second = (row["document"] for row in rows_in(exported(table.ana))["ruleset_revisions"])
    assert (first["id"], second["id"], second["name"]) == ("starfarer", "freeform", "Freeform")
    assert Ruleset.from_document(json.dumps(second)).worlds == table.campaign.ruleset.worlds


def test_the_command_writes_all_or_one_members_view_or_a_vault(table, tmp_path):
    table.note("Plot", "gm")

    def export(*flags, campaign=table.campaign.uid, path=tmp_path / "out.zip"):
        call_command("export_campaign", campaign, str(path), *flags, stdout=io.StringIO())
        return files_in(path)

    assert export() == exported(table.gm)
    assert export("--as", "ana") == exported(table.ana)
    assert any(name.endswith("/Plot.md") for name in export("--vault"))
    assert not any(name.endswith("/Plot.md") for name in export("--vault", "--as", "Ana"))
    with pytest.raises(CommandError, match="Nobody in Far Reach has the account “Otto”"):
        export("--as", "Otto")
    with pytest.raises(CommandError, match="There is no campaign “nope”"):
        export(campaign="nope")
    with pytest.raises(CommandError, match="cannot write"):
        export(path=tmp_path / "missing/out.zip")


def test_an_export_that_was_unpacked_and_saved_again_reads_the_same(table):
    table.note("Café", body="It’s 5 € a cup.")
    files = exported(table.gm)
    for encoding in ("utf-8-sig", "utf-16"):
        resaved = {
            f"Far Reach/{name}": content.decode().replace("\n", "\r\n").encode(encoding)
            for name, content in files.items()
        }
        litter = {"__MACOSX/._Far Reach": b"\0", "Far Reach/.DS_Store": b"\0"}
        assert exported(imported(resaved | litter, table.gm.user)) == files


def test_a_lost_picture_is_reported_and_loses_nothing_else(table, settings):
    note = table.note("Portrait")
    set_picture(actor=table.gm, uid=note.uid, picture=prepare_picture(picture_file()))
    for path in settings.MEDIA_ROOT.rglob("*.webp"):
        path.unlink()
    run = Run()
    gm = imported(exported(table.gm), table.gm.user, run)
    assert "lost before the export was made" in run.report.warnings[0]
    assert Entry.objects.visible_to(gm).get().title == "Portrait"


def spoiled(files, path, change):
    if change is None:
        return {name: content for name, content in files.items() if name != path}
    if isinstance(change, bytes):
        return files | {path: change}
    data = json.loads(files[path])
    (data[-1] if isinstance(data, list) else data).update(change)
    return files | {path: json.dumps(data)}


def test_a_damaged_export_is_refused_whole_with_its_file_place_and_cause(table, settings):
    first, last = table.note("First"), table.note("Last")
    set_picture(actor=table.gm, uid=first.uid, picture=prepare_picture(picture_file()))
    foreign = table.note("Otto’s", by=table.outsider)
    files, uploads = exported(table.gm), set(settings.MEDIA_ROOT.rglob("*.webp"))
    picture = next(name for name in files if name.startswith("uploads/"))
    entries, log = "entries/0001.json", "log/0001.json"

    for path, change, message in [
        (MANIFEST, {"version": 2}, "version 2 of the format, from a newer Muster"),
        (MANIFEST, None, "has lost its muster-export.json"),
        (MANIFEST, {"viewer": "nobody"}, "at viewer: No active member"),
        (entries, None, "entries/: There are 0 rows here, but muster-export.json says 2"),
        (entries, files[entries][:-40], "entries/0001.json, line 3"),
        (entries, {"title": 7}, "entries/0001.json, row 2, at title: This must be a valid string"),
        (entries, {"titel": "x"}, "row 2, at titel: There is no such field"),
        (entries, {"title": "a\0"}, "row 2: It holds a character that text cannot have"),
        (entries, {"kind": "world"}, "row 2, at kind: An entry of this kind needs a row in worlds"),
        (entries, {"uid": first.uid}, "row 2: It repeats an earlier row"),
        (entries, {"parent": last.uid}, "row 2, at parent: This leads round in a circle"),
        (entries, {"parent": foreign.uid}, f"at parent: No row of entries is “{foreign.uid}”"),
        (entries, {"picture": "uploads/../../secret.webp"}, "row 2, at picture: This is not in"),
        (picture, None, f"row 1, at picture: The picture {picture} is not in the export"),
        (picture, b"<script>", picture),
        (log, {"kind": "no.such"}, "There is no kind of event called “no.such”"),
    ]:
        with pytest.raises(BadFile, match=re.escape(message)):
            imported(spoiled(files, path, change), table.gm.user)
        assert Campaign.objects.count() == 2
        assert set(settings.MEDIA_ROOT.rglob("*.webp")) == uploads
