"""Play that goes on through a fault, and the checks that nothing of it was lost."""

import re
import threading
import time
from collections import Counter
from itertools import count

import psycopg
from playwright.sync_api import expect

from drills._client import Client
from drills._stage import say, timed
from tests.browser.people import PHONE, go_to, press, wait_until_live
from tests.server import wait_until

_UNANSWERED = {0, 502, 503, 504}
_WRITES_IN_A_ROW = 15
_PAUSE_SECONDS = 0.15
_MARK = r"drill[0-9]+x"


class Evening:
    """Three people roll and write notes without a pause, while Ana follows on her phone."""

    def __init__(self, devices, server):
        self._clients = []
        for name in ("Morgan", "Ben", "Chloe"):
            page = devices.sample(server, name)
            self._clients.append(Client(page))
            page.close()
        self.phone = devices.sample(server, "Ana", PHONE)
        go_to(self.phone, "Table")
        self.phone.evaluate("window.neverReloaded = true")
        self._numbers = count()
        self._writes = []
        self._said = []
        self._ending = threading.Event()
        self._threads = [
            threading.Thread(target=self._play, args=[c], daemon=True) for c in self._clients
        ]
        for thread in self._threads:
            thread.start()
        self._until_play_flows()

    def survive(self, fault, strike):
        """Ana speaks at the worst moment, and then touches nothing."""
        self._said.append(words := f"Said after: {fault}.")
        self.phone.get_by_label("Say something").fill(words)
        with timed(f"{fault}, until {_WRITES_IN_A_ROW} more writes and Ana's words have shown"):
            strike()
            press(self.phone, "Send")
            self._until_play_flows()
            expect(self.phone.locator("#feed li", has_text=words)).to_have_count(1)
            wait_until_live(self.phone)

    def end(self, database_url):
        self._ending.set()
        for thread in self._threads:
            thread.join()
        statuses = Counter(status for *_, status in self._writes)
        assert statuses.keys() <= {200} | _UNANSWERED, f"Unexpected answers: {statuses}"
        stored = Counter(_stored_marks(database_url))
        lost = [mark for mark, *_, status in self._writes if status == 200 and not stored[mark]]
        assert not lost, f"Acknowledged, and lost: {lost}"

        unanswered = [write for write in self._writes if write[-1] != 200]
        for _, client, request, _ in unanswered:
            assert client.post(*request)[0] == 200
            time.sleep(0.06)
        assert Counter(_stored_marks(database_url)) == Counter(mark for mark, *_ in self._writes)
        self._check_the_phone(database_url)
        landed = sum(stored[mark] for mark, *_ in unanswered)
        say(f"{statuses[200]} writes were acknowledged, and all are there, whole.")
        say(f"{len(unanswered)} were not, of which {landed} had landed.")
        say("Sent again, each is there once.")

    def _check_the_phone(self, database_url):
        rolls = [mark for mark in _stored_marks(database_url) if _is_a_roll(mark)]
        feed = self.phone.locator("#feed")
        expect(feed).to_contain_text(rolls[-1])
        shown = [
            found[0]
            for line in feed.locator("> li").all_inner_texts()
            if (found := re.search(_MARK, line))
        ]
        shown = [mark for mark in shown if _is_a_roll(mark)][::-1]
        assert shown == rolls[-len(shown) :], "Ana's log has a gap, a double or a wrong order."
        assert self.phone.evaluate("window.neverReloaded")
        expect(self.phone.get_by_role("alert")).to_have_count(0)
        with psycopg.connect(database_url) as database:
            for words in self._said:
                posts = "SELECT 1 FROM campaigns_event WHERE strpos(payload::text, %s) > 0"
                assert database.execute(posts, [words]).rowcount == 1, words
        say(f"Ana's phone never reloaded, and shows the last {len(shown)} rolls once, in order.")

    def _until_play_flows(self):
        since = len(self._writes)

        def flows():
            latest = self._writes[since:][-_WRITES_IN_A_ROW:]
            return [status for *_, status in latest] == [200] * _WRITES_IN_A_ROW

        wait_until(flows)

    def _play(self, client):
        while not self._ending.wait(_PAUSE_SECONDS):
            mark = f"drill{next(self._numbers)}x"
            if _is_a_roll(mark):
                request = "dice/", {"_key": mark, "expression": f"2d6 # {mark}"}
            else:
                note = {"kind": "note", "title": mark, "visibility": "players"}
                request = "gazetteer/new/", {"_key": mark, **note}
            self._writes.append((mark, client, request, client.post(*request)[0]))


def _is_a_roll(mark):
    return int(mark[5:-1]) % 2 == 0


def _stored_marks(database_url):
    """In the order of the log, which must have no gap, and a line for each note."""
    with psycopg.connect(database_url) as database:
        gaps = database.execute(
            "SELECT 1 FROM campaigns_campaign c WHERE last_event_number <> "
            "(SELECT count(*) FROM campaigns_event WHERE campaign_id = c.id)"
        )
        assert not gaps.rowcount, "A log's counter and its events disagree."
        unlogged = database.execute(
            "SELECT title FROM campaigns_entry n WHERE title ~ %s AND NOT EXISTS "
            "(SELECT FROM campaigns_event WHERE subject_id = n.id)",
            [_MARK],
        )
        assert not unlogged.rowcount, f"Half done: {unlogged.fetchall()}"
        marks = database.execute(
            "SELECT substring(concat(n.title, e.payload) FROM %s) FROM campaigns_event e "
            "LEFT JOIN campaigns_entry n ON n.id = e.subject_id ORDER BY e.number",
            [_MARK],
        )
        return [mark for (mark,) in marks if mark]
