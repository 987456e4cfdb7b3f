"""Characters, worlds and organizations."""

import pytest

from campaigns.actions.entries import add_entry
from organizations.actions.charters import approve_charter, found_organization
from organizations.actions.treasury import add_income
from organizations.models import Organization
from rules.rulesets import shipped_ruleset_ids
from tests.api.calling import Caller, error_of
from worlds.actions.worlds import conceal_fact, keep_world


def test_a_sheet_field_is_saved_refused_when_stale_and_held_for_approval(table):
    ana, path = Caller(table.ana), f"characters/{table.pilot.entry.uid}"
    money = ana.get(path)["sheet"]["money"]
    saved = ana.write("PUT", f"{path}/fields/money", value=money + 5, previous=money)
    assert (saved["value"], saved["awaits_approval"]) == (money + 5, False)
    late = ana.send("PUT", f"{path}/fields/money", {"value": 0, "previous": money})
    assert error_of(late, 409)["current"] == {"value": money + 5}
    too_high = ana.send("PUT", f"{path}/fields/skills.pilot", {"value": 999, "previous": 1})
    assert "Pilot must be a whole number from 0" in error_of(too_high, 422)["message"]

    table.require_approval()
    proposed = ana.write("PUT", f"{path}/fields/skills.pilot", value=2, previous=1)
    assert (proposed["value"], proposed["awaits_approval"]) == (1, True)
    assert Caller(table.ben).all("characters", mine=True) == []
    assert [each["can_roll"] for each in ana.all("characters", mine=True)] == [True]


@pytest.mark.parametrize("ruleset_id", shipped_ruleset_ids())
def test_a_sheet_of_any_rules_agrees_with_its_fields(table, ruleset_id):
    if ruleset_id != "starfarer":
        table.use_ruleset(ruleset_id)
    ana, character = Caller(table.ana), table.character(table.ana)
    path = f"characters/{character.entry.uid}"
    sheet = ana.get(path)["sheet"]
    fields = {field["key"]: field["value"] for field in ana.get(f"{path}/fields")["items"]}
    for group in ("attributes", "skills", "powers", "edges", "traits", "advantages", "gear"):
        held = {key: each["value"] for key, each in sheet[group].items() if each["value"]}
        assert held == {key: value for key, value in character.sheet.group(group).items() if value}
        assert all(fields[f"{group}.{key}"] == value for key, value in held.items())
    assert ana.get(f"characters/{table.draft(table.ana).entry.uid}")["is_finished"] is False
    assert ana.get("rules/checks")["system"] == table.campaign.ruleset.system_in_use.name


def test_a_worlds_secret_facts_are_left_out(table):
    world = keep_world(actor=table.gm, seed="31")
    conceal_fact(actor=table.gm, uid=world.entry.uid, fact="population")
    known, whole = (Caller(m).get(f"worlds/{world.entry.uid}") for m in (table.ana, table.gm))
    assert whole["facts"]["population"]["value"] == world.facts["population"]
    assert whole["facts"].keys() - known["facts"].keys() == {"population"}
    assert Caller(table.ana).all("worlds")[0]["summary"] == known["summary"]


def test_only_those_who_run_an_organization_see_what_it_holds(table):
    pilot, ana = table.pilot.entry.uid, Caller(table.ana)
    ours = found_organization(actor=table.ana).entry.uid
    approve_charter(actor=table.gm, uid=ours)
    balance = ana.get(f"organizations/{ours}")["holdings"]["balance"]
    add_income(actor=table.gm, uid=ours, amount=900)
    bank = add_entry(table.gm, "organization", "A bank", visibility="players")
    Organization.objects.create(entry=bank, is_party=False)

    party = ana.get(f"organizations/{ours}")
    assert party["holdings"]["balance"] == balance + 900
    assert [each["character"]["uid"] for each in party["memberships"]] == [pilot]
    assert ana.get(f"organizations/{bank.uid}")["holdings"] is None
    assert Caller(table.gm).get(f"organizations/{bank.uid}")["holdings"]["balance"] == 0
    assert [each["run_by"] for each in ana.all("organizations")] == ["gm", "party"]
