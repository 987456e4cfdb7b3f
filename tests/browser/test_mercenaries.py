"""Three players on phones found a mercenary company, split into two teams, and lose officers."""

import json
import re
import time
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.people import (
    LAPTOP,
    PHONE,
    assert_usable,
    follow,
    press,
    roll_dice,
    save_field,
    wait_until_live,
)
from tests.server import running_server

SQUAD, BRIDGE = "Marine squad", "Bridge crew"
# Each player's marine, then their spacer, with the title that each will have.
TROUPES = {
    "Ana": {SQUAD: ("Captain", "Vane"), BRIDGE: ("Commander", "Okoro")},
    "Ben": {SQUAD: ("Lieutenant", "Marsh"), BRIDGE: ("Pilot", "Ito")},
    "Cy": {SQUAD: ("Corporal", "Reyes"), BRIDGE: ("Gunner", "Adler")},
}


def test_a_company_loses_its_officers_and_loots_an_arsenal(devices, empty_database_url, tmp_path):
    with running_server(data=tmp_path / "data", database_url=empty_database_url) as server:
        home, cookies = gather(server)
        gm = sign_in(devices.open(LAPTOP), home, cookies["Gwen"])
        players = {name: sign_in(devices.open(PHONE), home, cookies[name]) for name in TROUPES}
        company = found_the_company(home, gm, *players.values())
        split_into_teams(company, players)
        lose_both_officers(home, *players.values())
        loot_an_arsenal(home, company, players["Cy"], players["Ben"])
        devices.close()
        assert "Traceback" not in server.output


def gather(server):
    """Joining and making characters are slow, and the first evening's test drives both."""
    names = {player: [name for _, name in troupe.values()] for player, troupe in TROUPES.items()}
    script = f"from tests.organizations.troupes import seat_troupes; seat_troupes({names})"
    path, cookies = json.loads(
        server.run("shell", "--no-imports", "-c", script).stdout.splitlines()[-1]
    )
    return urljoin(server.url, path), cookies


def sign_in(page, home, cookie):
    page.context.add_cookies(
        [{"name": "muster_session", "value": cookie, "url": urljoin(home, "/")}]
    )
    return page


def visit(page, url):
    page.goto(url)
    wait_until_live(page)


def press_together(buttons):
    """Each phone presses its button at the same instant."""
    handles = [button.element_handle() for button in buttons]
    moment = time.time() * 1000 + 500
    for handle in handles:
        handle.evaluate("(it, at) => { setTimeout(() => it.click(), at - Date.now()) }", moment)


def found_the_company(home, gm, ana, ben, cy):
    phones = (ana, ben, cy)
    for page in phones:
        page.goto(f"{home}organizations/")
    press_together(page.get_by_role("button", name="Found the organization") for page in phones)
    for page in phones:
        expect(page.get_by_label("Kind")).to_be_visible()
    assert ana.url == ben.url == cy.url

    ana.get_by_label("Kind").select_option(label="Mercenary company")
    assert save_field(ben, "Name", "The Iron Wake") == 200
    cy.get_by_label("Propose a purpose").fill("Fight for whoever pays.")
    press(cy, "Propose")
    for page in (ana, ben):
        press(page, re.compile("^Fight for whoever pays"))
    expect(cy.get_by_label("Propose a purpose")).to_have_count(0)

    bids = zip(phones, ["Arms 3", "Transport 4", "Medicine 1"], strict=True)
    press_together(page.get_by_role("button", name=bid) for page, bid in bids)
    for page in phones:
        expect(page.get_by_text("1 of 18 points left")).to_be_visible()
        expect(page.get_by_label("Kind")).to_have_value("mercenary_company")
    company = ana.url
    gm.goto(company)
    press(gm, "Approve the charter")
    expect(cy.get_by_text("The GM has approved this charter")).to_be_visible()
    gm.close()
    return company


def team(page, name):
    return page.get_by_role("region", name=name)


def split_into_teams(company, players):
    ana, ben, cy = players.values()
    for page in players.values():
        visit(page, f"{company}teams/")
    for page, name, place in [(ana, SQUAD, "On the ground"), (ben, BRIDGE, "Aboard the frigate")]:
        page.get_by_label("A new team").fill(name)
        press(page, "Form it")
        team(page, name).get_by_text("Move or change it").click()
        assert save_field(team(page, name), "Whereabouts", place) == 200
        expect(team(cy, name)).to_contain_text(place)

    for player, page in players.items():
        for name, (title, character) in TROUPES[player].items():
            card = team(page, name)
            if not card.get_by_label("Who joins").is_visible():
                card.get_by_text("Add a member").click()
            card.get_by_label("Who joins").select_option(label=character)
            card.get_by_label("Their title").fill(title)
            press(card, "Add", exact=True)
            expect(card.get_by_role("link", name=f"{title} {character}")).to_be_visible()
    for name in (SQUAD, BRIDGE):
        chain = [" ".join(troupe[name]) for troupe in TROUPES.values()]
        expect(team(cy, name).get_by_role("listitem")).to_contain_text(chain)


def lose_both_officers(home, ana, ben, cy):
    leader = team(cy, SQUAD).get_by_role("listitem").filter(has_text="In command")
    expect(leader).to_contain_text("Captain Vane")
    losses = [
        (ana, "Vane", "Lieutenant Marsh"),
        (ben, "Marsh", "Corporal Reyes"),
    ]
    for page, officer, heir in losses:
        follow(team(page, SQUAD), officer)
        page.get_by_text("Change who they are").click()
        page.get_by_label("Dead", exact=True).select_option(label="Yes")
        expect(leader).to_contain_text(heir)
    expect(team(cy, SQUAD).locator(".command")).to_have_text("Corporal Reyes")
    expect(team(cy, BRIDGE).locator(".command .leader")).to_have_text("Commander Okoro")
    assert_usable(cy)

    visit(cy, f"{home}table/")
    log = cy.get_by_role("region", name="Log", exact=True)
    expect(log).to_contain_text(f"Corporal Reyes takes command of {SQUAD}, whose leader has fallen")
    expect(cy.get_by_role("article", name="Adler")).to_be_visible()
    press(cy.get_by_role("navigation", name="Your characters"), "Reyes")
    expect(cy.get_by_role("article", name="Reyes")).to_be_visible()
    roll_dice(cy, "2d6 # breach the door")
    expect(log.get_by_role("listitem").filter(has_text="breach the door")).to_contain_text("Reyes")


def loot_an_arsenal(home, company, cy, ben):
    visit(ben, f"{company}assets/")
    cy.goto(f"{company}assets/")
    follow(cy, "Add or loot an asset")
    cy.get_by_label("Name").fill("The governor's arsenal")
    cy.get_by_label("Kind").select_option("gear")
    cy.get_by_label("Area").select_option(label="Arms")
    press(cy, "Take it as loot")
    expect(ben.get_by_role("heading", name="The governor's arsenal")).to_be_visible()
    ben.goto(f"{home}table/")
    expect(ben.get_by_role("main")).to_contain_text("The governor's arsenal was taken as loot")
