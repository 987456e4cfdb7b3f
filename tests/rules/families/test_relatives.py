import pytest

from rules.creation import Limits, roll_person
from rules.families import bequeath, child_attribute, roll_child, roll_spouse
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids
from rules.sheets import Sheet

DYNASTY = shipped_ruleset("dynasty")
LADY = Sheet(
    name="Maud de Vere",
    age=40,
    attributes=dict.fromkeys(DYNASTY.attributes, 20),
    characteristics={"sex": ("female",), "position": ("noble",)},
)


@pytest.mark.parametrize(("fresh", "parent", "mean"), [(10, 12, 11), (10, 11, 11), (13, 8, 11)])
def test_an_attribute_is_the_mean_with_halves_up(fresh, parent, mean):
    assert child_attribute(DYNASTY, "health", fresh=fresh, parent=parent) == mean


def test_each_attribute_is_the_mean_of_a_fresh_roll_and_one_parents():
    feeble = Sheet(attributes=dict.fromkeys(DYNASTY.attributes, 3))
    taken_after = set()
    for seed in range(5):
        fresh = roll_person(DYNASTY, seed, Limits(choices={"position": "noble"})).sheet
        for key, value in roll_child(DYNASTY, [LADY, feeble], seed).sheet.attributes.items():
            means = {(fresh.attributes[key] + parent + 1) // 2: parent for parent in (3, 20)}
            taken_after.add(means[value])
    assert taken_after == {3, 20}


def test_a_newborn_has_a_name_and_a_station_but_no_past():
    child = roll_child(DYNASTY, [LADY], 1).sheet
    assert child.name.endswith(" de Vere")
    assert child.characteristics["position"] == ("noble",)
    assert (child.age, child.skills, child.gear, child.money, child.rivals) == (0, {}, {}, 0, ())


def test_a_child_is_not_given_a_siblings_name():
    first = roll_child(DYNASTY, [LADY], 1).sheet.name
    assert roll_child(DYNASTY, [LADY], 1, taken=[first]).sheet.name != first


def test_a_child_is_taught_until_they_come_of_age():
    plans = [roll_child(DYNASTY, [LADY], 1, age=age).plan for age in (17, 18)]
    assert [{subject.kind for subject in plan.subjects} for plan in plans] == [{"taught"}, {"job"}]


def test_a_spouse_is_a_fitting_match():
    for seed in range(5):
        spouse = roll_spouse(DYNASTY, LADY, seed).sheet
        assert (spouse.characteristics["sex"], spouse.characteristics["position"]) == (
            ("male",),
            ("noble",),
        )
        assert 35 <= spouse.age <= 45


@pytest.mark.parametrize("ruleset_id", shipped_ruleset_ids())
def test_every_ruleset_has_families(ruleset_id):
    ruleset = shipped_ruleset(ruleset_id)
    parent = roll_person(ruleset, 1, Limits()).sheet.changed(age=30)
    spouse = roll_spouse(ruleset, parent, 2).sheet
    child = roll_child(ruleset, [parent, spouse], 3, age=18).sheet
    assert 25 <= spouse.age <= 35
    assert child.name
    assert child.attributes.keys() == ruleset.attributes.keys()
    assert bool(child.skills) == bool(ruleset.skills)


def test_belongings_add_to_the_heirs_own():
    giver, heir = bequeath(Sheet(money=7, gear={"rope": 2}), Sheet(money=1, gear={"rope": 1}))
    assert (giver.money, giver.gear, heir.money, heir.gear) == (0, {}, 8, {"rope": 3})
