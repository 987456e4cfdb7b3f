"""House rules, the roll dialog and the dice box, as a GM and a player use them."""

from playwright.sync_api import expect

from tests.browser.people import PHONE, assert_usable, follow, go_to, press

TYPE_AS_THE_DIALOG_OPENS = """text => {
    new MutationObserver(([{ target }]) => {
        const field = target.querySelector("[name=expression]");
        field.value = text;
        field.dispatchEvent(new Event("input", { bubbles: true }));
    }).observe(document.getElementById("dialog"), { attributeFilter: ["open"] });
}"""


def at_the_table(devices, server):
    gm, ana = devices.sample(server, "Morgan"), devices.sample(server, "Ana", PHONE)
    go_to(ana, "Table")
    return gm, ana


def open_house_rules(gm):
    go_to(gm, "Rules")
    follow(gm, "House rules")


def adopt(gm):
    expect(gm.get_by_role("heading", name="What would be set aside")).to_be_visible()
    assert_usable(gm)
    press(gm, "Adopt these rules")
    expect(gm.get_by_text("is in force")).to_be_visible()


def open_a_check(page):
    page.locator(".chips a:has(.chance)").last.click()
    return page.get_by_role("dialog")


def test_a_gamble_with_real_dice_fails_and_its_story_is_rewarded(devices, server):
    gm, ana = at_the_table(devices, server)
    open_house_rules(gm)
    press(gm, "Try StarRisk")
    adopt(gm)
    go_to(gm, "GM screen")

    dialog = open_a_check(ana)
    expect(dialog).to_contain_text("100% to succeed")
    dialog.get_by_label("Risk 2").check()
    expect(dialog).to_contain_text("risk 2")
    dialog.get_by_label("Real dice").check()
    expect(dialog).to_contain_text("Roll 1d10")
    dialog.get_by_label("Faces").fill("1")
    expect(dialog).to_contain_text("That is all the dice")
    assert_usable(ana)
    press(dialog, "Roll (")
    follow(dialog, "How badly?")
    press(dialog, "for how badly")
    dialog.get_by_label("What happened?").fill("I wave the wrong manifest.")
    assert_usable(ana)
    press(dialog, "Tell the table")

    line = gm.locator("#feed li", has_text="Real dice")
    expect(line).to_contain_text("I wave the wrong manifest.")
    follow(line, "Reward this story")
    press(gm, "Give a hero point")
    press(dialog, "Close")
    expect(ana.locator("#feed")).to_contain_text("gave a hero point")
    expect(ana.get_by_text("Hero points 1")).to_be_visible()

    dialog = open_a_check(ana)
    expect(dialog).to_contain_text("to succeed")
    press(gm, "Close")
    gm.locator("#screen-menu summary").click()
    gm.get_by_label("Difficulty of the players").select_option("hard")
    expect(dialog).to_contain_text("keeping the difficulty hidden")
    expect(dialog).not_to_contain_text("%")
    gm.get_by_label("Difficulty of the players").select_option("")
    expect(dialog).to_contain_text("to succeed")


def test_a_gm_edits_the_system_in_a_form_beside_its_live_odds(devices, server):
    gm, ana = at_the_table(devices, server)
    open_house_rules(gm)
    follow(gm, "In use: edit")
    outcomes = gm.get_by_role("group", name="Outcomes", exact=True)
    outcomes.get_by_label("Name").last.fill("Fluke")
    outcomes.get_by_label("When").last.fill("rank >= 0")
    expect(gm.get_by_role("status")).to_contain_text("every roll has an outcome")
    outcomes.get_by_label("It is a").last.select_option("yes")
    outcomes.get_by_role("button", name="Move this outcome up").last.click()
    expect(gm.get_by_role("columnheader", name="Fluke")).to_be_visible()
    gm.locator("#name").fill("Never fail")
    assert_usable(gm)
    press(gm, "Save and preview")
    adopt(gm)
    expect(ana.locator("#feed")).to_contain_text("Checks use Never fail")
    expect(open_a_check(ana)).to_contain_text("100% to succeed")


def test_a_mistake_in_yaml_leads_to_its_line(devices, server):
    devices.excuse("422")
    gm = devices.sample(server, "Morgan")
    gm.goto("rules/yaml/modifiers/")
    editor = gm.get_by_label("modifiers")
    editor.fill("modifiers:\n  fog: {name: Fog, value: -1}\n  rain: {name: Rain, value: wet}")
    press(gm, "Check and preview")
    press(gm, "Line 3")
    assert_usable(gm)
    gm.keyboard.type("  rain: {name: Rain, value: -2}")
    press(gm, "Check and preview")
    expect(gm.get_by_role("main")).to_contain_text("Fog")
    adopt(gm)


def test_the_dice_box_saves_a_roll_that_reads_the_sheet(devices, server):
    _, ana = at_the_table(devices, server)
    ana.evaluate(TYPE_AS_THE_DIALOG_OPENS, "1d20 + @Luck # hunch")
    follow(ana, "Dice box")
    box = ana.get_by_role("dialog")
    expect(box).to_contain_text("on average")
    press(box, "Save")
    box.get_by_label("Dice to roll").fill("")
    box.get_by_label("times").fill("3")
    press(box, "1d20 + @Luck # hunch", exact=True)
    expect(box.locator(".result")).to_have_count(3)
    assert_usable(ana)
    press(box, "Forget")
    expect(box.get_by_role("button", name="Forget")).to_have_count(0)


def test_the_reference_pages_are_usable_on_a_phone(devices, server):
    gm = devices.sample(server, "Morgan", PHONE, dark=True)
    for path in ["rules/", "rules/house/", "settings/", "trash/", "log/?changes", "search/?q=the"]:
        gm.goto(path)
        assert_usable(gm)
    visitor = devices.open(PHONE, dark=True, base_url=server.url)
    for path in ["/lab/", "/lab/systems/", "/lab/opposed/", "/sign-in/"]:
        assert visitor.goto(path).url.endswith(path)
        assert_usable(visitor, with_contrast=path == "/lab/")


def add_row(gm, button, *cells):
    rows = gm.locator(".cells")
    count = rows.count()
    gm.get_by_role("button", name=button, exact=True).last.click()
    expect(rows).to_have_count(count + 1)
    expect(rows.last.get_by_placeholder("Name")).to_be_focused()
    for cell in cells:
        gm.keyboard.insert_text(cell)
        gm.keyboard.press("Tab")


def test_a_gm_adds_a_profession_and_lays_out_a_sheet_without_yaml(devices, server):
    devices.excuse("422")
    gm = devices.sample(server, "Morgan")
    gm.goto("rules/house/")
    follow(gm, "Profession")
    follow(gm, "New profession")
    gm.locator("#name-input").fill("Comet herder")
    gm.get_by_role("checkbox", name="Geology").check()
    press(gm, "Save to the draft")
    expect(gm.get_by_role("alert")).to_contain_text("Grade names: This cannot be blank")
    gm.get_by_label("Grade names").fill("Chipper, Cutter, Foreman")
    press(gm, "Save to the draft")
    follow(gm, "Preview the draft")
    expect(gm.get_by_role("main")).to_contain_text("added Comet herder")

    gm.goto("/")
    follow(gm, "New campaign")
    gm.get_by_label("Campaign name").fill("Our own game")
    gm.get_by_label("Freeform").check()
    gm.get_by_label("Campaign name").press("Enter")
    follow(gm, "Lay out the sheet")
    add_row(gm, "Section", "Magic")
    add_row(gm, "Number", "Arcane lore", "4")
    add_row(gm, "Roll button", "Cast", "2d6 + Arcane lore")
    preview = gm.get_by_role("region", name="Preview")
    expect(preview).to_contain_text("2d6 + 4")
    press(gm, "Move Magic up")
    expect(preview.get_by_role("heading").last).to_have_text("Talents and belongings")
    assert_usable(gm)
    press(gm, "Save and preview")
    press(gm, "Adopt these rules")
    expect(gm.locator("#chapter-layout")).to_contain_text("2d6 + Arcane lore")
