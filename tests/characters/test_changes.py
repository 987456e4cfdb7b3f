"""Who may change what on a sheet, approval, and undo."""

import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.entries import edit_entry, undo_entry_edit
from characters.actions.sheets import answer_proposal, edit_sheet, undo_sheet_change
from characters.models import Proposal
from play.actions.checks import roll_check
from play.actions.dice import roll_button
from play.actions.gear import use_gear
from play.checks import Attempt
from play.rolling import Manner


def edit(member, character, field, value):
    edit_sheet(actor=member, uid=character.entry.uid, field=field, value=value)
    character.refresh_from_db()
    return character.sheet


def last_event(table):
    return table.log_of(table.gm)[-1]


def test_a_rule_bound_change_waits_for_approval_and_health_does_not(table):
    pilot = table.pilot
    table.require_approval()
    assert edit(table.ana, pilot, "health", 40).damage == 16
    assert edit(table.ana, pilot, "skills.pilot", 5).skills["pilot"] == 1
    first = Proposal.objects.get()
    edit(table.ana, pilot, "skills.pilot", 9)
    assert table.post(table.gm, "answer_proposal", first.uid, approve="yes").status_code == 404
    assert "Pilot from 1 to 9" in table.page(table.gm, "screen")
    with pytest.raises(PermissionDenied):
        answer_proposal(actor=table.ana, uid=Proposal.objects.get().uid, approve=True)
    answer_proposal(actor=table.gm, uid=Proposal.objects.get().uid, approve=True)
    pilot.refresh_from_db()
    assert (pilot.sheet.skills["pilot"], Proposal.objects.count()) == (9, 0)


def test_a_change_is_undone_by_a_further_event_unless_it_has_changed_again(table):
    edit(table.ana, table.pilot, "skills.pilot", 2)
    first = last_event(table)
    edit(table.gm, table.pilot, "skills.pilot", 3)
    second = last_event(table)
    with pytest.raises(ValidationError, match="changed again since"):
        undo_sheet_change(actor=table.ana, uid=first.uid)
    for event in (second, first):
        undo_sheet_change(actor=table.ana, uid=event.uid)
        assert last_event(table).refers_to == event
    table.pilot.refresh_from_db()
    assert table.pilot.sheet.skills["pilot"] == 1


def test_an_edit_to_the_notes_can_be_undone(table):
    note = table.note(body="Before", by=table.ana)
    edit_entry(actor=table.ana, uid=note.uid, field="body", value="After")
    undo_entry_edit(actor=table.ana, uid=last_event(table).uid)
    note.refresh_from_db()
    assert note.body == "Before"


def test_the_server_holds_a_player_to_the_rules_and_records_the_gms_exception(table):
    table.use_ruleset("outremer")
    character = table.blank(table.ana, characteristics={"faith": ["druze"]})
    with pytest.raises(ValidationError, match="Snake Charmers are Muslim"):
        edit(table.ana, character, "is.quasi_path", "snake_charmer")
    with pytest.raises(ValidationError, match="for Sorcerers"):
        edit(table.ana, character, "powers.summon_djinn", 2)
    edit(table.gm, character, "is.quasi_path", "snake_charmer")
    edit(table.gm, character, "attributes.strength", 20)
    history = table.page(table.ana, "history", character.entry.uid)
    assert "override: Snake Charmer: Snake Charmers are Muslim" in history
    assert "override: Strength runs from 1 to 15" in history


def test_gear_weighs_on_physical_skills_and_a_power_costs_fatigue(table):
    table.use_ruleset("grit")
    ruleset = table.campaign.ruleset
    power = next(key for key, each in ruleset.powers.items() if each.use)
    character = table.blank(table.ana, powers={power: 2}, skills={"climb": 3})
    uid = character.entry.uid

    def penalty():
        rolled = roll_check(actor=table.ana, uid=uid, attempt=Attempt(skill="climb"))
        return dict(rolled.payload["working"]["inputs"])["penalty"]

    unladen = penalty()
    edit(table.ana, character, f"gear.{max(ruleset.gear, key=lambda k: ruleset.gear[k].weight)}", 2)
    laden = penalty()
    roll_check(actor=table.ana, uid=uid, attempt=Attempt(skill=power))
    assert unladen < laden < penalty()
    assert "Physical penalty</strong> = " in table.page(table.ana, "character", uid)


def test_only_the_gm_sets_off_a_quirk(table):
    table.use_ruleset("outremer")
    quirk = next(key for key, power in table.campaign.ruleset.powers.items() if power.triggered)
    uid = table.blank(table.ana, powers={quirk: 1}).entry.uid
    with pytest.raises(ValidationError, match="The GM sets it off"):
        roll_check(actor=table.ana, uid=uid, attempt=Attempt(skill=quirk))
    assert roll_check(actor=table.gm, uid=uid, attempt=Attempt(skill=quirk)).kind == "roll.check"


def test_gear_above_the_tech_ceiling_can_be_noticed_and_stop_working(table):
    table.house_rule("tech_ceiling: {name: Ceiling, level: 9, notice: excess >= 1}")
    key = max(table.campaign.ruleset.gear, key=lambda k: table.campaign.ruleset.gear[k].tech_level)
    uid = table.pilot.entry.uid
    edit(table.ana, table.pilot, f"gear.{key}", 1)
    table.post(table.gm, "move_tech_ceiling", level=99)
    with pytest.raises(ValidationError, match="no risk"):
        use_gear(actor=table.ana, uid=uid, key=key)
    table.post(table.gm, "move_tech_ceiling", level=0)
    assert use_gear(actor=table.ana, uid=uid, key=key).payload["noticed"]
    assert "Stopped working" in table.page(table.ana, "character", uid)
    assert edit(table.gm, table.pilot, f"working.{key}", "1").suppressed == ()


def test_a_laid_out_sheet_is_edited_computed_and_rolled(table):
    table.use_ruleset("freeform")
    character = table.blank(table.ana)
    edit(table.ana, character, "fields.body", 3)
    sheet = edit(table.ana, character, "fields.equipment", "Rope\r\nLamp\n")
    assert sheet.fields == {"body": 3, "equipment": ("Rope", "Lamp")}
    with pytest.raises(ValidationError, match="from 0 to 3"):
        edit(table.ana, character, "fields.luck", 4)
    assert '<strong class="number">13</strong>' in table.page(
        table.ben, "character", character.entry.uid
    )
    rolled = roll_button(
        actor=table.ana, uid=character.entry.uid, key="roll_body", manner=Manner(faces=(11,))
    )
    assert (rolled.payload["expression"], rolled.payload["rolls"][0]["total"]) == ("1d20 + 3", 14)
