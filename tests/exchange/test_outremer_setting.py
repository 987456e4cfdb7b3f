"""Holds the sample to the facts that are given of Outremer in 1560."""

# ruff: noqa: E501

import re
from functools import cached_property
from types import SimpleNamespace

import pytest
from django.db import transaction
from django.test import override_settings

from accounts.models import name_key
from campaigns.markdown import Text
from campaigns.models import Entry
from characters.actions.creation import begin_character, roll_the_rest
from characters.lives import Biography, CampaignOffers
from exchange.casts import gather
from exchange.settings.outremer import furnish
from play.actions.characters import bring_into_play
from rules.dates import Date
from tests.cast import browser_of
from worlds.models.maps import Pin
from worlds.models.relations import Relation
from worlds.models.timeline import TimelineEvent
from worlds.places import places_for, road_km, view_places


class Setting(SimpleNamespace):
    """All as a player sees it."""

    @cached_property
    def entries(self):
        return {entry.title: entry for entry in Entry.objects.visible_to(self.ana)}

    @cached_property
    def places(self):
        views = view_places(self.ana.campaign, self.ana, places_for(self.ana))
        return {view.entry.title: view.profile for view in views}

    def share(self, title, faith):
        return dict(self.places[title].faiths).get(faith, 0)

    def believers(self, title, faith):
        return self.places[title].population * self.share(title, faith) / 100

    def inside(self, title):
        return {e.title for e in self.entries.values() if e.parent_id == self.entries[title].pk}

    def relations_in(self, year):
        relations = Relation.objects.visible_to(self.ana).with_ends()
        return {str(relation) for relation in relations if relation.span.includes(Date(year))}

    def page(self, title):
        return browser_of(self.ana).get(self.entries[title].url_in(self.ana.campaign)).text


@pytest.fixture(scope="module")
def furnished(django_db_setup, django_db_blocker, tmp_path_factory):
    with django_db_blocker.unblock(), transaction.atomic():
        with override_settings(MEDIA_ROOT=tmp_path_factory.mktemp("media")):
            gm, (ana,) = gather("Outremer", "outremer", "levant", ["Ana"])
            furnish(gm)
        yield Setting(gm=gm, ana=ana)
        transaction.set_rollback(True)


@pytest.fixture
def setting(furnished, db):
    return furnished


TOLD = {
    "Outremer": ["1560"],
    "Emirate of Damascus": ["home of Saladin", "Aleppo to Aqaba", "city states", "assassinated", "Ismailis took Homs and Hamah", "small villages", "Emirs of El Kuds, who are the Kings of Jerusalem"],
    "Saladin's Realm": ["brother as King of Jerusalem"],
    "Damascus": ["huge and rich", "Nahr Barada", "marshes in the desert", "swordsmiths are the best", "caravan"],
    "Principality of Galilee": ["St Mamas in the north to Gadara in the south", "In 1425 Prince Tancred called the new King of Jerusalem a parricide, and broke fealty", "Damascus helped him to win the Battle near Belvoir", "shifts"],
    "Safed": ["wealthy", "crossroads", "world's centre of rabbinic learning and of Kabbalah"],
    "Tiberias": ["city"],
    "Druze": ["mountains near St Mamas and Krak Yakub"],
    "Christians": ["towns are Latin or Eastern Rite Catholic", "countryside are Coptic, Syriac or Armenian", "Some are Greek Orthodox"],
    "Muslims": ["Most Muslims here are Sunni", "pockets of Twelver Shi'ites and of Ismailis"],
    "Duchy of Acre": ["Tyre to Mount Carmel", "fief of England", "About 380 years ago", "Prince of Edessa", "from the Old Kingdom of Jerusalem", "rescue Baldwin the Leper King at Caesarea", "youngest son, Baldwin", "only Protestant land", "ports are Acre, Tyre and Haifa", "silk road ends", "port of Damascus", "richer than England", "arsenal", "steelworkers from Damascus", "gunsmiths", "neighbours envy", "food from Edessa, Cyprus and Armenia"],
    "Knights of St Thomas": ["founded in the Third Crusade", "dissolved under Henry VIII", "Queen Mary refounded it in 1555, at the request of the Duke", "Protestant and sworn to Queen Elizabeth", "left over that", "Acre alone pays"],
    "English Hospitallers": ["refounded in England in 1559", "not yet in Outremer"],
    "The Djinn": ["smokeless fire", "free will, which angels do not", "any faith", "human shape", "children with humans", "| Ghul |", "| Djinn |", "| Marid |", "| Ifrit |", "two animal ranks", "Shaitan is a Djinn who refuses God", "Iblis leads", "summoned and bound, as Solomon did"],
}  # fmt: skip


def test_the_pages_tell_every_given_fact(setting):
    plain = {title: re.sub(r"[][*]", "", entry.body) for title, entry in setting.entries.items()}

    assert [(t, fact) for t, facts in TOLD.items() for fact in facts if fact not in plain[t]] == []


def test_the_figures_agree_with_the_given_facts(setting):
    share, places, galilee = setting.share, setting.places, "Principality of Galilee"

    assert places["Damascus"].population > places[galilee].population
    assert setting.believers("Damascus", "Christians") == pytest.approx(
        setting.believers("Tiberias", "Christians"), rel=0.1
    )
    assert setting.believers("Damascus", "Jews") > 10_000
    assert share(galilee, "Christians") > 50
    assert (
        share("Safed", "Jews") > 90 > share("Toron", "Jews") > 50 > share("Tiberias", "Jews") > 20
    )
    assert all(share(town, "Muslims") > 50 for town in ("Gadara", "Hattin", "Krak Yakub"))
    assert share("Dara", "Christians") == 50
    assert "Dara" in setting.inside("Emirate of Damascus")
    assert {"Acre", "Tyre", "Haifa"} <= setting.inside("Duchy of Acre")
    towns = setting.inside(galilee) & places.keys()
    assert {"Safed", "Toron", "Tiberias", "Gadara", "Hattin", "Krak Yakub", "St Mamas"} <= towns
    for faith, _ in places[galilee].faiths:
        in_towns = sum(setting.believers(town, faith) for town in towns)
        assert in_towns == pytest.approx(setting.believers(galilee, faith), abs=1500)


def test_the_relations_change_with_the_years(setting):
    now, before = setting.relations_in(1560), setting.relations_in(1400)

    assert now >= {
        "Emirate of Damascus: friendly with Duchy of Acre",
        "Emirate of Damascus: hostile to Emirate of Homs",
        "Emirate of Damascus: hostile to Kingdom of Jerusalem",
        "Principality of Galilee: vassal of Emirate of Damascus",
        "Kingdom of Jerusalem: claims Principality of Galilee",
        "Duchy of Acre: vassal of England",
        *(f"Duchy of Acre: trades with {land}" for land in ("Edessa", "Cyprus", "Armenia")),
        "Knights of St Thomas: based in Tyre",
        "Knights of St Thomas: serves Queen Elizabeth",
        "Duchy of Acre: funds Knights of St Thomas",
    }
    assert before - now == {"Principality of Galilee: vassal of Kingdom of Jerusalem"}
    assert "Principality of Galilee: vassal of Emirate of Damascus" not in before


def test_the_timeline_has_the_given_dates(setting):
    dates = {e.entry.title: e.start for e in TimelineEvent.objects.visible_to(setting.ana)}

    assert dates.items() >= {
        ("Rescue at Caesarea", "1180~"),
        ("Tancred breaks fealty", "1425"),
        ("The Knights of St Thomas are refounded", "1555"),
        ("The English Hospitallers are refounded", "1559"),
    }


def test_every_link_leads_somewhere_and_no_open_page_names_a_hidden_one(setting):
    everything = list(Entry.objects.visible_to(setting.gm))
    assert len(everything) > len(setting.entries)

    for entries in (everything, setting.entries.values()):
        linked = {name_key(name) for entry in entries for name in Text(entry.body).names}
        assert linked <= {name_key(entry.title) for entry in entries}


def test_every_town_is_pinned_and_has_its_distances(setting):
    towns = {entry for entry in setting.entries.values() if entry.kind == "town"}

    assert towns <= {pin.entry for pin in Pin.objects.visible_to(setting.ana)}
    assert 140 < road_km(setting.ana, setting.entries["Acre"], setting.entries["Damascus"]) < 180


def test_each_town_is_offered_as_the_rulesets_birthplace_of_that_name(setting):
    rows = setting.ana.campaign.ruleset.table("birthplace")

    offers = CampaignOffers(setting.ana).birthplaces

    assert {offer.like: (offer.name, offer.values) for offer in offers} == {
        key: (row.name, row.values) for key, row in rows.items()
    }


def test_a_character_is_born_in_one_of_its_towns(setting):
    uid = begin_character(actor=setting.ana).entry.uid
    roll_the_rest(actor=setting.ana, uid=uid)
    character = bring_into_play(actor=setting.ana, uid=uid)

    town = Biography(setting.ana, character).life.chosen["birthplace"].name

    assert uid in setting.page(town).partition("Born here")[2]
    assert "Born here" not in setting.page("Safed" if town == "Acre" else "Acre")
