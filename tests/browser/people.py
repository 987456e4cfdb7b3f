"""Real browsers on phones and laptops, and what people commonly do in them."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 375, "height": 740}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
_sessions = {}


class Devices:
    def __init__(self, chromium):
        self._chromium = chromium
        self._contexts = []
        self.errors = []
        self._excused = []

    def open(self, device, *, dark=False, **options):
        context = self._chromium.new_context(
            **device, color_scheme="dark" if dark else "light", reduced_motion="reduce", **options
        )
        context.set_default_timeout(20_000)
        context.on("console", self._note_console)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self._contexts.append(context)
        return context.new_page()

    def sample(self, server, name, device=LAPTOP, **options):
        """Someone from the sample campaign The Late Post, on its home page."""
        if (server, name) not in _sessions:
            page = self.open(device)
            links = server.output.partition("The Late Post")[2]
            page.goto(re.search(rf"{name} \(\w+\): (\S+)", links)[1])
            press(page, "Sign in as")
            page.wait_for_url("**/c/*/")
            _sessions[server, name] = page.context.storage_state(), page.url
            page.close()
        state, home = _sessions[server, name]
        page = self.open(device, storage_state=state, base_url=home, **options)
        page.goto(home)
        return page

    def excuse(self, pattern):
        """For a test that breaks something on purpose, which the browser then reports."""
        self._excused.append(pattern)

    def close(self):
        for context in self._contexts:
            context.close()

    def _note_console(self, message):
        if message.type == "error" and not any(re.search(p, message.text) for p in self._excused):
            self.errors.append(f"{message.text} at {message.location['url']}")


def once_loaded(control):
    """Playwright is quicker than a person, and can act before a page's scripts have run."""
    control.wait_for(state="attached")
    control.page.wait_for_load_state("domcontentloaded")
    return control


def press(place, name, **options):
    once_loaded(place.get_by_role("button", name=name, **options).first).click()


def follow(place, name, **options):
    once_loaded(place.get_by_role("link", name=name, **options).first).click()


def go_to(page, tab):
    """By the campaign's tabs, opening the menu if the tab is in it."""
    tabs = page.get_by_role("navigation", name="Campaign")
    if not tabs.get_by_role("link", name=tab, exact=True).count():
        tabs.get_by_text("More").click()
    with page.expect_navigation():
        follow(tabs, tab, exact=True)
    wait_until_live(page)


def wait_until_live(page):
    expect(page.locator("body[data-connected]")).to_be_attached()


def save_field(place, label, value):
    """Type into a field that saves in place, leave it, and wait for the server's answer."""
    field = once_loaded(place.get_by_label(label, exact=True))
    field.fill(str(value))
    with field.page.expect_response(lambda response: response.request.method == "POST") as answer:
        field.blur()
    return answer.value.status


def roll_dice(page, expression):
    page.get_by_label("Dice to roll").fill(expression)
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.get_by_label("Dice to roll").press("Enter")


def assert_usable(page, *, with_contrast=False):
    """No serious accessibility finding, and nothing wider than the screen.

    Contrast takes axe longer than all else together, so the tests ask for it on one page only.
    The rest is left to `drills/every_page.py`, which CI does not run.
    """
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(Axe().axe_script)
    findings = page.evaluate(
        "options => axe.run(options).then(results => results.violations)",
        {"resultTypes": ["violations"], "rules": {"color-contrast": {"enabled": with_contrast}}},
    )
    serious = [
        (page.url, finding["id"], [node["html"] for node in finding["nodes"][:3]])
        for finding in findings
        if finding["impact"] in ("serious", "critical")
    ]
    assert serious == []
    width = page.evaluate("() => document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], page.url
