import pytest
from django.core.exceptions import ValidationError

from characters.actions.sheets import edit_sheet
from characters.models import Character
from characters.projections import SheetView
from rules.sheets import check_inputs


def edit(table, field, value):
    uid = table.pilot.entry.uid
    edit_sheet(actor=table.ana, uid=uid, field=field, value=value)
    return SheetView(table.ana, Character.objects.find(table.ana, uid))


def chance(sheet, skill):
    return next(rating.chance for rating in sheet.skills if rating.key == skill)


def test_each_skill_shows_its_exact_chance(table):
    assert chance(edit(table, "skills.pilot", 1), "pilot") == pytest.approx(11 / 36)
    assert chance(edit(table, "skills.pilot", 2), "pilot") == pytest.approx(287 / 432)


def test_constitution_follows_the_attributes_and_wounds_reach_the_odds(table):
    assert edit(table, "attributes.strength", 8).health.maximum == 2 * (8 + 7 + 7 + 7)
    wounded = edit(table, "health", 29)
    assert (wounded.health.current, wounded.health.modifier) == (29, -1)
    assert chance(wounded, "pilot") < 11 / 36


@pytest.mark.parametrize("ruleset_id", ["starfarer", "outremer"])
def test_a_heavy_load_tells_on_physical_skills_alone(table, ruleset_id):
    table.use_ruleset(ruleset_id)
    ruleset = table.campaign.ruleset
    key = next(key for key, gear in ruleset.gear.items() if gear.weight == 1)
    sheet = table.blank(table.ana, gear={key: 50}).sheet
    modifiers = [check_inputs(ruleset, sheet, skill=s)["modifier"] for s in ("athletics", "law")]
    assert modifiers == [-2, 0]


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("attributes.strength", "16", "Strength must be a whole number from 1 to 15"),
        ("skills.pilot", "2.5", "Pilot must be a whole number from 0 to 20"),
        ("health", "57", "Constitution must be a whole number from -56 to 56"),
        ("left.bold", "3", "Bold points left must be a whole number from 0 to 2"),
        ("skills.juggling", "1", "no “juggling” among its skills"),
        ("seed", "1", "A sheet has no “seed”"),
    ],
)
def test_an_impossible_value_is_refused_by_cause(table, field, value, message):
    with pytest.raises(ValidationError, match=message):
        edit(table, field, value)


def test_every_change_is_in_the_history(table):
    edit(table, "skills.pilot", " 4 ")
    history = table.page(table.gm, "history", table.pilot.entry.uid)
    assert "Ana changed Pilot from 1 to 4" in history


def test_other_players_read_a_sheet_without_controls(table):
    page = table.page(table.ben, "character", table.pilot.entry.uid)
    assert "Pilot" in page
    assert "data-in-place" not in page
    assert "/check/" not in page
