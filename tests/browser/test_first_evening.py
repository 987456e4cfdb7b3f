"""A whole first evening against the real server: a GM on a laptop, two players on phones."""

import re

from playwright.sync_api import expect

from tests.browser.people import (
    LAPTOP,
    PHONE,
    assert_usable,
    follow,
    go_to,
    once_loaded,
    press,
    roll_dice,
    save_field,
    wait_until_live,
)
from tests.cast import PASSWORD, picture_file
from tests.server import running_server

SECRET = "The beacon is a lure"


def test_a_group_plays_its_first_evening(devices, empty_database_url, tmp_path):
    gm, ana, ben = devices.open(LAPTOP), devices.open(PHONE), devices.open(PHONE, dark=True)
    with running_server(data=tmp_path / "data", database_url=empty_database_url) as server:
        gather(server, gm, ana, ben)
        found_the_organization(gm, ana, ben)
        homeworld = roll_worlds(gm, ana)
        ana = live_an_engineers_life(devices, ana, homeworld)
        roll_a_whole_life(ben)
        make_a_check(gm, ana, ben)
        run_the_screen(gm, ana)
        reveal_a_secret(gm, ana, ben)
        end_the_day(gm, ben)
        devices.close()
        assert "Traceback" not in server.output


def make_account(page, name, button):
    assert_usable(page)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, button)


def gather(server, gm, ana, ben):
    welcome = gm.goto(re.search(r"\S+/welcome/\S+", server.output)[0])
    assert "default-src 'self'" in welcome.headers["content-security-policy"]
    make_account(gm, "Gwen", "Make my account")
    gm.get_by_label("Campaign name").fill("Far Reach")
    assert_usable(gm)
    press(gm, "Create the campaign")
    expect(gm.get_by_role("heading", name="Your first evening")).to_be_visible()
    assert_usable(gm)

    follow(gm, "Invite the players")
    press(gm, "Make an invitation")
    expect(gm.locator("svg.qr")).to_be_visible()
    assert_usable(gm)
    for player, name in [(ana, "Ana"), (ben, "Ben")]:
        player.goto(gm.get_by_label("Invitation link").input_value())
        make_account(player, name, "Join")
        expect(player.get_by_role("heading", name="Far Reach")).to_be_visible()
    expect(gm.get_by_text("Here so far: Ana, Ben, Gwen")).to_be_visible()
    go_to(gm, "People")
    assert_usable(gm)


def found_the_organization(gm, ana, ben):
    follow(ben, "Found the organization")
    wait_until_live(ben)
    assert_usable(ben)
    follow(ana, "Found the organization")
    press(ana, "Found the organization")

    once_loaded(ana.get_by_label("Kind")).select_option(label="Courier service")
    expect(ben.get_by_label("Kind")).to_have_value("courier_service")
    assert save_field(ben, "Name", "Swift & <Sure>") == 200
    expect(ana.get_by_role("heading", name="Swift & <Sure>")).to_be_visible()
    ana.get_by_label("Propose a purpose").fill("Carry anything, read nothing.")
    press(ana, "Propose")
    press(ben, "Carry anything, read nothing. 1 vote: Ana")
    expect(ana.get_by_label("Propose a purpose")).to_have_count(0)
    expect(ana.get_by_role("region", name="Purpose")).to_contain_text("Carry anything")

    press(ana, "Transport 4")
    expect(ben.get_by_text("6 of 16 points left")).to_be_visible()
    expect(ben.get_by_role("button", name="Arms 4")).to_be_disabled()
    press(ben, "Arms 3")
    expect(ana.get_by_text("0 of 16 points left")).to_be_visible()
    expect(ben.get_by_text("Jump courier.")).to_be_visible()
    assert_usable(ana)
    assert_usable(ben)

    go_to(gm, "Organization")
    press(gm, "Approve the charter")
    expect(ana.get_by_text("The GM has approved this charter")).to_be_visible()


def roll_worlds(gm, ana):
    go_to(ana, "Atlas")
    go_to(gm, "Atlas")
    follow(gm, "Roll worlds")
    gm.wait_for_url("**/worlds/roll/*/")
    odd = gm.locator(".candidate", has_text="Oddity").filter(has_text="people,")
    while not odd.count():
        with gm.expect_navigation():
            follow(gm, "Roll more")
    name = odd.first.get_by_role("heading", level=2).inner_text()
    assert_usable(gm)
    press(odd.first, f"Keep {name}")
    expect(odd.first.get_by_role("link", name="Kept")).to_be_visible()

    follow(ana, name)
    for fact in ["Radius", "Density", "Gravity", "Population", "Oddity"]:
        expect(ana.get_by_text(fact).first).to_be_visible()
    assert_usable(ana)
    return name


def decide(page, button):
    with page.expect_navigation():
        press(page.get_by_role("main"), button)


def spend_all(page):
    """Raise the first things that can still go up, until the budget is gone."""
    while page.locator("output").inner_text() != "0":
        page.locator("[data-step='1']:enabled").first.click()
    decide(page, "Continue")


def live_an_engineers_life(devices, ana, homeworld):
    go_to(ana, "Characters")
    follow(ana, "Make a character")
    decide(ana, "Random lifepath")
    ana.locator("[name=answer]").fill("Ines Okoro")
    decide(ana, "Continue")
    assert_usable(ana)
    decide(ana, homeworld)

    # Undoing a roll and taking it again gives the same dice.
    decide(ana, re.compile("^Roll the dice"))
    rolled = ana.get_by_label("What just happened").inner_text()
    assert_usable(ana)
    decide(ana, "Undo")
    decide(ana, re.compile("^Roll the dice"))
    assert ana.get_by_label("What just happened").inner_text() == rolled
    decide(ana, "Undo")

    decide(ana, "Spend 60 points")
    for attribute in ["Strength", "Agility", "Endurance", "Intelligence"]:
        ana.get_by_role("spinbutton", name=attribute).fill("8")
    for attribute in ["Coordination", "Charisma", "Luck", "Psi"]:
        ana.get_by_role("spinbutton", name=attribute).fill("7")
    expect(ana.locator("output")).to_have_text("0")
    assert_usable(ana)
    decide(ana, "Continue")
    decide(ana, "Roll for me")
    decide(ana, "Roll for me")

    # She closes the browser, and picks up where she stopped.
    campaigns, session = ana.url.split("/c/")[0], ana.context.storage_state()
    ana.context.close()
    ana = devices.open(PHONE, storage_state=session)
    ana.goto(campaigns)
    follow(ana, "Far Reach")
    follow(ana, "Ines Okoro")
    expect(ana.get_by_role("heading", name="You are 18")).to_be_visible()

    decide(ana, "Go to college")
    decide(ana, "Engineering University")
    expect(ana.get_by_role("button", name="A program of your own")).to_be_enabled()
    expect(ana.get_by_role("button", name="Mechanical")).to_contain_text("Mechanics +3")
    decide(ana, re.compile("^Mechanical"))
    spend_all(ana)
    decide(ana, "Take a Master")
    while not ana.get_by_role("heading", name="You are 24").count():
        spend_all(ana)
    decide(ana, "Take up a profession")
    expect(ana.locator(".option:enabled").first).to_contain_text("%")
    while not ana.get_by_role("heading", name="What next?").count():
        decide(ana, "Roll for me")
    decide(ana, re.compile("^Stop"))
    assert_usable(ana)
    decide(ana, "Finish, and")
    expect(ana.get_by_role("heading", name="Ines Okoro")).to_be_visible()
    expect(ana.locator(".life")).to_contain_text(homeworld)
    return ana


def roll_a_whole_life(ben):
    go_to(ben, "Characters")
    follow(ben, "Make a character")
    decide(ben, "Random lifepath")
    decide(ben, "Finish it for me")
    decide(ben, "Finish, and")
    name = ben.get_by_role("heading", level=1).inner_text()
    assert_usable(ben)
    go_to(ben, "Organization")
    expect(ben.get_by_role("link", name=name)).to_be_visible()
    expect(ben.get_by_role("link", name="Ines Okoro")).to_be_visible()
    go_to(ben, "Table")


def make_a_check(gm, ana, ben):
    go_to(gm, "GM screen")
    press(gm, "Start a session")
    expect(ana.get_by_role("banner")).to_contain_text("Session 1")

    for label, value in [("Mechanics", 1), ("Intelligence", 7), ("Coordination", 7)]:
        if ana.get_by_label(label, exact=True).input_value() != str(value):
            assert save_field(ana, label, value) == 200
    portrait = {
        "name": "me.jpg",
        "mimeType": "image/jpeg",
        "buffer": picture_file(kind="JPEG").read(),
    }
    ana.get_by_label("Add portrait").set_input_files(portrait)
    expect(gm.get_by_alt_text("Picture of Ines Okoro")).to_have_js_property("naturalWidth", 40)
    assert_usable(ana)

    follow(ana, "Mechanics 30.6%")
    dialog = ana.get_by_role("dialog")
    expect(dialog).to_contain_text("30.6% to succeed")
    dialog.get_by_text("Situation").first.click()
    press(dialog, "More modifier")
    expect(dialog).to_contain_text("38% to succeed")
    assert_usable(ana)
    press(dialog, "Roll (38%)")

    result = dialog.locator(".result")
    expect(result).to_contain_text(re.compile(r"Success\s+quality \d+|Failure|Botch"))
    faces = result.get_by_role("img").evaluate_all("dice => dice.map(die => die.ariaLabel)")
    assert len(faces) >= 2
    for other in (gm, ben):
        line = other.locator("#feed li", has_text="Ines Okoro rolled Mechanics at 38%")
        expect(line.locator(".result")).to_have_text(result.text_content())
        assert line.get_by_role("img").evaluate_all("dice => dice.map(d => d.ariaLabel)") == faces
    press(dialog, "Close")
    assert_usable(ben)


def run_the_screen(gm, ana):
    assert save_field(gm.get_by_role("article", name="Ines Okoro"), "Constitution", 20) == 200
    expect(ana.get_by_label("Constitution", exact=True)).to_have_value("20")
    expect(ana.get_by_text("Wounded −1")).to_be_visible()

    gm.get_by_label("Dice to roll").fill("3d6")
    expect(gm.get_by_text("10.5 on average")).to_be_visible()
    assert_usable(gm)
    roll_dice(gm, "3d6")
    expect(gm.locator("#feed li").first).to_contain_text("Gwen rolled 3d6")
    assert gm.evaluate("() => document.documentElement.scrollHeight <= innerHeight")


def reveal_a_secret(gm, ana, ben):
    frames = []
    ben.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text)))
    follow(gm, "Write a note")
    gm.get_by_label("Title").fill("The beacon")
    gm.get_by_label("Text").fill("It calls for [[Ines Okoro]] by name.")
    gm.get_by_label("Secret").fill(SECRET)
    gm.get_by_label("Everyone in the campaign").check()
    assert_usable(gm)
    press(gm, "Save the entry")

    follow(ben.locator("#feed"), "The beacon")
    go_to(ana, "Gazetteer")
    follow(ana, "The beacon")
    expect(ana.get_by_role("link", name="Ines Okoro")).to_be_visible()
    assert SECRET not in ana.content()

    press(gm, "Reveal to Ana")
    expect(ana.get_by_text(SECRET)).to_be_visible()
    expect(gm.get_by_role("button", name="Ana knows")).to_be_visible()
    assert_usable(gm)
    assert_usable(ana)
    ben.reload()
    wait_until_live(ben)
    assert SECRET not in ben.content()
    assert frames
    assert not any("secret" in frame for frame in frames)


def end_the_day(gm, ben):
    go_to(gm, "GM screen")
    expect(ben.get_by_role("banner")).to_contain_text("1 Landfall")
    follow(gm, "+1 day")
    press(gm, "Let 1 day pass")
    expect(ben.get_by_role("banner")).to_contain_text("2 Landfall")
    gm.once("dialog", lambda question: question.accept())
    press(gm, "End session 1")
    expect(gm.get_by_role("region", name="Recap")).to_contain_text("earned 4 experience")
    expect(ben.get_by_role("banner")).not_to_contain_text("Session 1")
    go_to(ben, "Log")
    expect(ben.locator("#feed")).to_contain_text("Session 1 ended")
    assert_usable(ben)
