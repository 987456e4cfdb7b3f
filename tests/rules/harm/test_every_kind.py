import re

import pytest

from rules import harm
from rules.dice import SeededDice
from rules.errors import RulesError
from rules.rulesets import RulesetError, shipped_ruleset, shipped_ruleset_ids, with_section
from rules.sheets import Sheet, stock_sheet
from tests.rules.harm.fighters import GRIT, MARINE, STARFARER, YEOMAN, check, hurt


@pytest.mark.parametrize("id", shipped_ruleset_ids())
def test_every_ruleset_plays_under_every_kind(id):
    shipped = shipped_ruleset(id)
    people = [key for key, stock in shipped.stock.items() if stock.kind == "person"]
    fighter = stock_sheet(shipped, people[3]) if people else Sheet()
    for kind in shipped.harm.kinds:
        rules = shipped.model_copy(update={"harm": shipped.harm.model_copy(update={"kind": kind})})
        for key in shipped.stock:
            sheet = stock_sheet(rules, key)
            assert all(harm.defences(rules, sheet, arm) for arm in harm.weapons(rules, sheet))
        dice, target, blows = SeededDice(id, kind), fighter, 0
        while not harm.state(rules, target).down:
            arm = harm.weapons(rules, fighter)[0]
            blow = harm.strike(rules, fighter, target, arm, check("success"), dice)
            assert not re.search(r"\d", blow.words)
            target, blows = harm.apply_blow(rules, target, blow), blows + 1
            assert blows <= 15, kind
        for key in rules.harm.hazards:
            assert harm.hazard(rules, fighter, key, 40, dice).damage > 0


def test_two_blows_worked_out_at_once_both_land():
    first, second = (harm.plain_blow(GRIT, YEOMAN, 3, SeededDice(n), "legs") for n in (1, 2))
    sheet = harm.apply_blow(GRIT, harm.apply_blow(GRIT, YEOMAN, first), second)
    assert sheet.wounds == {"1": first.wound, "2": second.wound}


def test_the_gm_changes_a_blow():
    dice, capped = SeededDice(), YEOMAN.changed(gear={"iron_cap": 1})
    sword = harm.weapon(GRIT, YEOMAN, "gear.broadsword")
    blow = harm.strike(GRIT, YEOMAN, capped, sword, check("success"), dice, location="legs")
    assert harm.revise(GRIT, capped, blow, dice, damage=blow.damage, location="legs") == blow
    assert harm.revise(GRIT, capped, blow, dice, location="head").damage == blow.force - 8
    assert harm.revise(GRIT, capped, blow, dice, damage=2).wound.name == "Minor cut to the leg"
    assert harm.apply_blow(GRIT, capped, harm.revise(GRIT, capped, blow, dice, damage=0)) == capped
    with pytest.raises(RulesError, match="impact must be from 0 to 9,999"):
        harm.revise(GRIT, capped, blow, dice, damage=-1)
    with pytest.raises(RulesError, match="no “tail” among its hit locations"):
        harm.revise(GRIT, capped, blow, dice, location="tail")


def test_poison_passes_armour_and_leaves_no_wound():
    mailed = YEOMAN.changed(gear={"hauberk": 1})
    blow = harm.hazard(GRIT, mailed, "poison", 1, SeededDice())
    poisoned = harm.apply_blow(GRIT, mailed, blow)
    assert (poisoned.damage, poisoned.wounds) == (blow.force, {})


def test_wounds_outlast_a_swap_and_heal_under_the_new_kind():
    sheet = hurt(harm.with_kind(STARFARER, "levels"), MARINE, 9, location="arms")
    sheet = harm.rest_day(STARFARER, sheet, SeededDice()).sheet
    assert sheet.injury == 3
    assert harm.rest_day(STARFARER, sheet, SeededDice()).sheet == MARINE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("first_aid: {skill: phisic}", "Did you mean “physic”"),
        ("wounds: {table: [{at: [tail], impact: 1, severity: minor}]}", "table.0.at: “tail”"),
        ("wounds: {defences: {}}", "for the helpless"),
        ("constitution: {damage: strength}", "constitution.damage: “strength”"),
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(RulesetError, match=message):
        with_section(GRIT, "harm", f"harm:\n  {text}\n")
