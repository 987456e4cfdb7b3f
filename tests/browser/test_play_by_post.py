"""A split party plays by post, from two time zones, across a restart of the server."""

import re

import psycopg
from playwright.sync_api import expect

from tests.browser.people import PHONE, assert_usable, follow, go_to, press, wait_until_live
from tests.databases import copy_sample_uploads
from tests.server import running_server


def set_scene(gm, title, cast):
    gm.goto("scenes/new/")
    gm.get_by_label("Title").fill(title)
    gm.get_by_label("Only the players of its cast").check()
    for ticked in gm.locator("[name=cast_uids]:checked").element_handles():
        ticked.uncheck()
    for name in cast:
        gm.get_by_label(name, exact=True).check()
    press(gm, "Set the scene")
    expect(gm.get_by_role("heading", name=title)).to_be_visible()
    wait_until_live(gm)


def enter(player, title):
    go_to(player, "Scenes")
    follow(player.get_by_role("main"), title)
    expect(player.get_by_role("heading", name=title)).to_be_visible()
    wait_until_live(player)


def say(page, text):
    page.get_by_label("Say something").fill(text)
    press(page, "Send")
    expect(page.get_by_label("Say something")).to_have_value("")


def feed(page):
    return page.locator("#feed")


def played_by(database_url, *names):
    with psycopg.connect(database_url) as database:
        titles = database.execute(
            "SELECT DISTINCT ON (member.name) member.name, entry.title FROM campaigns_entry entry "
            "JOIN campaigns_member member ON member.id = entry.owner_id "
            "WHERE entry.kind = 'character' ORDER BY member.name, entry.id"
        )
        return [*map(dict(titles).get, names)]


def let_the_deadline_pass(database_url):
    with psycopg.connect(database_url) as database:
        database.execute("UPDATE play_sceneturn SET deadline = now() WHERE deadline IS NOT NULL")
        database.execute("DELETE FROM procrastinate_periodic_defers")


def test_a_split_party_plays_by_post_across_a_restart(devices, database_url, tmp_path):
    devices.excuse("WebSocket|ERR_CONNECTION")
    copy_sample_uploads(tmp_path)
    anas, bens, chloes = played_by(database_url, "Ana", "Ben", "Chloe")
    with running_server("--demo", data=tmp_path, database_url=database_url) as server:
        port = server.port
        gm = devices.sample(server, "Morgan", timezone_id="Europe/London")
        ana = devices.sample(server, "Ana", PHONE, timezone_id="Asia/Tokyo", locale="en-GB")
        ben, chloe = (devices.sample(server, name, PHONE) for name in ("Ben", "Chloe"))
        set_scene(gm, "The getaway car", [chloes])
        set_scene(gm, "The vault", [anas, bens])
        enter(ana, "The vault")
        enter(ben, "The vault")
        enter(chloe, "The getaway car")

        say(chloe, "I keep the engine running.")
        say(ana, "I try the lock: [[2d1+5]].")
        expect(feed(ben)).to_contain_text("I try the lock: 7.")
        ana.get_by_label("Who hears").select_option(label="Whisper to the GM")
        say(ana, "I palm a ruby.")
        say(ana, "And another.")
        expect(feed(gm)).to_contain_text("And another.")

        gm.get_by_text("Play by post, in turns").click()
        gm.get_by_label("What must they decide?").fill("The alarm rings.")
        gm.get_by_label("Deadline").fill("2099-01-09T09:00")
        press(gm, "Open turn 1")
        expect(ana.get_by_role("region", name="Turn 1")).to_contain_text(re.compile("9 Jan.*18:00"))
        ana.get_by_label("Your orders").fill("Run for the roof.")
        press(ana, "Seal my orders")
        expect(ben.get_by_role("region", name="Turn 1")).to_contain_text("Orders in")
        expect(gm.get_by_role("region", name="Turn 1")).to_contain_text("Run for the roof.")
        assert "roof" not in ben.content()
        assert_usable(ana)
        ben.get_by_label("Say something").fill("Half a thought")
        go_to(ana, "Scenes")

    let_the_deadline_pass(database_url)
    with running_server(data=tmp_path, database_url=database_url, port=port) as server:
        expect(feed(ben)).to_contain_text("Turn 1 closed at its deadline")
        expect(feed(ben).get_by_text("Run for the roof.")).to_have_count(1)
        expect(ben.get_by_label("Say something")).to_have_value("Half a thought")
        gm.get_by_label("Result for Ana").fill("You reach the skylight.")
        press(gm, "Tell Ana")
        say(gm, "Sirens close in.")
        expect(feed(ben)).to_contain_text("Sirens close in.")

        expect(ana.get_by_role("link", name="The vault").last).to_contain_text("unread")
        enter(ana, "The vault")
        expect(ana.locator(".new-from-here ~ li", has_text="skylight")).to_be_visible()
        ana.locator("#feed > li").last.scroll_into_view_if_needed()
        expect(ana.locator("#feed > li").last).to_have_attribute("data-read", "")
        assert "new-from-here" not in ana.request.get(ana.url).text()
        assert not re.search("ruby|And another|skylight|engine running", ben.content())
        go_to(chloe, "Scenes")
        assert "vault" not in chloe.content()
        assert "Traceback" not in server.output
