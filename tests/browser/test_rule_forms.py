"""A GM who has never seen the ruleset format changes the rules."""

from playwright.sync_api import expect

from tests.browser.people import assert_usable, follow, press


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
