import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.members import leave_campaign
from characters.actions.lending import hand_back
from characters.actions.sheets import find_playable
from characters.models import Character
from organizations.actions import recruits
from organizations.actions.roster import pick_up, share_character, write_epitaph
from organizations.models import Recruit, Retainer
from organizations.roster import Roster
from play.actions.characters import promote_character
from play.actions.sessions import end_session, start_session
from tests.organizations.troupes import Company


@pytest.fixture
def company(table):
    return Company(table)


def test_a_shared_character_is_in_one_players_hands_at_a_time(table, company):
    uid = company.enlist("Oda")
    share_character(actor=table.ana, uid=company.uid, character_uid=uid)
    assert "Pick up Oda" in table.page(table.ben, "table")
    start_session(actor=table.gm)
    pick_up(actor=table.ben, uid=uid)
    end_session(actor=table.gm)
    assert find_playable(table.ben, uid) in Character.objects.party()
    with pytest.raises(PermissionDenied):
        find_playable(table.ana, uid)
    with pytest.raises(ValidationError, match="Ben is playing Oda"):
        pick_up(actor=table.ana, uid=uid)

    hand_back(actor=table.ben, uid=uid)
    pick_up(actor=table.ana, uid=uid)
    leave_campaign(actor=table.ana)
    assert Retainer.objects.free_for(table.ben).count() == 1
    promote_character(actor=table.gm, uid=uid, player_uid=table.ben.uid)
    assert not Retainer.objects.exists()


def test_only_the_living_and_the_known_fill_a_gap(table, company):
    company.enlist("Quill", is_secret=True, skills={"pilot": 1})
    assert "Pilot" in Roster(table.ben, company.organization).missing_skills
    pilot = company.enlist("Vane", skills={"pilot": 1})
    assert "Pilot" not in Roster(table.ben, company.organization).missing_skills
    company.kill(pilot)
    assert "Pilot" in Roster(table.ben, company.organization).missing_skills


def test_the_fallen_are_remembered_and_an_epitaph_outlasts_a_revival(table, company):
    uid = company.enlist("Vane")
    epitaph = {"actor": table.ben, "uid": company.uid, "character_uid": uid, "value": "She held."}
    with pytest.raises(ValidationError, match="still alive"):
        write_epitaph(**epitaph)
    company.kill(uid)
    write_epitaph(**epitaph)
    company.kill(uid, dead=0)
    assert "She held." not in table.page(table.spectator, "roster", company.uid)
    company.kill(uid)
    assert "She held." in table.page(table.spectator, "roster", company.uid)
    assert "has fallen" in table.page(table.spectator, "table")


def test_a_recruit_fits_the_vacancy_and_takes_its_post(table, company):
    wanted = {
        "title": "Pilot",
        "wanted": [("pilot", "1"), ("", "1")],
        "team_uid": company.squad.uid,
    }
    vacancy = recruits.open_vacancy(actor=table.ana, uid=company.uid, **wanted)
    recruits.roll_recruits(actor=table.ben, uid=vacancy.uid)
    recruit = next(each for each in Recruit.objects.all() if each.sheet.skills.get("pilot"))
    assert f"/recruits/{recruit.uid}/hire/" in table.page(table.ben, "roster", company.uid)

    hired = recruits.hire_recruit(actor=table.ben, uid=recruit.uid)
    assert company.chart(table.ana) == [hired.entry.title]
    assert Retainer.objects.free_for(table.ana).get().character == hired
    assert "<h2>Life</h2>" in table.page(table.ana, "character", hired.entry.uid)
    assert not Recruit.objects.exists()


def test_a_vacancy_refuses_a_rank_that_no_recruit_can_have(table, company):
    answer = table.post(
        table.ana, "open_vacancy", company.uid, title="Ace", skill1="pilot", rank1=99
    )
    assert answer.status_code == 422
    assert "rank in Pilot must be a whole number from 1 to" in answer.text


def test_where_the_gm_approves_changes_only_a_gm_hires(table, company):
    table.require_approval()
    vacancy = recruits.open_vacancy(actor=table.ana, uid=company.uid, title="Cook")
    recruits.roll_recruits(actor=table.ana, uid=vacancy.uid)
    with pytest.raises(PermissionDenied, match="only a GM can hire"):
        recruits.hire_recruit(actor=table.ana, uid=Recruit.objects.first().uid)
