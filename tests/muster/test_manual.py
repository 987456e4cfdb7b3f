import re

import pytest
from django.urls import get_resolver

from muster import manual

LINK = re.compile(r'(?:href|src)="([^"#:]*)#?([^":]*)"')


def test_the_contents_list_every_page():
    listed = re.findall(r'href="/manual/([a-z-]+)/"', manual.contents().html)
    assert sorted(listed) == sorted(manual.page_names())


def test_every_link_and_picture_leads_somewhere(client, db):
    pages = {f"/manual/{name}/": manual.page(name).html for name in manual.page_names()}
    broken = []
    for url, html in pages.items():
        for path, anchor in LINK.findall(html):
            target = path or url
            if target not in pages and client.get(target).status_code != 200:
                broken.append((url, target))
            elif anchor and f'id="{anchor}"' not in pages[target]:
                broken.append((url, target, anchor))
    assert broken == []


def test_every_file_of_the_source_that_is_linked_exists(settings):
    folder = settings.MANUAL_FOLDER
    text = "".join(file.read_text("utf-8") for file in folder.glob("*.md"))
    linked = re.findall(r"\]\((\.\./[^)#]+)", text)
    assert linked
    assert [path for path in linked if not (folder / path).exists()] == []


def test_help_is_tied_to_real_addresses_and_pages():
    routes = [each[0][0][0] for each in get_resolver().reverse_dict.values()]
    assert all(any(f"/{part}/" in f"/{route}" for route in routes) for part in manual.PAGE_FOR_PART)
    assert set(manual.PAGE_FOR_PART.values()) <= manual.page_names()


@pytest.mark.parametrize(
    ("name", "page"), [("home", "players"), ("characters", "characters"), ("fights", "fights")]
)
def test_a_page_links_to_its_own_help(table, name, page):
    assert f'href="/manual/{page}/"' in table.page(table.ana, name)


def test_the_most_particular_part_of_an_address_chooses_the_help():
    assert manual.page_about("/c/abc/characters/def/wounds/", otherwise="") == "harm"
    assert manual.page_about("/c/abc/years/", otherwise="") == "families"
    assert manual.page_about("/c/abc/characters/def/advance/years/", otherwise="") == "advancement"


def test_a_gm_with_no_better_page_is_led_to_the_first_evening(table):
    assert 'href="/manual/playing/"' in table.page(table.gm, "home")


@pytest.mark.parametrize(
    ("path", "page"), [("/lab/", "rolling/"), ("/lab/systems/", "systems/"), ("/sign-in/", "")]
)
def test_a_page_outside_a_campaign_links_to_its_help_or_the_contents(client, db, path, page):
    assert f'href="/manual/{page}" aria-label="Manual"' in client.get(path).text


@pytest.mark.parametrize("path", ["nosuchpage/", "pictures/nosuch.webp", "x" * 999 + "/"])
def test_a_missing_page_is_not_found(client, db, path):
    assert client.get(f"/manual/{path}").status_code == 404
