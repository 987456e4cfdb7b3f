from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, assert_usable, follow, press, wait_until_live


def test_a_call_by_shortcut_is_answered_on_a_phone_and_shown_on_a_tv(devices, server):
    gm, ana = devices.sample(server, "Morgan"), devices.sample(server, "Ana", PHONE)
    gm.goto("screen/")
    tv = devices.open(LAPTOP)
    tv.goto(urljoin(gm.url, "/tv/"))
    press(tv, "Get a code")
    wait_until_live(gm)
    wait_until_live(ana)

    gm.keyboard.press("v")
    gm.get_by_label("Code").fill(tv.locator(".code").inner_text())
    gm.keyboard.press("Enter")
    expect(gm.get_by_text("is now showing this campaign")).to_be_visible()
    gm.keyboard.press("Escape")

    gm.keyboard.press("c")
    gm.get_by_label("Check", exact=True).select_option(label="Pilot")
    for _ in range(2):
        press(gm, "All or none")
    gm.get_by_label("What for").fill("Through the ice")
    press(gm, "Ask them")

    cues = ana.get_by_role("complementary", name="You are wanted")
    expect(cues).to_contain_text("%")
    follow(cues, "Through the ice")
    press(ana.get_by_role("dialog"), "Roll (")
    outcome = ana.get_by_role("dialog").locator(".outcome").inner_text().strip()
    expect(cues.get_by_role("link", name="Through the ice")).to_have_count(0)
    expect(gm.get_by_role("region", name="Call for Pilot")).to_contain_text(outcome)
    expect(tv.locator(".roll-call")).to_contain_text(outcome)
    expect(gm.locator("#feed")).to_contain_text("The customs cutter")  # Redraws keep the log.

    gm.keyboard.press("Shift+R")
    press(gm.locator("#feed"), "Tell everyone")
    expect(gm.locator("#feed .line.rumour")).to_be_visible()
    keys = gm.locator("[data-key]").evaluate_all("all => all.map(each => each.dataset.key)")
    assert len(keys) == len(set(keys))

    gm.keyboard.press("l")
    gm.keyboard.type("through rolled-by-nobody")
    expect(gm.get_by_text("Nothing in the log matches")).to_be_visible()
    gm.get_by_label("Name or word in the log").fill("through")
    gm.keyboard.press("Tab")
    press(gm.locator("#feed"), "Star this")
    expect(gm.locator("#feed").get_by_role("button", name="Unstar this")).to_be_visible()
    assert gm.evaluate("() => document.documentElement.scrollHeight <= innerHeight")
    assert_usable(gm)

    gm.keyboard.press("1")
    gm.keyboard.press("?")
    expect(gm.get_by_role("dialog")).to_contain_text("Note a moment")
    gm.reload()
    expect(gm.get_by_role("heading", name="Party")).to_be_visible()
    expect(gm.locator(".seat").first).to_be_hidden()
