"""Opens one page of every kind, on a laptop and a phone, in the light and in the dark.

It follows links as a GM, a player and a visitor, and reports axe's findings, sideways overflow,
errors in the console, and controls that are out of the keyboard's reach.
"""

import argparse
import json
import re
import sys
from collections import deque
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from drills._inspection import axe_findings, out_of_keyboard_reach, overflow, unfold
from drills._stage import browsers, say, scratch, serving
from tests.browser.people import LAPTOP, PHONE

PEOPLE = {"gm": "Morgan", "player": "Ana", "visitor": None}
_DIFFER_BY_RULESET = {"home", "screen", "table", "character"}
_TALLEST_SHOT = 1600
_HAS_LOADED = """() => !document.querySelector(".htmx-request") && [...document.images].every(
    each => each.complete || !each.checkVisibility() || each.getBoundingClientRect().top > 700)"""
_LINKS = """links => links.map(link => link.getAttribute("hx-target") === "#dialog-content"
    ? [link.getAttribute("hx-get"), true] : [link.getAttribute("href"), false])"""


@dataclass(frozen=True)
class Stop:
    """A page, or a dialog that opens over the page `beneath`."""

    name: str
    url: str
    beneath: str = ""


class Tour:
    def __init__(self, role, screens, site, errors, *, only=(), shots=None):
        self._role, self._screens, self._errors = role, screens, errors
        self._patterns, self._only, self._shots = site["patterns"], only, shots
        self._waiting, self._planned = deque(), set()
        self.seen, self.views, self.faults = set(), 0, 0
        for url in site["starts"][role]:
            self._plan(url)

    def take(self):
        while self._waiting:
            label, stop = self._waiting.popleft()
            page = self._screens["laptop"]
            is_wanted = not self._only or stop.name in self._only
            if (stop.beneath and not is_wanted) or not self._open(page, label, stop):
                continue
            self._follow_links(page)
            if is_wanted:
                self.seen.add(stop.name)
                self._inspect("laptop", label)
                if self._open(self._screens["phone"], label, stop):
                    self._inspect("phone", label)

    def _plan(self, url, beneath=""):
        path = urlsplit(url).path
        names = [name for name, each in self._patterns.items() if re.match(each, path[1:])]
        if not path.endswith("/") or not names:
            return
        # "characters/new/" also fits the pattern of "characters/<uid>/".
        name = min(names, key=lambda name: re.compile(self._patterns[name]).groups)
        label = f"{name}-dialog" if beneath else name
        if name in _DIFFER_BY_RULESET:
            label += "-" + path.split("/")[2]
        if label not in self._planned:
            self._planned.add(label)
            self._waiting.append((label, Stop(name, url, beneath)))

    def _follow_links(self, page):
        links = page.locator("a[href^='/']:not([download]), [hx-get][hx-target='#dialog-content']")
        is_in_dialog = page.locator("dialog[open]").count()
        for url, opens_dialog in links.evaluate_all(_LINKS):
            if not (opens_dialog and is_in_dialog):
                self._plan(url, page.url if opens_dialog else "")

    def _open(self, page, label, stop):
        self._errors.clear()
        page.emulate_media(color_scheme="light")
        response = page.goto(stop.beneath or stop.url)
        if not response.ok:
            self._report(label, [f"status {response.status} at {page.url}"])
            return False
        page.wait_for_function(_HAS_LOADED)
        if stop.beneath:
            opener = page.locator(f"[hx-get={json.dumps(stop.url)}]")
            if not opener.count():
                self._report(label, [f"nothing opens {stop.url} any longer"])
                return False
            opener.first.dispatch_event("click")
            page.locator("#dialog[open]").wait_for()
        return True

    def _inspect(self, width, label):
        page = self._screens[width]
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            self._photograph(page, f"{self._role}-{width}-{scheme}/{label}.png")
        faults = overflow(page)
        unfold(page)
        faults += overflow(page) + axe_findings(page)
        page.emulate_media(color_scheme="dark")
        faults += [f"in the dark, {each}" for each in axe_findings(page, colours_only=True)]
        faults += out_of_keyboard_reach(page) + [f"console: {each}" for each in self._errors]
        self.views += 2
        self._report(f"{label}, {width}", faults)

    def _photograph(self, page, name):
        if self._shots:
            whole = {"x": 0, "y": 0, "width": page.viewport_size["width"], "height": _TALLEST_SHOT}
            is_page = not page.locator("dialog[open]").count()
            page.screenshot(path=self._shots / name, full_page=is_page, clip=whole)

    def _report(self, where, faults):
        self._errors.clear()
        for fault in dict.fromkeys(faults):
            self.faults += 1
            say(f"{self._role}, {where}: {fault}")


def _screen(devices, server, name, device):
    if name:
        return devices.sample(server, name, device)
    return devices.open(device, base_url=server.url)


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="NAME", help="inspect only these URL names")
    parser.add_argument("--role", choices=PEOPLE, help="as this person only")
    parser.add_argument("--shots", type=Path, metavar="FOLDER", help="save screenshots here")
    return parser.parse_args()


def main():
    asked, tours = _arguments(), []
    with scratch() as data, serving("--demo", data=data) as server, browsers() as devices:
        furnishing = "from drills._furnishing import furnish; furnish()"
        site = json.loads(server.run("shell", "-c", furnishing).stdout.splitlines()[-1])
        for role in [asked.role] if asked.role else PEOPLE:
            screens = {
                width: _screen(devices, server, PEOPLE[role], device)
                for width, device in (("laptop", LAPTOP), ("phone", PHONE))
            }
            tour = Tour(role, screens, site, devices.errors, only=asked.only, shots=asked.shots)
            tour.take()
            tours.append(tour)
            for page in screens.values():
                page.close()
    seen = {name for tour in tours for name in tour.seen}
    faults = sum(tour.faults for tour in tours)
    say(f"{len(seen)} kinds of page, {sum(tour.views for tour in tours)} views, {faults} faults.")
    if not asked.only:
        say(f"Not reached by any link: {', '.join(sorted(set(site['patterns']) - seen))}.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
