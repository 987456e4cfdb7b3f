from fractions import Fraction
from functools import cache

import pytest

import rules
from rules.creation import ROLL_FOR_ME, replay, roll_life, table_odds, take
from rules.dice import formula
from rules.rulesets import shipped_ruleset, with_system
from rules.sheets import Sheet, attribute_value, check_inputs, skill_level, stock_sheet

GRIT = shipped_ruleset("grit")
AVERAGE = Sheet(attributes=dict.fromkeys(GRIT.attributes, 10))


@cache
def lives():
    return [roll_life(GRIT, seed) for seed in range(30)]


def born(**options):
    """A life just after its birth, with the GM's choice for the named tables."""
    unborn = replay(GRIT, [])
    dice = take(GRIT, unborn, "vale", seed=1).dice
    results = {n: options[throw.table] for n, throw in enumerate(dice) if throw.table in options}
    return replay(GRIT, [take(GRIT, unborn, "vale", seed=1, override=True, results=results)])


def test_exactly_eight_in_a_hundred_are_goblin_kin():
    assert table_odds(GRIT, "people")["goblin"] == Fraction(8, 100)


def test_exactly_401_in_a_thousand_have_no_disorder():
    assert table_odds(GRIT, "psyche")["sound"] == Fraction(401, 1000)
    options = GRIT.characteristics["psyche"].options
    assert [key for key, option in options.items() if option.blank] == ["sound"]
    assert not options["sound"].then


def test_a_life_follows_the_given_order():
    attributes = [attribute.name for attribute in GRIT.attributes.values()]
    order = [
        *["People", "Sex", "Birth date", "Parent's occupation", "Sibling rank", "Estrangement"],
        *["Medical history", "Looks", *attributes, "Morality", "Psyche", "Deity", "Piety"],
        *["Occupation", "Psionic talent", "Gear"],
    ]
    for life in lives():
        events = [
            event for step in life.steps for event in (step.stage, *(t.label for t in step.dice))
        ]
        assert [event for event in dict.fromkeys(events) if event in order] == order


def test_thirteen_attributes_and_morality_are_3d6_and_piety_is_5d6():
    steps = lives()[0].steps
    dice = {throw.label: throw.expression for step in steps for throw in reversed(step.dice)}
    assert [dice[attribute.name] for attribute in GRIT.attributes.values()] == ["3d6"] * 13
    assert dice["Morality"] == "3d6"
    assert GRIT.lifepath.steps["piety"].trackers == {"piety": "5d6"}


def test_morality_can_be_chosen():
    life = born()
    life = replay(GRIT, [*life.steps, take(GRIT, life, ROLL_FOR_ME, seed=1)])
    life = replay(GRIT, [*life.steps, take(GRIT, life, "saintly", seed=1)])
    assert life.sheet.measures["morality"] == 17


def test_each_month_sets_its_own_sun_sign():
    months = GRIT.characteristics["birth_month"].options
    assert [month.name for month in months.values()] == [m.name for m in GRIT.calendar.months]
    signs = [born(birth_month=key).sheet.characteristics["sun_sign"] for key in months]
    assert signs == [(key,) for key in GRIT.characteristics["sun_sign"].options]


@pytest.mark.parametrize(
    ("parent", "social_class"), [("knight", "gentle"), ("ploughhand", "serf"), ("thief", "outcast")]
)
def test_a_parents_occupation_sets_class(parent, social_class):
    assert born(parent=parent).sheet.characteristics["social_class"] == (social_class,)


def test_people_modifies_attributes():
    goblin = AVERAGE.changed(characteristics={"people": ("goblin",)})
    assert [attribute_value(GRIT, goblin, key) for key in ("strength", "smell")] == [8, 13]


def test_every_base_is_the_average_of_three_attributes():
    for key, skill in (GRIT.skills | GRIT.powers).items():
        shares = [
            skill_level(GRIT, AVERAGE.changed(attributes=AVERAGE.attributes | {name: 13}), key) - 10
            for name in formula(skill.base).names
        ]
        assert sorted(shares) in ([1, 1, 1], [1, 2]), key


def test_a_base_is_rounded_to_the_nearest_and_adds_the_sun_sign():
    sheet = AVERAGE.changed(attributes=AVERAGE.attributes | {"dexterity": 14, "strength": 10})
    assert skill_level(GRIT, sheet, "sword") == 13  # 38 / 3
    assert skill_level(GRIT, sheet, "axe") == 11  # 34 / 3
    boar = sheet.changed(characteristics={"sun_sign": ("boar",)})
    assert skill_level(GRIT, boar, "sword") == 15


def test_the_physical_penalty_falls_on_physical_skills_only():
    sheet = AVERAGE.changed(gear={"hauberk": 1}, damage=7, trackers={"fatigue": 10})
    assert check_inputs(GRIT, sheet, skill="climb")["penalty"] == 5 + 7 + 10
    assert check_inputs(GRIT, sheet, skill="law")["penalty"] == 0


def test_training_and_a_specialty_raise_the_chance():
    untrained = [check_inputs(GRIT, AVERAGE, skill=k)["skill"] for k in ("climb", "sword", "law")]
    assert untrained == [40, 30, 10]
    lawyer = AVERAGE.changed(skills={"law": 5}, specialties={"law": "Charters"})
    assert check_inputs(GRIT, lawyer, skill="law")["skill"] == 60
    assert check_inputs(GRIT, lawyer, skill="law", specialty=True)["skill"] == 70


@pytest.mark.parametrize("system", GRIT.systems)
def test_skill_helps_and_injury_hinders_in_every_system(system):
    ruleset = with_system(GRIT, GRIT.systems[system])

    def chance(sheet):
        inputs = check_inputs(ruleset, sheet, skill="sword")
        return rules.chances(ruleset.system_in_use, inputs).success

    trained = AVERAGE.changed(skills={"sword": 5})
    assert chance(AVERAGE) < chance(trained)
    assert chance(trained.changed(damage=20)) < chance(trained)


def test_the_counts():
    tags = [tag for power in GRIT.powers.values() for tag in power.tags]
    assert (tags.count("psionic"), tags.count("spell")) == (10, 10)
    assert len(GRIT.skills) == 45
    assert len(GRIT.table("sun_sign")) == 12
    assert len(GRIT.table("deity")) == 10
    assert len(GRIT.table("occupation")) == 30
    assert GRIT.table("parent").keys() == GRIT.table("occupation").keys()
    assert len(GRIT.stock) >= 15
    assert "family" in GRIT.organization.kinds


def test_every_talent_and_spell_costs_fatigue():
    assert all(power.use["fatigue"] > 0 for power in GRIT.powers.values())


def test_every_spell_is_taught_by_some_occupation():
    taught = {key for occupation in GRIT.table("occupation").values() for key in occupation.opens}
    assert {key for key, power in GRIT.powers.items() if "spell" in power.tags} <= taught


def test_rolled_characters_and_stock_can_use_a_weapon_that_they_have():
    armed = [(life.sheet, ()) for life in lives()]
    armed += [(stock_sheet(GRIT, key), stock.attacks.values()) for key, stock in GRIT.stock.items()]
    for sheet, attacks in armed:
        weapons = [*attacks, *filter(None, (GRIT.gear[key].weapon for key in sheet.gear))]
        assert any(sheet.skills.get(weapon.skill) for weapon in weapons), sheet.name
