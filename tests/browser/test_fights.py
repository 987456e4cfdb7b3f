"""A fight under each kind of harm, and a big one: the GM on the screen, and players on phones."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, assert_usable, once_loaded, wait_until_live

KINDS = {"constitution": "starfarer", "wounds": "grit", "levels": "warped"}
HAS_SEEDED_DICE = True
_MOST_TURNS = 40


@pytest.fixture(scope="module")
def arenas(server):
    script = f"from tests.browser.arenas import *; docks(); [*map(alley, {[*KINDS.values()]})]"
    printed = server.run("shell", "--no-imports", "-c", script).stdout
    return {id: server.url.rstrip("/") + path for id, path in map(str.split, printed.splitlines())}


class Evening:
    """It counts every click that each page receives."""

    def __init__(self, devices, server, url, heroes=(("Ada", "Ana"), ("Bo", "Ben"))):
        self.gm = self._open(devices.sample(server, "Morgan"), f"{url}screen/")
        self.players = {
            hero: self._open(devices.sample(server, name, PHONE), f"{url}table/")
            for hero, name in heroes
        }
        self.board = self.gm.locator(".board")
        self.seen = Counter()

    def _open(self, page, url):
        page.goto(url)
        wait_until_live(page)
        page.evaluate("() => { window.taps = 0; addEventListener('pointerdown', () => taps++) }")
        return page

    def taps(self, page):
        return page.evaluate("() => { const since = taps; taps = 0; return since }")

    def step(self, control):
        """Press something that moves the fight on, and wait until the GM's board shows it."""
        last = self.board.locator("[name=step]")
        before = last.get_attribute("value")
        once_loaded(control).click()
        expect(last).not_to_have_value(before)

    def hero_attacks(self, hero, damage="99"):
        page = self.players[hero]
        turn = page.locator(".prompt.now", has_text=f"Your turn, {hero}")
        self.taps(page), self.taps(self.gm)
        turn.get_by_role("link", name="Attack Thug").first.click()
        dialog = page.get_by_role("dialog")
        expect(dialog).to_contain_text("% to succeed")
        self.step(dialog.get_by_role("button", name="Roll"))
        expect(dialog).to_be_hidden()
        if self.board.locator(".blow").count():
            expect(self.board.locator(".blow .hint")).to_contain_text(damage)
            self.step(self.board.get_by_role("button", name="Confirm"))
            self.seen["hits"] += 1
        assert self.taps(page) == 2
        assert self.taps(self.gm) <= 1

    def thugs_attack(self):
        """The GM aims for them, and then changes the damage to nothing."""
        self.board.get_by_role("link", name="Aim").click()
        self.step(self.gm.get_by_role("dialog").get_by_role("button", name="Roll"))
        self.seen["volleys"] += 1
        for hero, page in self.players.items():
            while self.board.get_by_text(f"{hero} to defend").count():
                prompt = page.locator(".prompt.now", has_text="Defend yourself").first
                answered = prompt.get_attribute("id")
                self.step(prompt.get_by_role("button").first)
                expect(page.locator(f"#{answered}")).to_have_count(0)
                self.seen["defences"] += 1
        if damages := self.board.get_by_role("spinbutton").all():
            for damage in damages:
                damage.fill("0")
            self.step(self.board.get_by_role("button", name="Confirm").first)
        expect(self.board.locator(".party .hurt")).to_have_count(0)


@pytest.mark.parametrize("kind", KINDS)
def test_a_fight_from_the_first_shot_to_the_last(devices, server, arenas, kind):
    evening = Evening(devices, server, arenas[KINDS[kind]])
    gm, board, ada = evening.gm, evening.board, evening.players["Ada"]
    gm.get_by_role("button", name="Start Alley").click()
    expect(ada.locator(".board")).to_contain_text("2 unhurt")
    expect(board).to_contain_text("Round 1")
    if kind == "wounds":
        rows = board.locator(".turn-order > li")
        thugs = rows.filter(has_text="Thug")
        thugs.locator(".score").drag_to(rows.first)
        expect(board.locator(".prompt.now")).to_contain_text("Thug ×2 are up")

    for _ in range(_MOST_TURNS):
        if board.get_by_text("No foe is left standing").count():
            break
        up = board.locator(".turn-order > .up .name").inner_text()
        if up not in evening.players:
            evening.thugs_attack()
        elif evening.seen["hits"] == 1 and not evening.seen["volleys"]:
            evening.step(evening.players[up].get_by_role("button", name="End turn"))
        else:
            if kind == "constitution" and not evening.seen["hits"]:
                expect(evening.players[up].locator(".prompt.now")).to_be_visible()
                assert_usable(evening.players[up])
            evening.hero_attacks(up)

    expect(ada.locator(".board")).to_contain_text("No foe is left standing")
    assert evening.seen["hits"] >= 2
    assert evening.seen["volleys"]
    assert bool(evening.seen["defences"]) == (kind == "wounds")
    expect(ada.locator("#feed")).to_contain_text("Now d")
    expect(ada.locator("#feed")).not_to_contain_text("weapon 99")
    assert gm.evaluate("() => document.documentElement.scrollHeight <= innerHeight")
    board.get_by_role("button", name="End the fight").click()
    expect(ada.locator(".board")).to_have_count(0)
    expect(ada.locator("#feed")).to_contain_text("The fight is over.")


def test_among_six_members_and_twenty_mooks_an_attack_takes_two_taps_or_the_gms_one(
    devices, server, arenas
):
    evening = Evening(devices, server, arenas["docks"], heroes=[("Ada", "Ana")])
    gm, board, ada = evening.gm, evening.board, evening.players["Ada"]
    gm.get_by_role("button", name="Start Docks").click()
    expect(board.locator(".turn-order > .party")).to_have_count(6)
    expect(ada.locator(".board")).to_contain_text("19 unhurt")
    buttons = {"Thug ×19": "All attack", "Boss": "Attack Ada"}
    waiting = {"Ada", *buttons}

    while waiting:
        up = board.locator(".turn-order > .up .name").inner_text()
        if up == "Ada":
            evening.hero_attacks(up, damage="weapon")
        elif up in buttons:
            evening.taps(gm)
            evening.step(board.get_by_role("button", name=buttons[up]))
            assert evening.taps(gm) == 1
            expect(board.locator(".blow")).to_have_count(0)
        else:
            evening.step(board.get_by_role("button", name="Next turn"))
        waiting.discard(up)

    assert evening.seen["hits"] == 1
    expect(ada.locator(".party .hurt").first).to_be_visible()
    assert gm.evaluate("() => document.documentElement.scrollHeight <= innerHeight")
