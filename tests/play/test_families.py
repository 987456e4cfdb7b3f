import re

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.sharing import change_owner, share_entry
from characters.actions.families import plan_study, roll_child
from characters.actions.followers import add_follower
from characters.actions.sheets import edit_private_notes
from characters.models import Character
from organizations.actions.charters import found_organization
from organizations.models import Membership
from play.actions.families import retire_character
from play.actions.passing_years import let_years_pass
from rules.families import Subject


@pytest.fixture
def mother(table):
    character = table.character(table.ana, age=40, skills__pilot=2, money=500)
    character.save_sheet(character.sheet.changed(gear={"knife": 2}))
    study(table, character, "taught")
    return character


def study(table, character, kind):
    subjects = [Subject(skill="pilot", kind=kind)]
    plan_study(actor=table.gm, uid=character.entry.uid, subjects=subjects)


def now(character):
    return Character.objects.get(pk=character.pk)


def preview(table, years):
    page = table.page(table.gm, "pass_years", years=years)
    return page, re.search(r'name="previewed" value="(\w+)"', page)[1]


def test_the_years_do_what_the_preview_said_and_only_once(table, mother):
    child = roll_child(actor=table.ana, uid=mother.entry.uid, name="Wren", age=16)
    dead = roll_child(actor=table.ana, uid=mother.entry.uid, name="Lost", age=2)
    retire_character(actor=table.gm, uid=dead.entry.uid, fate="died")
    clock, year = table.campaign.clock, table.campaign.ruleset.calendar.year_seconds

    page, previewed = preview(table, 3)
    assert "Pilot 2 → 4" in page
    assert "Coming of age: <strong>Wren" in page
    assert "The dead do not age: Lost." in page

    answers = [table.post(table.gm, "pass_years", years=3, previewed=previewed) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 422]
    assert [now(person).sheet.age for person in (mother, child, dead)] == [43, 19, 2]
    assert now(mother).sheet.skills["pilot"] == 4
    assert table.campaign.clock == clock + 3 * year
    log = table.page(table.ben, "log", changes="1")
    assert "3 years passed" in log
    assert "Wren</a> came of age" in log
    assert "grew from 40 to 43, and took Pilot from 2 to 4" in log


def test_an_infant_is_not_said_to_study(table, mother):
    roll_child(actor=table.ana, uid=mother.entry.uid, name="Wren", age=0)
    first = table.campaign.ruleset.study.ages[0].age
    assert "Too young" in preview(table, first)[0]
    assert "Too young" not in preview(table, first + 1)[0]


def test_spare_hours_are_kept_from_one_passing_to_the_next(table, mother):
    study(table, mother, "self_study")
    ranks = []
    for _ in range(2):
        let_years_pass(actor=table.gm, years=1)
        ranks.append(now(mother).sheet.skills["pilot"])
    assert ranks == [2, 3]


def test_a_stale_preview_is_refused_and_a_fresh_one_shown(table, mother):
    _, previewed = preview(table, 3)
    study(table, mother, "job")
    answer = table.post(table.gm, "pass_years", years=3, previewed=previewed)
    assert "changed since that preview" in answer.text
    assert "Pilot (on the job)" in answer.text
    assert now(mother).sheet.age == 40


def test_an_heir_takes_the_player_the_belongings_and_the_place(table, mother):
    found_organization(actor=table.ana)
    heir = roll_child(actor=table.gm, uid=mother.entry.uid, age=20, hidden=True)
    assert "not yet known" in table.page(table.gm, "retire", mother.entry.uid)

    table.post(table.gm, "retire", mother.entry.uid, fate="died", heir=heir.entry.uid)

    assert list(Character.objects.played_by(table.ana)) == [heir]
    assert [m.character for m in Membership.objects.visible_to(table.ben)] == [heir]
    assert (now(heir).sheet.money, now(heir).sheet.gear) == (500, {"knife": 2})
    assert (now(mother).sheet.money, now(mother).sheet.gear, now(mother).sheet.dead) == (
        0,
        {},
        True,
    )
    log = table.page(table.ben, "log", changes="1")
    assert "took over from" in log
    assert "came into 500 credits" in log


def test_followers_pass_to_the_heir_and_the_gms_notes_do_not(table, mother):
    uid = mother.entry.uid
    servant = add_follower(actor=table.gm, uid=uid, stock=next(iter(table.campaign.ruleset.stock)))
    heir = roll_child(actor=table.ana, uid=uid, age=20)
    edit_private_notes(actor=table.gm, uid=heir.entry.uid, value="A changeling")
    retire_character(actor=table.ana, uid=uid, fate="died", heir_uid=heir.entry.uid)
    assert now(servant).leader == heir
    pages = [table.page(member, "character", heir.entry.uid) for member in (table.gm, table.ana)]
    assert ["A changeling" in page for page in pages] == [True, False]


def test_a_private_character_who_steps_down_lives_on_in_their_players_sight(table, mother):
    share_entry(actor=table.ana, uid=mother.entry.uid, visibility="gm")
    heir = roll_child(actor=table.ana, uid=mother.entry.uid, age=20).entry.uid
    retire_character(actor=table.ana, uid=mother.entry.uid, fate="stepped_down", heir_uid=heir)
    assert not now(mother).sheet.dead
    assert [Character.objects.visible_to(m).count() for m in (table.ana, table.ben)] == [2, 0]


def test_strangers_the_dead_and_other_players_characters_cannot_inherit(table, mother):
    uid = mother.entry.uid
    dead, taken = (roll_child(actor=table.ana, uid=uid).entry.uid for _ in range(2))
    retire_character(actor=table.gm, uid=dead, fate="died")
    change_owner(actor=table.gm, uid=taken, value=table.ben.uid)
    for heir in (dead, taken, uid, table.character(table.ana).entry.uid):
        with pytest.raises(ValidationError, match="cannot inherit"):
            retire_character(actor=table.ana, uid=uid, fate="died", heir_uid=heir)
