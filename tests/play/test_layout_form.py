from dataclasses import astuple, replace

import pytest
from django.core.exceptions import ValidationError

from play.actions import rule_changes as actions
from play.consequences import Consequences
from play.rule_forms.layout_form import LayoutForm, Row
from rules.rulesets import shipped_ruleset
from rules.sheets import Sheet, health, read_layout, with_field

FREEFORM = shipped_ruleset("freeform")
OPENED = LayoutForm.of(FREEFORM)
DUNGEON = (
    Row("section", name="Stats"),
    Row("roll", name="Strength", formula="1d20 + strength bonus"),
    Row("number", name="Strength", default="15"),
    Row("computed", name="Strength bonus", formula="floor((Strength − 10) / 2)"),
    Row("number", name="Level", default="2"),
    Row("tracker", name="Spell slots", default="1", formula="Level + 1"),
    Row("text"),
)


def values(ruleset):
    sections = read_layout(ruleset, Sheet()).values()
    return {each.key: each.value for section in sections for each in section}


def names(form):
    return [row.name for row in form.rows]


def posted(form):
    columns = zip(*map(astuple, form.rows), strict=True)
    titles = ("kind", "key", "name", "description", "default", "formula")
    return dict(zip(titles, map(list, columns), strict=True)) | {"health": form.health}


def test_an_untouched_form_changes_nothing():
    assert OPENED.saved(FREEFORM) == FREEFORM


def test_a_whole_new_sheet_is_written_with_names_in_its_formulas():
    ruleset = LayoutForm(DUNGEON, "8 * Level").saved(FREEFORM)
    assert values(ruleset) == {
        "roll_strength": "1d20 + 2",
        "strength": 15,
        "strength_bonus": 2,
        "level_2": 2,
        "spell_slots": 1,
    }
    assert health(ruleset, Sheet()).maximum == 16
    assert LayoutForm.of(ruleset).rows[5].formula == "Level + 1"


def test_a_renamed_field_keeps_its_key_and_its_formulas():
    rows = tuple(replace(row, name="Brawn") if row.key == "body" else row for row in OPENED.rows)
    ruleset = replace(OPENED, rows=rows).saved(FREEFORM)
    assert ruleset.layout_field("body").name == "Brawn"
    assert "10 + Brawn" in [row.formula for row in LayoutForm.of(ruleset).rows]


def test_a_field_moves_between_sections_and_a_section_takes_its_fields():
    form = LayoutForm(tuple(Row("section" if n.isupper() else "text", name=n) for n in "AbCde"), "")
    for order, expected in [
        ("up 3", "AbdCe"),
        ("up 1", "AbCde"),
        ("down 4", "AbCde"),
        ("up 2", "CdeAb"),
        ("down 0", "CdeAb"),
        ("remove 2", "Ab"),
    ]:
        assert "".join(names(form.rearranged(order)[0])) == expected


def test_a_mistake_is_placed_at_its_row_and_the_preview_shows_the_rest():
    form = LayoutForm((*DUNGEON, Row("roll", name="Sneak", formula="1d20 + Dexterity")), "9")
    with pytest.raises(ValidationError) as refusal:
        form.saved(FREEFORM)
    assert refusal.value.message_dict == {"7": ["There is no number called “Dexterity”."]}
    ruleset, problems = form.workable_part(FREEFORM)
    assert (values(ruleset)["strength"], len(problems)) == (15, 1)


def test_the_preview_names_orphaned_fields_and_a_stale_save_shows_both(table):
    actions.draft_shipped(actor=table.gm, ruleset_id="freeform")
    table.adopt()
    hero = table.character(table.ana)
    hero.save_sheet(with_field(FREEFORM, hero.sheet, "talents", ("Juggling",)))
    rows = [row for row in OPENED.rows if row.key != "talents"]
    rows = [replace(row, formula="12 + Body") if row.key == "defence" else row for row in rows]
    previous = actions.fingerprint(OPENED.state)

    table.post(table.gm, "edit_layout", **posted(replace(OPENED, rows=rows)), previous=previous)

    preview = Consequences(table.gm, actions.working_rules(table.gm))
    assert preview.orphans == [(str(hero), ("Talents",))]
    assert preview.party[0].fields == [("Defence", 10, 12)]
    stale = table.post(
        table.gm, "edit_layout", **posted(LayoutForm(DUNGEON, "9")), previous=previous
    )
    assert stale.status_code == 409
    assert "Defence" in stale.text
    assert 'value="Spell slots"' in stale.text
