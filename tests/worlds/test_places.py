import math
import re
from itertools import pairwise

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.base import Stale
from campaigns.actions.notes import write_entry
from campaigns.actions.secrets import reveal_secret
from campaigns.actions.sharing import share_entry
from campaigns.models import Entry
from characters.lives import CampaignOffers
from rules import lands
from rules.lands import Geography, Point
from tests.cast import browser_of
from tests.guards.crawling import RANDOM_FIELDS
from worlds.actions.places import conceal_place_fact, edit_place
from worlds.actions.realms import keep_realm, settle_realm
from worlds.models.oddities import Oddity
from worlds.models.relations import Relation
from worlds.places import places_for, road_km
from worlds.realm_maps._drawing import Mark, draw_realm

HELD = {"size": "middling", "terrain": "forest", "water": "coast", "wealth": "rich", "arms": "none"}


def write(author, kind="town", title="Dara", **fields):
    return write_entry(actor=author, kind=kind, title=title, visibility="players", **fields)


def edit(author, place, **facts):
    return [edit_place(actor=author, uid=place.uid, field=k, value=v) for k, v in facts.items()]


def seen_by(table, member, place):
    return RANDOM_FIELDS.sub("", table.page(member, place.kind, place.uid))


@pytest.fixture
def realm(table):
    table.use_ruleset("freeform")
    return keep_realm(actor=table.gm, seed="4", held=HELD)


def towns_of(table, realm):
    return list(places_for(table.gm).filter(parent=realm).order_by("pk"))


def test_facts_are_tidied_charted_and_linked(table):
    town, faith = write(table.ana), write(table.gm, "faith", "Druze")

    saved = edit(
        table.ana, town, population="12 500", faiths="30 druze, <b> 60", exports="oil,, oil; figs"
    )

    assert saved == ["12,500", "<b> 60%, druze 30%", "oil, figs"]
    page = seen_by(table, table.ben, town)
    assert re.findall(r'dasharray="(\d+) 100" stroke-dashoffset="-(\d+)"', page) == [
        ("60", "0"),
        ("30", "60"),
        ("10", "90"),
    ]
    assert (faith.uid in page, "&lt;b&gt;" in page, "<b>" in page) == (True, True, False)


def test_a_wrong_or_stale_value_is_refused(table):
    town = write(table.gm)
    edit(table.gm, town, population="900")

    for typed in ("12.5", "-4", "many", "9" * 30):
        with pytest.raises(ValidationError, match="whole number from 0"):
            edit(table.gm, town, population=typed)
    with pytest.raises(Stale, match="900"):
        edit_place(actor=table.gm, uid=town.uid, field="population", value="5", previous="")
    assert edit(table.gm, town, population="") == [""]


def test_a_secret_fact_is_kept_even_from_the_owner_until_it_is_revealed(table):
    town = write(table.ana)
    edit(table.gm, town, population="4321")
    secret = conceal_place_fact(actor=table.gm, uid=town.uid, field="population")

    assert "4,321" not in seen_by(table, table.ana, town) + table.page(
        table.ana, "history", town.uid
    )
    with pytest.raises(PermissionDenied):
        edit_place(actor=table.ana, uid=town.uid, field="population", value="1", previous="")
    reveal_secret(actor=table.gm, uid=secret.uid, member_uid=table.ben.uid)
    assert "4,321" in seen_by(table, table.ben, town)


def test_what_the_gm_previews_is_what_is_kept(table):
    table.use_ruleset("freeform")
    gm, url = browser_of(table.gm), table.url("roll_realm")
    assert re.fullmatch(r".*\?seed=\w{10}&terrain=desert", gm.get(url, {"terrain": "desert"}).url)
    preview = gm.get(url, {"seed": "4", "terrain": "desert", "size": ""})
    assert 'id="pin-terrain" href="?seed=4"' in preview.text

    gm.post(url, {"seed": "4", "terrain": "desert", "name": "Mine", "visibility": "gm"})

    region = lands.roll_region(table.campaign.ruleset, "4", {"terrain": "desert"})
    realms = [region.realm, *(neighbour.realm for neighbour in region.neighbours)]
    names = {each.name for each in (*region.towns, *realms[1:], *(r.ruler for r in realms))}
    assert all(name in preview.text for name in names)
    assert {entry.title for entry in Entry.objects.visible_to(table.gm)} == {"Mine", *names}
    assert Relation.objects.visible_to(table.gm).count() == 3 * len(realms) - 2
    assert not Entry.objects.visible_to(table.ana).exists()


def test_oddities_follow_the_facts_and_their_secrecy(table, realm):
    def asked_of(member):
        return {
            oddity.key
            for oddity in Oddity.objects.visible_to(member).standing().filter(entry=realm)
        }

    assert "unguarded" in asked_of(table.ana)
    edit(table.gm, realm, arms="fleet", water="wells")
    assert asked_of(table.ana) & {"unguarded", "dry_fleet"} == {"dry_fleet"}
    conceal_place_fact(actor=table.gm, uid=realm.uid, field="arms")
    assert "dry_fleet" in asked_of(table.gm) - asked_of(table.ana)


def test_the_map_shows_only_what_the_viewer_may_see(table, realm):
    capital = towns_of(table, realm)[0]
    assert all(mark in seen_by(table, table.ana, realm) for mark in (capital.title, '"#sea"'))
    share_entry(actor=table.gm, uid=capital.uid, visibility="gm")
    for fact in ("water", "size"):
        conceal_place_fact(actor=table.gm, uid=realm.uid, field=fact)
    before, gm_before = seen_by(table, table.ana, realm), seen_by(table, table.gm, realm)

    edit(table.gm, realm, water="lake", size="great")
    edit(table.gm, capital, population="5")
    write_entry(actor=table.gm, kind="town", title="Hideout", parent_uid=realm.uid)

    assert seen_by(table, table.ana, realm) == before
    assert not any(mark in before for mark in (capital.uid, '"#sea"', "walk</text>"))
    assert "Hideout</text>" in seen_by(table, table.gm, realm) != gm_before


def test_a_realms_page_takes_no_more_queries_for_more_towns(table, realm):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            seen_by(table, table.ana, realm)
        return len(captured)

    queries()
    few = queries()
    for title in "ABC":
        edit(table.gm, write(table.gm, title=title, parent_uid=realm.uid), population="5")

    assert queries() == few


def test_distances_are_known_within_a_realm_whose_size_is(table, realm):
    first, second, *_ = towns_of(table, realm)

    assert 10 < road_km(table.ana, first, second) < 5 * 30 * 1.25
    assert road_km(table.ana, first, write(table.gm)) is None
    conceal_place_fact(actor=table.gm, uid=realm.uid, field="size")
    assert road_km(table.ana, first, second) is None


def test_a_neighbour_gets_its_own_towns_once(table, realm):
    neighbour = places_for(table.gm).filter(kind="realm").exclude(pk=realm.pk).first()

    settle_realm(actor=table.gm, uid=neighbour.uid)

    assert towns_of(table, neighbour)[0].title in neighbour.title
    with pytest.raises(ValidationError, match="has places inside it already"):
        settle_realm(actor=table.gm, uid=neighbour.uid)


def test_creation_is_offered_only_what_every_player_knows_of_a_town(table):
    table.use_ruleset("outremer")
    port = write(table.gm, title="Arsuna")
    edit(table.gm, port, faiths="Druze 70, Jewish 10, Sabians 20", site="port")
    write_entry(actor=table.gm, kind="town", title="Hidden")
    edit(table.gm, write(table.gm, title="Ruin"), population="0")

    (offer,) = CampaignOffers(table.gm).birthplaces

    assert (offer.ref, offer.like) == (port.uid, "haifa")
    assert offer.values == {"druze": 70, "jews": 10, "muslims": 0, "christians": 0}
    conceal_place_fact(actor=table.gm, uid=port.uid, field="faiths")
    (offer,) = CampaignOffers(table.gm).birthplaces
    assert (offer.values, "Druze" in offer.description) == ({}, False)


def test_a_road_runs_nearly_straight_unless_water_is_in_the_way():
    def length_across(land):
        ends = [Mark("West", Point(200, 330)), Mark("East", Point(700, 330))]
        numbers = [int(n) for n in re.findall(r"\d+", draw_realm(land, ends, [], None).roads)]
        points = [Point(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        assert not any(land.is_afloat(point, 5) for point in points)
        return sum(math.dist(*step) for step in pairwise(points))

    assert length_across(Geography("1", ["hills"])) < 530 < length_across(Geography("1", ["lake"]))
