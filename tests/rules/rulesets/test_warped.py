import pytest

from rules.creation import ROLL_FOR_ME, next_prompt, points_left, replay, roll_life, take
from rules.dice import SeededDice, formula
from rules.errors import RulesError
from rules.rulesets import shipped_ruleset
from rules.sheets import (
    Sheet,
    assist_modifier,
    attribute_value,
    check_inputs,
    derived_values,
    notice_chance,
    roll_notice,
    rule_breaks,
    skill_level,
    stock_sheet,
    use_power,
)

WARPED = shipped_ruleset("warped")
PEOPLES = WARPED.table("people")
OTHER_PEOPLES = [key for key in PEOPLES if key != "human"]
AVERAGE = Sheet(attributes=dict.fromkeys(WARPED.attributes, 10), measures={"height": 172})


def bought(answers, until=None):
    life = replay(WARPED, [], method="points")
    while (prompt := next_prompt(WARPED, life)) and prompt.key != until:
        step = take(WARPED, life, answers.get(prompt.key, ROLL_FOR_ME), seed=1)
        life = replay(WARPED, [*life.steps, step], method="points")
    return life


def tagged(content, tag):
    return {key for key, item in content.items() if tag in item.tags}


def test_it_has_the_ten_given_attributes():
    assert ", ".join(attribute.name for attribute in WARPED.attributes.values()) == (
        "Strength, Dexterity, Constitution, Intelligence, Willpower, "
        "Bravado, Perception, Appearance, Stamina, Power"
    )


def test_point_buy_comes_first_and_keeps_one_running_total():
    assert next(iter(WARPED.methods)) == "points"
    answers = {
        "people": "human",
        "buy_attributes": AVERAGE.attributes,
        "buy_advantages": {"lucky": 1, "hoarder": 1},
        "buy_spells": {"veil": 3},
        "buy_skills": {"bows": 7},
    }
    stops = ["buy_attributes", "buy_advantages", "buy_spells", "buy_skills", None]
    assert [points_left(WARPED, bought(answers, stop)) for stop in stops] == [150, 50, 47, 43, 35]


@pytest.mark.parametrize("key", WARPED.table("template"))
def test_a_template_is_a_legal_point_buy_with_nothing_left(key):
    template = WARPED.table("template")[key]
    answers = {
        "people": "human",
        "parentage": "unmixed",
        "buy_attributes": template.attributes,
        "buy_advantages": template.advantages,
        "buy_spells": template.powers,
        "buy_skills": template.skills,
    }
    assert points_left(WARPED, bought(answers)) == 0


@pytest.mark.parametrize("key", OTHER_PEOPLES)
def test_a_people_is_free_shifts_attributes_and_brings_an_ability_and_a_limitation(key):
    life = bought({"people": key, "parentage": "unmixed"}, until="buy_attributes")
    assert points_left(WARPED, life) == 150
    kinds = sorted(WARPED.advantages[held].tags for held in life.sheet.advantages)
    assert kinds == [("ability",), ("limitation",)]
    sheet = AVERAGE.changed(characteristics={"people": [key]})
    values = [attribute_value(WARPED, sheet, attribute) for attribute in WARPED.attributes]
    assert min(values) < 10 < max(values)
    assert sum(values) == 100


@pytest.mark.parametrize("key", WARPED.table("template"))
def test_the_least_magical_and_the_iron_shy_can_take_any_template(key):
    for people in ("delver", "glimmer"):
        steps = []
        for answer in (people, "human", "Rue", key):
            life = replay(WARPED, steps, method="template")
            steps.append(take(WARPED, life, answer, seed=1))
        assert rule_breaks(WARPED, replay(WARPED, steps, method="template").sheet) == ()


def test_mixed_parentage_is_free_and_draws_on_both_peoples():
    life = bought({"people": "tor", "parentage": "marsher"}, until="buy_attributes")
    assert points_left(WARPED, life) == 150
    assert set(life.sheet.advantages) == {"stone_back", "great_hunger", "gills", "dries_out"}
    with pytest.raises(RulesError, match="not one of the options"):
        bought({"people": "tor", "parentage": "tor"})


def test_a_peoples_ability_cannot_be_bought():
    with pytest.raises(RulesError, match="not on offer"):
        bought({"people": "human", "buy_advantages": {"gills": 1}})


def test_body_points_come_from_mass_and_mass_from_strength_and_a_rolled_height():
    def build(sheet):
        values = derived_values(WARPED, sheet)
        return values["mass"], values["body_points"]

    assert build(AVERAGE) == (71, 28)
    assert build(AVERAGE.changed(measures={"height": 200})) == (96, 34)
    assert build(AVERAGE.changed(attributes=AVERAGE.attributes | {"strength": 16})) == (89, 32)
    assert any("4d10" in throw.expression for throw in roll_life(WARPED, 1).steps[0].dice)


def test_an_untrained_skill_is_about_three_and_an_unlearned_spell_is_nothing():
    assert {skill_level(WARPED, AVERAGE, key) for key in WARPED.skills} == {3}
    assert {skill_level(WARPED, AVERAGE, key) for key in WARPED.powers} == {0}


@pytest.mark.parametrize(("level", "modifier"), [(7, 1), (8, 2), (11, 2), (12, 3)])
def test_assisting_adds_one_for_each_four_full_levels(level, modifier):
    sheet = AVERAGE.changed(skills={"reading": level - 6})
    assert skill_level(WARPED, sheet, "reading") == level
    assert assist_modifier(WARPED, sheet, "reading") == modifier


def test_a_difficulty_sets_the_automatic_level():
    inputs = check_inputs(WARPED, AVERAGE, skill="riding", difficulty="easy")
    assert (inputs["skill"], inputs["modifier"], inputs["auto"]) == (3, 5, 12)


def test_willpower_limits_the_spells_kept_up():
    holding = {key for key, spell in WARPED.powers.items() if "concentration" in spell.use}
    assert holding == tagged(WARPED.powers, "kept_up")
    mage = AVERAGE.changed(powers={"veil": 1, "quicken": 1, "ward": 1})
    mage = use_power(WARPED, use_power(WARPED, mage, "veil"), "quicken")
    with pytest.raises(RulesError, match="Concentration past 10"):
        use_power(WARPED, mage, "ward")


@pytest.mark.parametrize(
    ("gear", "held", "chance"),
    [
        ("musket", {}, 0),
        ("revolver", {}, 0.15),
        ("army_rifle", {}, 0.45),
        ("army_rifle", {"conditions": {"masked": 1}}, 0.15),
        ("army_rifle", {"conditions": {"veiled": 1}}, 0),
        ("army_rifle", {"advantages": {"watched": 1}}, 0.55),
    ],
)
def test_the_gods_may_notice_gear_above_the_ceiling_unless_it_is_hidden(gear, held, chance):
    sheet = AVERAGE.changed(gear={gear: 1}, **held)
    assert notice_chance(WARPED, sheet, gear) == pytest.approx(chance)


def test_noticed_gear_stops_working():
    sheet = AVERAGE.changed(gear={"binoculars": 1})
    notices = (roll_notice(WARPED, sheet, "binoculars", SeededDice(seed)) for seed in range(99))
    after = next(notice.sheet for notice in notices if notice.noticed)
    assert check_inputs(WARPED, sheet, skill="lookout")["modifier"] == 4
    assert check_inputs(WARPED, after, skill="lookout")["modifier"] == 0


@pytest.mark.parametrize(("ceiling", "drifts"), [(2, {0, 1}), (4, {-1, 0, 1}), (6, {-1, 0})])
def test_the_ceiling_drifts_between_two_and_six(ceiling, drifts):
    odds = formula(WARPED.tech_ceiling.drift).odds({"ceiling": ceiling})
    assert set(odds.probabilities) == drifts


def test_blades_and_bullets_are_all_lethal_maces_three_quarters_and_clubs_half():
    keys = ["machete", "musket", "mace", "club"]
    assert [WARPED.gear[key].weapon.lethal_percent for key in keys] == [100, 100, 75, 50]


def test_there_is_enough_for_a_long_campaign():
    on_sale = tagged(WARPED.advantages, "advantage") | tagged(WARPED.advantages, "disadvantage")
    assert len(on_sale) >= 40
    assert len(OTHER_PEOPLES) >= 5
    assert len(WARPED.skills) >= 50
    assert len(WARPED.powers) >= 20
    assert len(tagged(WARPED.powers, "hides_tech")) >= 2
    assert len(WARPED.table("template")) >= 6
    assert len(WARPED.stock) >= 15
    assert "family" in WARPED.organization.kinds


@pytest.mark.parametrize("key", WARPED.stock)
def test_a_stock_foe_can_use_its_weapons(key):
    foe = WARPED.stock[key]
    carried = [WARPED.gear[item].weapon for item in foe.gear]
    for weapon in filter(None, [*carried, *foe.attacks.values()]):
        assert 8 <= skill_level(WARPED, stock_sheet(WARPED, key), weapon.skill) <= 17


def test_a_people_shows_its_shifts_and_its_gifts_before_it_is_chosen():
    options = next_prompt(WARPED, bought({}, "people")).options
    assert ", ".join(next(each.grants for each in options if each.key == "delver")) == (
        "Constitution +2, Strength +1, Stamina +1, Appearance −1, Power −3, Dark sight, Sun-shy"
    )


def test_only_the_step_that_sells_disadvantages_speaks_of_refunds():
    stops = ["buy_attributes", "buy_advantages"]
    assert [next_prompt(WARPED, bought({}, stop)).refund_limit for stop in stops] == [0, 15]
