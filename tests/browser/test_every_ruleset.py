"""A character is made, edited and rolled on a phone, in each shipped ruleset."""

import re

import pytest
from playwright.sync_api import expect

from rules.rulesets import shipped_ruleset, shipped_ruleset_ids
from tests.browser.people import PHONE, assert_usable, follow, go_to, press, save_field


def decide(page, name):
    with page.expect_navigation():
        press(page.get_by_role("main"), name)


@pytest.mark.parametrize("ruleset_id", shipped_ruleset_ids())
def test_a_character_is_made_and_edited_on_a_phone(devices, server, ruleset_id):
    ruleset = shipped_ruleset(ruleset_id)
    page = devices.sample(server, "Ana", PHONE, dark=ruleset.theme == "past")
    page.goto("/new/")
    page.get_by_label("Campaign name").fill(ruleset.name)
    page.get_by_label(f"{ruleset.name}:").check()
    press(page, "Create the campaign")
    go_to(page, "Characters")
    follow(page, "Make a character")
    decide(page, next(iter(ruleset.methods.values())).name)
    for button in ["Roll for me", "Roll for me", "Finish it for me"]:
        if page.get_by_role("button", name=button).count():
            decide(page, button)
    decide(page, "Finish, and")

    assert save_field(page, "Name", "Renamed") == 200
    assert save_field(page, ruleset.derived[ruleset.health.pool].name, 1) == 200
    expect(page.get_by_role("heading", name="Renamed")).to_be_visible()
    assert_usable(page)
    page.locator(".ratings a[hx-get]").first.click()
    press(page.get_by_role("dialog"), re.compile("^Roll"))
    expect(page.get_by_role("dialog").locator(".outcome")).to_be_visible()
