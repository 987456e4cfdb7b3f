import pytest

from rules.creation import Limits, Offer, Offers, limit_choices, replay, roll_life, roll_person
from rules.errors import RulesError
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids
from rules.sheets import rule_breaks
from tests.rules.examples import MARCHES

STARFARER = shipped_ruleset("starfarer")


def test_twenty_guards_share_a_profession_and_spread_over_the_ages():
    limits = Limits(24, 40, {"profession": "marine"})
    guards = [roll_person(STARFARER, seed, limits) for seed in range(20)]
    assert {life.chosen["profession"].option for life in guards} == {"marine"}
    ages = {life.sheet.age for life in guards}
    assert len(ages) >= 5
    assert ages <= set(range(24, 41))
    assert guards[0] == roll_person(STARFARER, 0, limits)
    assert guards[0] == replay(STARFARER, guards[0].steps, method=guards[0].method)


def test_one_age_limit_is_enough():
    assert all(roll_person(STARFARER, n, Limits(youngest=60)).sheet.age >= 60 for n in range(3))
    assert all(roll_person(STARFARER, n, Limits(oldest=23)).sheet.age <= 23 for n in range(9))


def test_with_no_limits_it_is_an_ordinary_life():
    assert roll_person(STARFARER, 4, Limits()).steps == roll_life(STARFARER, 4).steps


def test_rolled_tables_are_steered_and_prerequisites_are_met():
    limits = Limits(choices={"people": "goblin", "path": "charmer", "psyche": "gloom"})
    assert roll_person(MARCHES, 1, limits).sheet.characteristics == {
        "faith": ("muslim",),
        "people": ("goblin",),
        "psyche": ("gloom",),
        "path": ("charmer",),
    }


def test_a_template_brings_its_method():
    life = roll_person(MARCHES, 1, Limits(choices={"template": "knight"}))
    assert (life.method, life.sheet.skills) == ("template", {"sword": 4})


def test_people_come_from_the_campaigns_worlds_unless_told_otherwise():
    offers = Offers((Offer("7", "Brine"),))
    assert roll_person(STARFARER, 1, Limits(), offers).homeworld_ref == "7"
    life = roll_person(STARFARER, 1, Limits(choices={"homeworld": "halcyon"}), offers)
    assert life.chosen["homeworld"].name == "Halcyon"


def test_the_tables_on_offer_say_who_someone_is():
    assert {choice.key for choice in limit_choices(MARCHES)} == {
        *MARCHES.characteristics,
        "template",
    }
    offered = {choice.key: choice for choice in limit_choices(STARFARER)}
    assert not offered.keys() & {
        "crossroads",
        "nature",
        "event",
        "program",
        "homeworld",
        "lost_case",
    }
    assert offered["profession"].label == "Profession"
    assert ("marine", "Marine") in offered["profession"].options


@pytest.mark.parametrize("id", shipped_ruleset_ids())
def test_what_is_offered_can_be_rolled(id):
    ruleset = shipped_ruleset(id)
    for choice in limit_choices(ruleset):
        key = choice.options[-1].key
        life = roll_person(ruleset, 1, Limits(choices={choice.key: key}))
        held = life.sheet.characteristics.get(choice.key, ())
        assert key in held or life.chosen[choice.key].option == key
        assert rule_breaks(ruleset, life.sheet) == ()


@pytest.mark.parametrize(
    ("limits", "message"),
    [
        (Limits(40, 30), "40, is above the oldest, 30"),
        (Limits(-1), "0 or more"),
        (Limits(choices={"hat": "red"}), "no “hat” among its tables"),
        (Limits(choices={"faith": "red"}), "Faith: “red” is not an option"),
        (Limits(youngest=50), r"aged 50 or more\). The nearest age was 18"),
        (Limits(choices={"faith": "christian", "path": "charmer"}), "Snake Charmers are Muslim"),
    ],
)
def test_limits_that_cannot_be_met_say_why(limits, message, monkeypatch):
    monkeypatch.setattr("rules.creation._people.MAX_STEPS_TRIED", 100)
    with pytest.raises(RulesError, match=message):
        roll_person(MARCHES, 1, limits)
