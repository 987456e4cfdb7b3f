import pytest

from rules.creation import roll_life
from rules.dice import TypedDice
from rules.errors import RulesError
from rules.rulesets import RulesetError, from_yaml, shipped_ruleset, to_yaml
from rules.sheets import (
    Shift,
    attribute_value,
    check_inputs,
    drift_ceiling,
    explain,
    health,
    notice_chance,
    orphans,
    roll_notice,
    rule_breaks,
    skill_level,
    stock_sheet,
    use_power,
)
from tests.rules.examples import MARCHES

KNIGHT = roll_life(MARCHES, 1, method="template").sheet
GOBLIN = KNIGHT.changed(characteristics={"people": ("goblin",)})


def test_a_people_shifts_attributes_and_skills():
    assert attribute_value(MARCHES, GOBLIN, "strength") == 10
    assert [skill_level(MARCHES, sheet, "climb") for sheet in (KNIGHT, GOBLIN)] == [11, 11]
    assert [skill_level(MARCHES, sheet, "sword") for sheet in (KNIGHT, GOBLIN)] == [16, 15]
    assert skill_level(MARCHES, KNIGHT.changed(skills={}), "sword") == 3


def test_penalties_conditions_and_specialties_reach_a_roll():
    worn = KNIGHT.changed(damage=4, trackers={"fatigue": 1}, conditions={"dazed": 1})
    sword = check_inputs(MARCHES, worn, skill="sword", specialty=True)
    lore = check_inputs(MARCHES, worn, skill="lore", specialty=True)
    assert (sword["skill"], sword["penalty"], sword["modifier"]) == (90, 2 + 4 + 1, -15)
    assert (lore["skill"], lore["penalty"], lore["modifier"]) == (45, 0, -5)


def test_a_derived_value_explains_itself():
    body = explain(
        MARCHES, KNIGHT.changed(measures={"height": 180}, advantages={"frail": 1}), "body"
    )
    assert body.in_words == "2 × Strength + floor(Height / 50)"
    assert body.in_numbers == "2 × 12 + floor(180 / 50)"
    assert (body.shifts, body.value) == ((Shift("Frail", -3),), 24)


def test_a_power_rolls_like_a_skill_and_tires_its_user():
    charmer = KNIGHT.changed(powers={"charm": 2}, trackers={"fatigue": 3})
    assert check_inputs(MARCHES, charmer, skill="charm")["skill"] == 55
    tired = use_power(MARCHES, charmer, "charm")
    assert tired.trackers == {"fatigue": 5}
    with pytest.raises(RulesError, match="Fatigue past 6"):
        use_power(MARCHES, tired, "charm")


def test_gear_above_the_ceiling_stops_working_once_noticed():
    scout = KNIGHT.changed(gear={"scope": 1})
    assert notice_chance(MARCHES, scout, "scope") == pytest.approx(0.2)
    assert notice_chance(MARCHES, scout, "scope", ceiling=7) == 0
    assert notice_chance(MARCHES, scout.changed(conditions={"veiled": 1}), "scope") == 0
    after = [roll_notice(MARCHES, scout, "scope", TypedDice([face])).sheet for face in (2, 3)]
    assert [check_inputs(MARCHES, sheet, skill="lore")["modifier"] for sheet in after] == [0, 5]
    assert drift_ceiling(MARCHES, 5, TypedDice([1])) == 4


def test_a_stock_sheet_can_pass_a_characters_limits():
    ogre = stock_sheet(MARCHES, "ogre")
    assert (health(MARCHES, ogre).maximum, skill_level(MARCHES, ogre, "sword")) == (90, 32)


def test_a_copied_sheet_is_told_what_it_breaks():
    copied = KNIGHT.changed(
        skills={"lore": 5, "knit": 1},
        characteristics={"faith": ("christian",), "path": ("charmer",)},
        advantages={"burly": 1, "frail": 1},
    )
    assert rule_breaks(MARCHES, copied) == (
        "Snake Charmer: Snake Charmers are Muslim.",
        "Marches has no “knit” among its skills.",
        "Lore is 5, and the most allowed is 4.",
        "Burly cannot go with Frail.",
    )


def test_lost_characteristics_and_gear_are_orphans():
    assert {"Goblin-kin", "Mail"} <= set(orphans(MARCHES, shipped_ruleset("freeform"), GOBLIN))


@pytest.mark.parametrize(
    ("right", "wrong", "place"),
    [
        ("level.physical: 1", "level.fiscal: 1", "characteristics.people.options.goblin.shifts"),
        (
            "test: faith.muslim",
            "test: faith.muslin",
            "characteristics.path.options.charmer.requires",
        ),
        ("use: {fatigue", "use: {fatige", "powers.charm.use"),
        ("base: attribute", "base: body", "skill_rules.base"),
        ("{body: 90}", "{bulk: 90}", "stock.ogre.derived"),
        ("start: [template,", "start: [born,", "methods.template.start"),
        ("wits: roll.average", "wits: roll.mean", "lifepath.steps.born.attributes.wits"),
    ],
)
def test_a_bad_reference_is_placed(right, wrong, place):
    with pytest.raises(RulesetError) as refusal:
        from_yaml(to_yaml(MARCHES).replace(right, wrong), "marches")
    assert refusal.value.place == place


def test_every_mechanism_survives_a_download():
    assert from_yaml(to_yaml(MARCHES), "marches") == MARCHES
