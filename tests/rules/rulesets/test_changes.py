import pytest

from rules.creation import describe_step, roll_life
from rules.errors import RulesError
from rules.resolution import System, shipped_system, shipped_system_ids
from rules.rulesets import (
    differences,
    from_yaml,
    shipped_ruleset,
    usable_systems,
    with_section,
    with_system,
)
from rules.sheets import Sheet, check_inputs, derived_values, orphans, pools

STARFARER = shipped_ruleset("starfarer")
OTHER = from_yaml(
    """
    format: 1
    id: other
    name: Other
    attributes: {grit: {name: Grit, minimum: 1, maximum: 5}}
    derived: {life: {name: Life, formula: 10 + grit}}
    health: {pool: life}
    systems: [starstory]
    system: starstory
    """,
    "other",
)


def coin(id="coin", **heads):
    outcomes = [{"key": "win", "when": "flip <= heads", "success": True}, {"key": "lose"}]
    return System(
        id=id, name="Coin", inputs={"heads": heads}, rolls={"flip": "d2"}, outcomes=outcomes
    )


def test_starfarer_can_use_all_thirteen_systems():
    assert sorted(usable_systems(STARFARER)) == sorted(shipped_system_ids())


def test_a_system_that_needs_a_skill_level_is_usable_only_with_a_feed():
    unusable = set(shipped_system_ids()) - usable_systems(OTHER).keys()
    assert unusable == {"critical-d100", "scaled-d20", "under-3d6"}
    with pytest.raises(RulesError, match="nothing feeds “skill”"):
        with_system(OTHER, shipped_system("under-3d6"))


def test_a_new_system_is_added_and_put_in_use():
    changed = with_system(STARFARER, coin(default=1))
    assert changed.system_in_use == coin(default=1)
    assert differences(STARFARER, changed) == (
        "System: StarNova becomes Coin",
        "Systems: added Coin",
    )
    assert "coin" not in STARFARER.systems


def test_a_replaced_system_sheds_what_was_set_for_its_lost_inputs():
    changed = with_system(STARFARER, coin("scaled-d20", default=1))
    assert changed.feeds.systems["scaled-d20"] == {}
    assert changed.difficulties["easy"].for_system("scaled-d20") == {"modifier": 5}


def test_differences_go_by_section_and_name():
    changed = from_yaml(
        """
        extends: starfarer
        skills: {knit: {name: Knit, attribute: luck}, pilot: {name: Fly}}
        modifiers: {darkness: null}
        worlds: null
        lifepath: {skill_cap: 9, tables: {profession: {marine: {weight: 99}}}}
        """,
        "mine",
    )
    assert differences(STARFARER, changed) == (
        "Skills: added Knit; changed Pilot (now Fly)",
        "Modifiers: removed Darkness",
        "Worlds: removed",
        "Lifepath skill cap: changed",
        "Lifepath table “profession”: changed Marine",
    )
    assert differences(STARFARER, STARFARER) == ()


def test_a_long_list_of_differences_is_cut_short():
    (line,) = differences(STARFARER, with_section(STARFARER, "modifiers", "modifiers: {}"))
    assert line.endswith("Rushed and 8 more")


def test_orphans_are_listed_by_name():
    sheet = Sheet(attributes={"luck": 7}, skills={"pilot": 2, "drive": 0, "lost": 1}, hero_points=1)
    assert orphans(STARFARER, OTHER, sheet) == ("Luck", "Pilot", "lost", "Hero points")
    assert orphans(STARFARER, STARFARER, sheet) == ("lost",)


def test_a_character_from_other_rules_still_works():
    life = roll_life(STARFARER, 1)
    assert derived_values(OTHER, life.sheet) == {"life": 10}
    assert pools(OTHER, life.sheet) == ()
    assert check_inputs(OTHER, life.sheet, attribute="grit")["attribute"] == 0
    phrases = [phrase for step in life.steps for phrase in describe_step(OTHER, step)]
    assert any(phrase.startswith("luck +") for phrase in phrases)
