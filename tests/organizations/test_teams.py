import pytest
from django.core.exceptions import ValidationError
from django.http import Http404

from campaigns.actions.entries import add_entry
from campaigns.actions.sharing import restore_entry, share_entry, trash_entry
from characters.actions.sheets import undo_sheet_change
from organizations.actions import teams
from organizations.actions.memberships import set_membership
from organizations.models import Organization
from tests.cast import browser_of
from tests.organizations.troupes import Company


@pytest.fixture
def company(table):
    return Company(table)


def uid_of(post):
    return post.character.entry.uid


def test_command_passes_down_the_chain_however_a_leader_is_lost(table, company):
    dies, quits, resigns, trashed, _ = (company.post("", name) for name in "ABCDE")
    company.kill(uid_of(dies))
    teams.relieve_post(actor=table.ben, uid=quits.uid)
    set_membership(actor=table.ana, uid=company.uid, character_uid=uid_of(resigns), is_member=False)
    trash_entry(actor=table.ana, uid=uid_of(trashed))
    assert company.chart(table.ben) == ["E"]

    restore_entry(actor=table.ana, uid=uid_of(trashed))
    expected = [("A", ""), ("B", "fell"), ("C", "left"), ("D", "left"), ("E", "left"), ("D", "")]
    assert company.successions(table.ben) == expected
    assert "takes command</strong> of Marines, whose leader has fallen" in table.page(
        table.ben, "table"
    )


def test_a_team_can_be_left_leaderless_and_a_death_undone(table, company):
    company.kill(uid_of(company.post("Captain", "Vane")))
    assert "Nobody is left to lead Marines" in table.page(table.ben, "table")
    assert "Nobody is left to lead it" in table.page(table.ben, "teams", company.uid)
    [death] = [event for event in table.log_of(table.gm) if event.kind == "character.edited"]
    undo_sheet_change(actor=table.gm, uid=death.uid)
    assert company.chart(table.ben) == ["Vane"]


def test_the_chart_closes_over_the_dead_and_follows_promotions(table, company):
    _, sergeant, corporal, private = (company.post("", name) for name in "ABCD")
    for junior, senior in [(corporal, sergeant), (private, corporal)]:
        teams.edit_post(actor=table.ana, uid=junior.uid, field="superior", value=senior.uid)
    assert company.chart(table.ben) == [("A", [("B", [("C", ["D"])])])]
    with pytest.raises(ValidationError, match="further up the chain"):
        teams.edit_post(actor=table.ana, uid=sergeant.uid, field="superior", value=private.uid)

    company.kill(uid_of(corporal))
    assert company.chart(table.ben) == [("A", [("B", ["D"])])]
    teams.promote_post(actor=table.ana, uid=sergeant.uid)
    assert company.chart(table.ben) == [("B", ["A", "D"])]


def test_a_secret_member_shows_in_no_chart_and_never_leads(table, company):
    leader = company.post("Captain", "Vane")
    company.post("Mole", "Quill", is_secret=True)
    company.post("Private", "Oda")
    company.kill(uid_of(leader))
    assert company.chart(table.ana) == [("Oda", ["Quill"])]
    assert company.chart(table.ben) == ["Oda"]
    for page in ("teams", "roster"):
        assert "Quill" not in table.page(table.ben, page, company.uid)
    assert "Mole" not in table.page(table.ben, "table")


def test_joining_another_team_leaves_the_first(table, company):
    captain, _ = company.post("Captain", "Vane"), company.post("Private", "Oda")
    bridge = teams.form_team(actor=table.ben, uid=company.uid, name="Bridge")
    teams.assign_member(actor=table.ben, uid=bridge.uid, character_uid=uid_of(captain))
    assert company.chart(table.ben) == ["Oda"]
    with pytest.raises(ValidationError, match="has a team called bridge already"):
        teams.form_team(actor=table.ben, uid=company.uid, name="bridge")


def test_a_place_shows_only_to_those_who_can_see_it(table, company):
    base = table.note("Black Site", "gm")
    send = {"uid": company.squad.uid, "field": "place", "value": base.uid}
    with pytest.raises(Http404):
        teams.edit_team(actor=table.ben, **send)
    teams.edit_team(actor=table.gm, **send)
    assert "Black Site" not in table.page(table.ben, "teams", company.uid)
    share_entry(actor=table.gm, uid=base.uid, visibility="players")
    assert "Black Site</a>" in table.page(table.ben, "teams", company.uid)


def test_a_houses_teams_are_for_its_head(table):
    entry = add_entry(table.gm, "organization", "House Ana", visibility="players", owner=table.ana)
    Organization.objects.create(entry=entry, is_party=False)
    team = teams.form_team(actor=table.ana, uid=entry.uid, name="Poisoners")
    assert "Poisoners" in table.page(table.ana, "teams", entry.uid)
    assert browser_of(table.ben).get(table.url("teams", entry.uid)).status_code == 404
    assert table.post(table.ben, "disband_team", team.uid).status_code == 404
    assert "Vacancies" not in table.page(table.ben, "roster", entry.uid)
    assert "team.formed" not in table.kinds_seen_by(table.ben)
