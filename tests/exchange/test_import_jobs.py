"""Importing in the browser. The tests stand in for the queue's worker, and run its jobs."""

import json
import os
import time
from dataclasses import replace
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connections
from django.urls import reverse
from django.utils import timezone
from procrastinate.contrib.django import app
from procrastinate.contrib.django.models import ProcrastinateJob

from campaigns.models import Campaign, Member
from exchange import tasks
from exchange.actions.import_jobs import MOST_WAITING
from exchange.import_jobs.working import work_on
from exchange.importing import Contents, Picks
from exchange.importing.tables import PLAIN_TABLES
from exchange.models import ImportJob
from tests.cast import HTMX, browser_of
from tests.exchange.imports import OMENS, rows_of, tables_of
from tests.zips import as_bytes
from worlds.actions.tables import make_table


class Importer:
    def __init__(self, member, url=None):
        self.client = browser_of(member)
        self.start = url or reverse("import", args=[member.campaign.uid])

    def send(self, files):
        """As the page's script does."""
        contents = {path: as_bytes(content) for path, content in files.items()}
        listing = json.dumps([(path, len(content)) for path, content in contents.items()])
        bundle = SimpleUploadedFile("bundle", b"".join(contents.values()))
        return self.post(files=bundle, listing=listing)

    def post(self, **data):
        response = self.client.post(self.start, data, headers=HTMX)
        self.url = response.headers.get("HX-Redirect")
        return response

    def preview(self, files):
        self.send(files)
        return self.wait()

    def press(self, button, value="", **fields):
        return self.client.post(self.url, {button: value, **fields})

    def wait(self):
        queued = ProcrastinateJob.objects.latest("pk")
        app.tasks[queued.task_name](**queued.args)
        return self.page()

    def page(self, **options):
        return self.client.get(self.url, **options).text


def uploads(folder):
    return list(folder.glob("imports/*"))


def use_format(monkeypatch, write, options=()):
    contents = type("Odd", (Contents,), {"title": "Odd", "write": write, "options": options})()
    odd = replace(PLAIN_TABLES, key="odd", name="oddments", read=lambda source, run: contents)
    monkeypatch.setattr("exchange.actions.importing.FORMATS", [odd, PLAIN_TABLES])


def test_a_folder_is_previewed_imported_once_and_updated(table, tmp_path):
    gm = Importer(table.gm)
    gm.send({"Mine/sky/omens.txt": OMENS, "Mine/<b>.png": b"\0", "Mine/.DS_Store": b"\0"})
    assert "Waiting its turn" in gm.page(headers=HTMX)

    preview = gm.wait()
    assert "Will add</strong> 1 random table." in preview
    assert "&lt;b&gt;.png: It is not a table" in preview
    assert "imported before" not in preview
    assert tables_of(table.gm) == {}
    assert gm.client.get(gm.url, headers=HTMX).headers["HX-Refresh"] == "true"

    gm.press("import", **{"option.show-all": "on"})
    gm.press("import")
    report = gm.wait()
    assert "Added</strong> 1 random table." in report
    assert tables_of(table.ana)["Omens"].entry.get_absolute_url() in report
    assert "Added</strong> 1 random table." in gm.wait()
    assert "Random table: Omens\nSkipped: <b>.png" in gm.page(data={"text": ""})
    assert gm.press("discard").status_code == 422
    assert uploads(tmp_path) == []

    again = {"Copy/sky/omens.txt": "Omens (d2)\n1 Rain\n2 Sun", "Copy/b.png": b"\0"}
    assert "Here already:</strong> 1 random table." in gm.preview(again)
    gm.press("preview", again="update")
    assert "Will update</strong> 1 random table." in gm.wait()
    assert rows_of(tables_of(table.gm)["Omens"])[0] == (1, 3, "A crow’s cry")
    gm.press("import", again="update")
    gm.wait()
    assert rows_of(tables_of(table.gm)["Omens"])[0] == (1, 1, "Rain")


def test_a_plain_form_imports_a_new_campaign(table):
    ana = Importer(table.ana, reverse("import_campaign"))
    assert ana.start in ana.client.get(reverse("campaigns")).text
    ana.post(files=[SimpleUploadedFile(name, OMENS.encode()) for name in ("a.txt", "b.txt")])
    assert "Will add</strong> 2 random tables." in ana.wait()
    assert Campaign.objects.count() == 2
    assert ana.url in ana.client.get(ana.start).text

    refused = ana.press("import", name="", ruleset="grit", **{"option.show-all": "on"})
    assert (refused.status_code, 'option.show-all" checked' in refused.text) == (422, True)
    ana.press("import", name="Portents", ruleset="grit")
    ana.wait()

    gm = Member.objects.get(campaign__name="Portents")
    assert (gm.user, gm.is_gm, gm.campaign.ruleset.id) == (table.ana.user, True, "grit")


def test_a_whole_campaign_sent_to_another_can_become_a_new_one(table, tmp_path):
    call_command("export_campaign", table.campaign.uid, str(tmp_path / "all.zip"))
    otto = Importer(table.outsider)
    assert "Preview it as a new" in otto.preview({"all.zip": (tmp_path / "all.zip").read_bytes()})

    otto.url = otto.press("new_campaign").url
    assert 'value="Far Reach"' in otto.wait()
    otto.press("import", name="Farther Reach")
    otto.wait()

    assert Member.objects.get(campaign__name="Farther Reach", user=table.outsider.user).is_gm


def test_a_bad_upload_is_refused_with_its_cause(table, settings, tmp_path):
    gm, short = Importer(table.gm), SimpleUploadedFile("bundle", b"abc")
    settings.MAX_IMPORT_BYTES = 1_000
    twins = [SimpleUploadedFile("a.txt", b"A") for _ in range(2)]

    assert gm.post().text == "Choose a file or a folder first."
    assert "arrived damaged" in gm.post(files=short, listing='[["a.txt", 4]]').text
    assert "0.001 MB at most" in gm.send({"a.txt": "a" * 1_001}).text
    assert "a.txt: Two files have this one name." in gm.post(files=twins).text
    assert uploads(tmp_path) == []

    assert "../a.txt: This path climbs out" in gm.preview({"../a.txt": OMENS})
    assert "a.json, line 1, column 2: The JSON is damaged" in gm.preview({"a.json": "{"})
    assert "a.txt: It is empty." in gm.preview({"a.txt": ""})
    assert "Only a GM can import" in Importer(table.ana).preview({"a.txt": OMENS})

    gm.send({"a.txt": OMENS})
    for upload in uploads(tmp_path):
        upload.unlink()
    assert "no longer here" in gm.wait()


def test_a_gm_who_has_stepped_down_since_the_preview_imports_nothing(table):
    gm = Importer(table.gm)
    gm.preview({"a.txt": OMENS})
    gm.press("import")
    Member.objects.filter(pk=table.gm.pk).update(role="player")

    assert "Only a GM can import" in gm.wait()
    assert tables_of(table.gm) == {}


def test_picks_reach_the_format_and_another_format_can_be_chosen(table, monkeypatch):
    picked = []
    shown = Picks("shown", "Show", ["Towns", "Towns/Acre", "People/Ida"])
    use_format(monkeypatch, lambda _, actor, run: picked.append(run.picked("shown")), [shown])
    gm = Importer(table.gm)

    assert "Inside People (1)" in gm.preview({"a.txt": OMENS})
    gm.press("preview", **{"option.shown": ["People/Ida", "Unknown"]})
    assert 'value="People/Ida" checked' in gm.wait()
    assert picked == [set(), {"People/Ida"}]

    assert gm.press("format", "foundry").status_code == 422
    gm.press("format", "tables")
    assert "Read it as oddments instead" in gm.wait()
    gm.press("import")
    assert "Added</strong> 1 random table." in gm.wait()


def test_a_crash_is_reported_and_leaves_nothing(table, monkeypatch, caplog):
    def write(_, actor, run):
        make_table(actor=actor, source=OMENS)
        raise KeyError("private detail")

    use_format(monkeypatch, write)
    page = Importer(table.gm).preview({"a.txt": OMENS})

    assert "Something went wrong" in page
    assert ("private detail" in page, "private detail" in caplog.text) == (False, True)
    assert tables_of(table.gm) == {}


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("notices", [True, False])
def test_progress_is_seen_from_outside_and_stopping_undoes_it(table, monkeypatch, notices):
    """A format that reports no more progress is stopped only as it commits."""
    seen, elsewhere = [], connections.create_connection("default")

    def write(_, actor, run):
        make_table(actor=actor, source=OMENS)
        with elsewhere.cursor() as cursor:
            cursor.execute("SELECT 1 FROM exchange_importjob WHERE state = 'importing'")
            if not cursor.rowcount:
                return
            run.progress("Sorting", 3, 7)
            for _ in range(2_000):
                cursor.execute("SELECT progress->>'done' FROM exchange_importjob")
                if (done := cursor.fetchone()[0]) == "3":
                    break
                time.sleep(0.01)
            seen.append(done)
            cursor.execute("UPDATE exchange_importjob SET state = 'discarded'")
        for _ in range(2_000 * notices):
            run.progress("Sorting", 4, 7)
            time.sleep(0.01)
        seen.append("went on")

    monkeypatch.setattr("exchange.import_jobs.working._PULSE_SECONDS", 0.01)
    use_format(monkeypatch, write)
    gm = Importer(table.gm)
    gm.preview({"a.txt": OMENS})
    gm.press("import")
    work_on(ImportJob.objects.get().pk)
    elsewhere.close()

    assert seen == (["3"] if notices else ["3", "went on"])
    assert tables_of(table.gm) == {}


def test_abandoned_uploads_are_cleared_away(table, tmp_path, django_capture_on_commit_callbacks):
    tasks.forget_old_uploads(0)
    gm = Importer(table.gm)
    with django_capture_on_commit_callbacks(execute=True):
        for _ in range(MOST_WAITING + 1):
            gm.send({"a.txt": OMENS})
        assert gm.press("discard").url == gm.start
    assert len(uploads(tmp_path)) == MOST_WAITING - 1
    assert gm.client.get(gm.url).status_code == 404

    recent, long_ago = ImportJob.objects.order_by("pk")[1], timezone.now() - timedelta(hours=25)
    ImportJob.objects.exclude(pk=recent.pk).update(updated_at=long_ago)
    for upload in uploads(tmp_path):
        os.utime(upload, (long_ago.timestamp(),) * 2)
    (tmp_path / "imports/arriving").touch()
    tasks.forget_old_uploads(0)

    assert {upload.name for upload in uploads(tmp_path)} == {recent.uid, "arriving"}
    assert ImportJob.objects.get() == recent
