"""What a browser does with typed text when something else happens at the same time."""

from playwright.sync_api import expect

from tests.browser.people import PHONE, assert_usable, follow, go_to, press, save_field


def on_her_sheet(devices, server, **options):
    ana = devices.sample(server, "Ana", PHONE, **options)
    go_to(ana, "Characters")
    follow(ana, "· Ana")
    ana.wait_for_url("**/characters/*/")
    return ana


def both_on_her_sheet(devices, server):
    ana, gm = on_her_sheet(devices, server), devices.sample(server, "Morgan")
    gm.goto(ana.url)
    return ana, gm


def test_a_live_update_leaves_typing_alone_and_a_stale_save_shows_both(devices, server):
    devices.excuse("409")
    ana, gm = both_on_her_sheet(devices, server)
    name = ana.get_by_label("Name", exact=True)
    name.fill("Mine")
    save_field(gm, "Name", "Theirs")
    expect(ana.get_by_role("heading", name="Theirs")).to_be_visible()
    expect(name).to_have_value("Mine")
    expect(name).to_be_focused()

    name.press("Enter")
    expect(ana.get_by_role("alert")).to_contain_text("Theirs")
    expect(name).to_have_value("Mine")
    assert_usable(ana)
    expect(gm.get_by_role("heading", name="Theirs")).to_be_visible()
    press(ana, "Keep mine")
    expect(gm.get_by_role("heading", name="Mine")).to_be_visible()

    ana.get_by_label("Age", exact=True).fill("50")
    save_field(gm, "Age", 60)
    ana.get_by_label("Age", exact=True).blur()
    press(ana, "Use theirs")
    expect(ana.get_by_label("Age", exact=True)).to_have_value("60")
    assert save_field(ana, "Age", 61) == 200


def test_a_refused_value_stays_beside_its_reason(devices, server):
    devices.excuse("422")
    ana = on_her_sheet(devices, server)
    assert save_field(ana, "Strength", 99) == 422
    expect(ana.get_by_role("alert")).to_have_text("Strength must be a whole number from 1 to 15.")
    expect(ana.get_by_label("Strength", exact=True)).to_have_value("99")
    assert_usable(ana)


def test_a_lost_answer_keeps_the_text_and_the_retry_acts_once(devices, server):
    devices.excuse("ERR_FAILED|htmx:")
    ana = devices.sample(server, "Ana", PHONE)
    go_to(ana, "Table")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    ana.route("**/posts/", lose_the_answer, times=1)
    ana.get_by_label("Say something").fill("Is anyone there?")
    press(ana, "Send")
    expect(ana.get_by_role("alert")).to_contain_text("Muster did not answer")
    expect(ana.get_by_label("Say something")).to_have_value("Is anyone there?")

    expect(ana.get_by_label("Say something")).to_have_value("")
    expect(ana.get_by_role("alert")).to_have_count(0)
    ana.reload()
    expect(ana.locator("#feed li", has_text="Is anyone there?")).to_have_count(1)


def test_a_phone_that_goes_offline_says_so_keeps_the_sheet_and_saves_later(devices, server):
    devices.excuse("ERR_INTERNET_DISCONNECTED|htmx:")
    ana, gm = both_on_her_sheet(devices, server)
    name = ana.get_by_label("Name", exact=True)
    name.fill("Out of")
    ana.context.set_offline(True)
    expect(ana.get_by_text("You are offline")).to_be_visible()
    name.fill("Out of range")
    name.press("Enter")
    expect(ana.get_by_role("alert")).to_contain_text("will be saved")
    follow(ana.get_by_role("navigation", name="Campaign"), "Table", exact=True)
    expect(ana.get_by_text("You can still read this page")).to_be_visible()
    expect(name).to_have_value("Out of range")

    saves = []
    ana.on("response", lambda answer: answer.request.method == "POST" and saves.append(answer))
    ana.context.set_offline(False)
    expect(gm.get_by_role("heading", name="Out of range")).to_be_visible()
    expect(ana.get_by_text("Reconnecting")).to_be_hidden()
    expect(ana.get_by_text("will be saved")).to_have_count(0)
    assert [answer.status for answer in saves] == [200]


def test_it_can_go_on_a_home_screen_and_no_page_is_kept_there(devices, server):
    ana = devices.sample(server, "Ana", PHONE)
    found = ana.context.new_cdp_session(ana).send("Page.getAppManifest")
    icons = [icon["url"] for icon in found["manifest"]["icons"]]

    assert (found["errors"], found["manifest"]["startUrl"]) == ([], f"{server.url}/")
    assert {ana.request.get(url).headers["content-type"] for url in icons} == {"image/png"}
    assert ana.reload().headers["cache-control"] == "no-store"
    assert not ana.context.service_workers


def test_a_double_click_rolls_once(devices, server):
    ana = devices.sample(server, "Ana", PHONE)
    go_to(ana, "Table")
    ana.get_by_label("Dice to roll").fill("1d20 # eager")
    ana.get_by_role("button", name="Roll").dblclick(delay=80)
    expect(ana.locator("#feed li", has_text="eager").first).to_be_visible()
    ana.reload()
    expect(ana.locator("#feed li", has_text="eager")).to_have_count(1)


def test_following_a_link_waits_for_the_field_just_left(devices, server):
    ana = on_her_sheet(devices, server)
    ana.get_by_label("Name", exact=True).fill("In a hurry")
    go_to(ana, "Characters")
    expect(ana.get_by_role("link", name="In a hurry")).to_be_visible()


def test_a_field_changed_before_the_scripts_load_is_saved(devices, server):
    ana, held = on_her_sheet(devices, server), []
    ana.route("**/htmx*.js", lambda route: held.append(route))
    ana.reload(wait_until="commit")
    ana.get_by_label("Age", exact=True).fill("73")
    ana.get_by_label("Age", exact=True).blur()
    held[0].continue_()
    expect(ana.get_by_text("age 73")).to_be_visible()


def test_plain_forms_work_without_scripts(devices, server):
    ana = devices.sample(server, "Ana", PHONE, java_script_enabled=False)
    follow(ana, "· Ana")
    ana.get_by_label("Age", exact=True).fill("44")
    ana.get_by_label("Age", exact=True).press("Enter")
    expect(ana.get_by_text("age 44 · Ana")).to_be_visible()
    follow(ana, "Luck")
    press(ana, "Roll")
    expect(ana.locator("#feed li").first).to_contain_text("rolled Luck")


def test_ctrl_k_jumps_to_anything(devices, server):
    gm = devices.sample(server, "Morgan")
    gm.keyboard.press("Control+k")
    gm.keyboard.type("stamps manif")
    expect(gm.get_by_role("dialog").get_by_role("link")).to_have_count(1)
    assert_usable(gm)
    gm.keyboard.press("ArrowDown")
    gm.keyboard.press("Enter")
    expect(gm.get_by_role("heading", name="Harbourmaster Quill")).to_be_visible()
