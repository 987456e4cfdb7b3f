"""Live updates across workers, tabs and broken connections."""

import psycopg
import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, follow, go_to, press, roll_dice, wait_until_live
from tests.server import running_server

WORKERS = 2
LOST = "WebSocket|ERR_(CONNECTION|INTERNET)"


def at_the_screen(devices, server):
    gm = devices.sample(server, "Morgan")
    go_to(gm, "GM screen")
    return gm


def at_the_table(devices, server, name="Ana", before=None):
    player = devices.sample(server, name, PHONE)
    if before:
        before(player)
    go_to(player, "Table")
    return player


def lines(page, text):
    return page.locator("#feed li", has_text=text)


class Line:
    """Stands between a page and its socket, and can go dead without either end being told."""

    def __init__(self):
        self.is_dead = False
        self.lost = 0

    def attach(self, page):
        page.route_web_socket("**/_/live*", self._connect)

    def _connect(self, browser_end):
        def forward(message):
            if self.is_dead:
                self.lost += "lines" in message
            else:
                browser_end.send(message)

        browser_end.connect_to_server().on_message(forward)


def test_a_roll_through_one_worker_reaches_a_browser_on_another_which_survives_a_restart(
    devices, server, database_url, tmp_path
):
    """Two servers on one database, since a shared port would leave the worker to chance."""
    devices.excuse(LOST)
    gm = at_the_screen(devices, server)
    with running_server("--demo", data=tmp_path, database_url=database_url) as other:
        ana, port = at_the_table(devices, other), other.port
        roll_dice(gm, "1d6 # across")
        expect(lines(ana, "across")).to_have_count(1)
        roll_dice(ana, "1d6 # and back")
        expect(lines(gm, "and back")).to_have_count(1)

    expect(ana.get_by_text("Reconnecting")).to_be_visible()
    for number in range(3):
        roll_dice(gm, f"1d6 # meanwhile {number}")
    press(gm, "+1 hour")
    with running_server(data=tmp_path, database_url=database_url, port=port):
        expect(lines(ana, "meanwhile")).to_contain_text([f"meanwhile {n}" for n in (2, 1, 0)])
        expect(lines(ana, "meanwhile")).to_have_count(3)
        expect(lines(ana, "across")).to_have_count(1)
        expect(ana.get_by_role("banner")).to_contain_text("09:00")
        expect(ana.get_by_text("Reconnecting")).to_be_hidden()


def test_a_phone_that_slept_catches_up_with_nothing_missing_or_doubled(devices, server):
    gm, line = at_the_screen(devices, server), Line()
    ana = at_the_table(devices, server, before=line.attach)
    roll_dice(gm, "1d6 # nap 0")
    expect(lines(ana, "nap")).to_have_count(1)

    line.is_dead = True
    roll_dice(gm, "1d6 # nap 1")
    roll_dice(gm, "1d6 # nap 2")
    expect(lines(gm, "nap")).to_have_count(3)
    assert line.lost
    expect(lines(ana, "nap")).to_have_count(1)

    line.is_dead = False
    ana.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    roll_dice(gm, "1d6 # nap 3")
    expect(lines(ana, "nap")).to_contain_text([f"nap {n}" for n in (3, 2, 1, 0)])
    expect(lines(ana, "nap")).to_have_count(4)


def test_updates_resume_after_the_database_drops_the_listeners(devices, server, database_url):
    gm, ana = at_the_screen(devices, server), at_the_table(devices, server)
    roll_dice(gm, "1d6 # outage before")
    expect(lines(ana, "outage")).to_have_count(1)
    with psycopg.connect(database_url) as database:
        dropped = database.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE datname = current_database() AND query LIKE 'LISTEN%'"
        ).fetchall()
    assert dropped
    roll_dice(gm, "1d6 # outage during")
    expect(lines(ana, "outage")).to_have_count(2)


def test_ten_open_tabs_all_keep_working(devices, server):
    first = at_the_table(devices, server, "Ben")
    tabs = [first, *(first.context.new_page() for _ in range(9))]
    for tab in tabs[1:]:
        tab.goto(first.url)
        wait_until_live(tab)
    for number, tab in enumerate(tabs):
        roll_dice(tab, f"1d6 # from tab {number}")
    for tab in tabs:
        expect(lines(tab, "from tab")).to_have_count(10)


def test_hiding_a_note_takes_it_off_an_open_page(devices, server):
    gm, ana = devices.sample(server, "Morgan"), at_the_table(devices, server)
    expect(lines(ana, "The parcel").first).to_be_visible()
    go_to(gm, "Gazetteer")
    follow(gm, "The parcel")
    follow(gm, "Edit or share")
    gm.get_by_label("GM only").check()
    press(gm, "Save who can see it")
    expect(lines(ana, "The parcel")).to_have_count(0)

    gm.get_by_label("Everyone in the campaign").check()
    press(gm, "Save who can see it")
    expect(lines(ana, "shared The parcel")).to_have_count(1)


def test_a_removed_player_is_shut_out_at_once(devices, server):
    devices.excuse("404")
    gm, chloe = devices.sample(server, "Morgan"), at_the_table(devices, server, "Chloe")
    go_to(gm, "People")
    gm.on("dialog", lambda dialog: dialog.accept())
    # A socket that no script of ours will close, on a page that never redraws.
    lingerer = chloe.context.new_page()
    lingerer.goto("/account/")
    listen = """url => new Promise(opened => {
        const socket = new WebSocket(url);
        window.ending = new Promise(ended => socket.onclose = event => ended(event.code));
        socket.onmessage = event => { opened(); window.heard = event.data; };
    })"""
    lingerer.evaluate(listen, chloe.url.replace("http", "ws", 1).replace("table/", "_/live"))
    lingerer.evaluate("window.heard = null")

    press(gm, "Remove Chloe")
    expect(chloe.get_by_text("There is nothing here")).to_be_visible()
    assert lingerer.evaluate("window.ending") == 4403
    assert lingerer.evaluate("window.heard") in (None, "{}")


@pytest.mark.parametrize(
    ("visitor", "ending"), [("signed in", "message"), ("signed out", 4403), ("other site", 1006)]
)
def test_the_socket_serves_only_a_member_on_our_own_pages(devices, server, visitor, ending):
    devices.excuse(LOST)
    page = devices.sample(server, "Ana")
    url = page.url.replace("http", "ws", 1) + "_/live?after="
    if visitor == "signed out":
        page.goto("/sign-in/")
        page.context.clear_cookies()
    if visitor == "other site":
        page.goto("data:text/html,elsewhere")
    listen = """url => new Promise(done => {
        const socket = new WebSocket(url);
        socket.onmessage = () => done("message");
        socket.onclose = event => done(event.code);
    })"""
    assert page.evaluate(listen, url) == ending
