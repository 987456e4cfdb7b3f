import re
from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.html import escape

from campaigns.actions.secrets import add_secret
from campaigns.models import Member
from characters.models import Candidate
from play.actions.calls import Request, call_for_rolls
from play.actions.checks import set_difficulty
from play.actions.highlights import note_moment, star_roll
from play.actions.pins import pin_to_screen
from play.actions.showings import show_entry
from play.actions.walk_ons import keep_walk_on, roll_walk_on
from play.screen import Screen
from play.templatetags.screen import whole_percent
from tests.cast import HTMX, browser_of


def test_the_screen_and_the_table_ask_as_much_of_the_database_however_full_they_are(table):
    def fill():
        uids = [table.blank(who).entry.uid for who in (table.ana, table.ben)]
        note = table.note()
        pin_to_screen(actor=table.gm, uid=note.uid)
        show_entry(actor=table.gm, uid=note.uid, viewer_uids=[table.ana.uid])
        for kind in ("open", "secret"):
            call_for_rolls(actor=table.gm, request=Request("skills.pilot", uids, kind))

    def queries(member, name):
        client = browser_of(member)
        client.get(table.url(name))
        with CaptureQueriesContext(connection) as asked:
            client.get(table.url(name))
        return len(asked)

    fill()
    few = queries(table.gm, "screen"), queries(table.ana, "table")
    fill()
    fill()
    assert (queries(table.gm, "screen"), queries(table.ana, "table")) == few
    assert few[0] <= 5 * queries(table.gm, "settings")


def test_who_is_online(table):
    for who, minutes in [(table.ana, 1), (table.ben, 3)]:
        table.blank(who)
        seen = timezone.now() - timedelta(minutes=minutes)
        Member.objects.filter(pk=who.pk).update(last_seen_at=seen)
    assert [seat.is_online for seat in Screen(table.gm, [], []).party] == [True, False]


def test_a_pinned_entry_is_read_on_the_screen_with_its_secrets(table):
    npc = keep_walk_on(actor=table.gm, uid=[roll_walk_on(actor=table.gm) for _ in "12"][1].uid)
    assert not Candidate.objects.exists()
    add_secret(actor=table.gm, entry_uid=npc.entry.uid, text="Works for the duke")
    client = browser_of(table.gm)
    assert "Works for the duke" not in client.get(table.url("screen")).text

    client.cookies["muster_unfolded"] = f"leaf-{npc.entry.uid}"
    page = client.get(table.url("screen")).text

    assert "Works for the duke" in page
    assert table.url("check", npc.entry.uid) in page


def test_rules_and_entries_are_looked_up_together(table):
    table.note("The darkness below", "gm")
    found = table.page(table.gm, "look_up", q="darkness")
    assert "The darkness below" in found
    assert "Situations" in found


def test_the_log_is_filtered_through_its_whole_history(table):
    def lines(member, **query):
        return re.findall(
            r'<li id="event-\w+" class="line (\w+)', table.page(member, "log", **query)
        )

    for number in range(32):
        note_moment(actor=table.gm, text=f"Step {number}")
    table.post(table.ana, "dice", expression="1d6 # the Door")
    star_roll(actor=table.ben, uid=table.log_of(table.ben)[-1].uid)
    table.post(table.ben, "dice", expression="1d6", kind="private")
    set_difficulty(actor=table.gm, difficulty="daunting", hidden=True)

    assert lines(table.gm, sort="rolls") == ["roll", "roll"]
    assert lines(table.gm, sort="rolls", q="ana door") == ["roll"]
    assert lines(table.gm, sort="highlights")[:2] == ["roll", "moment"]
    assert lines(table.ana, sort="private") == []
    assert (lines(table.gm, q="daunting"), lines(table.ana, q="daunting")) == (["challenge"], [])
    assert lines(table.gm, q="expression") == []

    earlier = re.search(r'href="([^"]+)"[^>]*>Earlier', table.page(table.gm, "log", q="step"))[1]
    rest = browser_of(table.gm).get(earlier.replace("&amp;", "&"), headers=HTMX).text
    assert re.findall(r"Step \d+", rest) == ["Step 1", "Step 0"]
    assert rest.count('class="line ') == 2


def test_a_chance_at_a_glance_is_never_rounded_to_a_certainty():
    chances = [0, 0.001, 0.306, 0.9996, 1]
    assert list(map(whole_percent, chances)) == ["0%", "1%", "31%", "99%", "100%"]


def test_an_npc_for_a_laid_out_sheet_takes_a_name_from_the_table_of_names(table):
    table.use_ruleset("freeform")
    page = table.post(table.gm, "roll_walk_on").text
    name = str(Candidate.objects.get())
    assert name != "Stranger"
    assert escape(name) in page
