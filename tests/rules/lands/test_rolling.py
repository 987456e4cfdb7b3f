import math
from functools import cache
from io import StringIO
from itertools import combinations

import pytest
from django.core.management import call_command

from rules import RulesError, lands
from rules.lands import Geography, Profile, Share
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids

IDS = [id for id in shipped_ruleset_ids() if id != "starfarer"]
OUTREMER = shipped_ruleset("outremer")


@cache
def regions(id):
    return [lands.roll_region(shipped_ruleset(id), seed) for seed in range(25)]


def test_a_seed_always_gives_the_same_realm():
    assert lands.roll_region(OUTREMER, "7") == regions("outremer")[7]
    assert regions("outremer")[0].realm.ruler.name == "Emira Asma bint Faraj"


@pytest.mark.parametrize("id", IDS)
def test_every_realm_is_whole_and_agrees_with_itself(id):
    rules = shipped_ruleset(id).lands
    for region in regions(id):
        realm, towns = region.realm, region.towns
        others = [neighbour.realm for neighbour in region.neighbours]
        land = Geography(realm.seed, lands.looks(rules, realm.profile))
        names = [place.name for place in (realm, *towns, *others)]

        assert len(names) == len(set(names))
        assert (towns[0].name, len(towns) >= 3, len(others) >= 2) == (realm.capital, True, True)
        assert sum(town.profile.population for town in towns) < realm.profile.population / 3
        assert not set(realm.profile.exports) & set(realm.profile.imports)
        for place in (realm, *towns, *others):
            assert sum(percent for _, percent in place.profile.faiths) == 100
            assert "{" not in repr(place).replace("facts={", "")
        for town in towns:
            assert land.outwardness(town.point) < 1
            assert not land.is_afloat(town.point, depth=8)
            assert rules.sites[town.profile.facts["site"]].at in {"inland", *land.looks}
        assert min(math.dist(a.point, b.point) for a, b in combinations(towns, 2)) > 45


@pytest.mark.parametrize("id", IDS)
def test_between_a_quarter_and_two_thirds_of_realms_are_odd(id):
    rules = shipped_ruleset(id).lands
    realms = [r for each in regions(id) for r in (each.realm, *(n.realm for n in each.neighbours))]

    odd = [realm for realm in realms if lands.find_oddities(rules, realm.profile)]

    assert 1 / 4 < len(odd) / len(realms) < 2 / 3
    assert all(lands.description(rules, r.profile, r.seed).count(". ") >= 4 for r in realms)


def test_held_facts_stand_and_the_rest_is_rolled_to_suit():
    held = {"government": "elders", "export": "timber"}

    realms = [lands.roll_region(OUTREMER, seed, held).rolled for seed in range(12)]

    assert all(rolled.items() >= {*held.items(), ("court", "jews")} for rolled in realms)
    assert sum(rolled["terrain"] == "cedars" for rolled in realms) >= 9
    assert sum(rolled["faith"] == "jews" for rolled in realms) >= 8


def test_facts_that_cannot_go_together_stand_too_and_make_an_oddity():
    realm = lands.roll_region(OUTREMER, 1, {"terrain": "desert", "export": "timber"}).realm

    oddity = {o.key: o for o in lands.find_oddities(OUTREMER.lands, realm.profile)}["stray_export"]

    assert oddity.question.startswith("It is known for cedar,")
    assert oddity.facts == ("exports", "terrain")


def test_holding_what_came_up_changes_nothing():
    for region in regions("outremer")[:8]:
        for key in ("faith", "court", "government", "export"):
            held = {key: region.rolled[key]}
            assert lands.roll_region(OUTREMER, region.realm.seed, held) == region


@pytest.mark.parametrize(
    ("held", "message"),
    [
        ({"weather": "wet"}, "no fact “weather”"),
        ({"wealth": "vast"}, "Wealth must be one of: poor"),
    ],
)
def test_a_wrong_hold_is_refused_by_name(held, message):
    with pytest.raises(RulesError, match=message):
        lands.roll_region(OUTREMER, 1, held)


def test_nothing_is_said_that_rests_on_a_missing_fact():
    facts = {"court": "christians", "terrain": "desert", "wealth": "fabulous"}
    known = Profile(40_000, (Share("Muslims", 95), Share("Christians", 5)), facts=facts)
    partly = Profile(40_000, facts={"court": "christians", "terrain": "desert"})

    oddities = lands.find_oddities(OUTREMER.lands, known)

    assert {o.key: o.facts for o in oddities} == {
        "few_at_court": ("court", "faiths"),
        "rich_waste": ("terrain", "wealth"),
    }
    assert lands.find_oddities(OUTREMER.lands, partly) == ()
    assert lands.description(OUTREMER.lands, partly, "1") == (
        "It is a string of wells with desert in between."
    )


@pytest.mark.parametrize(
    "typed",
    ["Druze 30, Old Gods 60", "60% Old Gods; 30 Druze", "Old Gods: 60%\nDruze (30%), Nobody 0,"],
)
def test_shares_are_read_as_people_type_them(typed):
    assert lands.write_shares(lands.read_shares(typed)) == "Old Gods 60%, Druze 30%"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("A 70, B 45", "add up to 115%. Take 15 off"),
        ("Druze", "“Druze” needs a name and a whole percentage"),
        ("Druze 12.5", "whole percentage"),
        ("Druze -5", "whole percentage"),
        ("40", "needs a name"),
        ("Druze 1, druze 2", "listed twice"),
    ],
)
def test_wrong_shares_are_refused_by_name(typed, message):
    with pytest.raises(RulesError, match=message):
        lands.read_shares(typed)


def test_the_command_prints_a_realm():
    printed = StringIO()

    call_command("realm", "grit", seed=3, fix=["government=abbey"], stdout=printed)

    assert printed.getvalue().startswith("Soke of ")
    with pytest.raises(RulesError, match="Starfarer has no tables for rolling realms"):
        lands.roll_region(shipped_ruleset("starfarer"), 1)
