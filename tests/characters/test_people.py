"""NPCs, followers, and the ties between lives."""

import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.sharing import change_owner
from characters.actions import lineups, ties
from characters.actions.creation import roll_the_rest, undo_step
from characters.actions.followers import add_follower, release_follower
from characters.actions.sheets import edit_private_notes, edit_sheet
from characters.models import Acquaintance, Bond, Candidate, Character
from organizations.actions.charters import found_organization, rate_area
from organizations.models import Membership
from play.actions.characters import promote_character
from play.actions.checks import roll_check
from play.check_dialog import CheckDialog
from play.checks import Attempt
from play.rolling import Manner
from tests.cast import browser_of


def lineup(table):
    return list(Candidate.objects.visible_to(table.gm))


def test_twenty_guards_are_rolled_within_limits_then_locked_rerolled_and_kept(table):
    order = lineups.Order("Guard", youngest=22, oldest=30, choices={"profession": "marine"})
    assert lineups.order_people(actor=table.gm, order=order, count=20) == 20
    locked, *others = lineup(table)
    lineups.lock_candidate(actor=table.gm, uid=locked.uid, locked=True)
    lineups.reroll_people(actor=table.gm)
    after = lineup(table)
    assert after[0].steps == locked.steps
    assert all(new.steps != old.steps for new, old in zip(after[1:], others, strict=True))

    kept = lineups.keep_people(actor=table.gm)
    assert (len(kept), lineup(table)) == (20, [])
    for guard in kept:
        assert 22 <= guard.sheet.age <= 30
        assert "Marine" in [career.name for career in guard.sheet.careers]
        assert (guard.entry.tags, guard.entry.visibility) == (["guard"], "gm")
    assert kept[0].steps.first().step["text"] in table.page(
        table.gm, "character", kept[0].entry.uid
    ).replace("&#x27;", "'")


def test_a_household_shares_its_name(table):
    lineups.order_people(actor=table.gm, order=lineups.Order(family_name="van Dyck"), count=3)
    assert all(str(each).endswith(" van Dyck") for each in lineup(table))


def test_impossible_limits_come_back_with_the_form(table):
    page = browser_of(table.gm).post(
        table.url("lineup"), {"count": 2, "youngest": 40, "oldest": 30}
    )
    assert (page.status_code, "is above the oldest" in page.text) == (422, True)


def test_mooks_are_numbered_and_an_npc_can_become_a_players_character(table):
    found_organization(actor=table.ana)
    key, stock = next((k, s) for k, s in table.campaign.ruleset.stock.items() if s.mook)
    first, second = lineups.add_from_stock(actor=table.gm, key=key, count=2)
    assert (str(first), str(second)) == (f"{stock.name} 1", f"{stock.name} 2")
    promote_character(actor=table.gm, uid=second.entry.uid, player_uid=table.ben.uid)
    assert list(Character.objects.visible_to(table.ana).party()) == [second]
    assert Membership.objects.get().character == second


def test_private_notes_never_pass_to_a_new_owner(table):
    uid = table.character(table.gm).entry.uid
    edit_private_notes(actor=table.gm, uid=uid, value="A changeling")
    promote_character(actor=table.gm, uid=uid, player_uid=table.ana.uid)
    edit_private_notes(actor=table.ana, uid=uid, value="I suspect Ben", previous="")
    change_owner(actor=table.gm, uid=uid, value=table.ben.uid)

    def read_by(member):
        pages = table.page(member, "character", uid) + table.page(member, "history", uid)
        return ["A changeling" in pages, "I suspect Ben" in pages]

    assert (read_by(table.gm), read_by(table.ben)) == ([True, True], [False, False])
    assert not read_by(table.ana)[0]


def test_a_follower_is_run_by_its_leaders_player_until_it_is_released(table):
    leader, stock = table.pilot.entry.uid, next(iter(table.campaign.ruleset.stock))
    uid = add_follower(actor=table.gm, uid=leader, stock=stock).entry.uid
    assert edit_sheet(actor=table.ana, uid=uid, field="money", value=3) == 3
    assert list(Character.objects.visible_to(table.ana).party()) == [table.pilot]
    release_follower(actor=table.ana, uid=uid)
    assert browser_of(table.ana).get(table.url("character", uid)).status_code == 404


def test_followers_cannot_go_round_in_a_circle(table):
    key = next(iter(table.campaign.ruleset.stock))
    first, second = (
        each.entry.uid for each in lineups.add_from_stock(actor=table.gm, key=key, count=2)
    )
    add_follower(actor=table.gm, uid=first, follower_uid=second)
    with pytest.raises(ValidationError, match="their own follower"):
        add_follower(actor=table.gm, uid=second, follower_uid=first)


def test_a_djinn_is_summoned_and_bound_against_its_own_rolls_and_a_golem_is_made(table):
    table.use_ruleset("outremer")
    sorcerer = table.blank(table.ana, powers={"summon_djinn": 12, "bind_djinn": 12, "golems": 1})
    beings = Character.objects.visible_to(table.ben).exclude(pk=sorcerer.pk)

    def call(power, being, face):
        dice = Manner(faces=(face,) * (sorcerer.sheet.powers[power] + 1))
        attempt = Attempt(skill=power, being=being)
        return roll_check(
            actor=table.ana, uid=sorcerer.entry.uid, attempt=attempt, manner=dice
        ).payload

    def chance(being):
        return CheckDialog(
            table.ana, sorcerer, Attempt(skill="summon_djinn", being=being)
        ).contest.win

    assert chance("ghul") > chance("ifrit") > 0
    assert call("summon_djinn", "ghul", 20)["verdict"] in ("lose", "tie")
    assert not beings.exists()
    assert call("summon_djinn", "ghul", 1)["verdict"] == "win"
    ghul = beings.get()
    assert (ghul.sheet.stock, ghul.leader) == ("ghul", None)
    assert call("bind_djinn", ghul.entry.uid, 1)["resistance"]["groups"]
    assert "resistance" not in call("golems", "golem", 1)
    followers = beings.filter(leader=sorcerer, entry__owner=table.ana)
    assert {each.sheet.stock for each in followers} == {"ghul", "golem"}
    with pytest.raises(ValidationError, match="not here"):
        call("bind_djinn", ghul.entry.uid, 1)


def test_a_finished_life_leaves_an_entry_for_each_contact_rival_and_debt(table):
    sheets = [table.character(table.ana).sheet for _ in range(3)]
    people = [each.name for s in sheets for each in (*s.contacts, *s.rivals, *s.debts)]
    assert people
    for character in Character.objects.all():
        ties.add_acquaintances(table.gm, character)
    assert sorted(map(str, Acquaintance.objects.visible_to(table.ben))) == sorted(people)


def test_one_click_gives_an_acquaintance_a_sheet_and_keeps_the_entry(table):
    entry = table.acquaintance().entry
    assert table.url("person", entry.uid) in table.page(
        table.ana, "character", table.pilot.entry.uid
    )
    character = ties.give_sheet(actor=table.gm, uid=entry.uid)
    assert (character.entry.uid, str(character), character.entry.body) == (
        entry.uid,
        "Old Vasko",
        entry.body,
    )
    assert character.sheet.skills
    assert browser_of(table.ana).get(table.url("person", entry.uid)).url == table.url(
        "character", entry.uid
    )


def test_a_shared_event_needs_agreement_links_both_and_goes_if_it_is_undone(table):
    bens, anas = table.draft(table.ben).entry.uid, table.pilot.entry.uid
    roll_the_rest(actor=table.ben, uid=bens)
    bond = ties.offer_bond(actor=table.ben, uid=bens, step_number=4, other_uid=anas)
    assert "Were you there too?" in table.page(table.ana, "character", anas)
    assert not Bond.objects.visible_to(table.spectator).exists()
    with pytest.raises(PermissionDenied):
        ties.answer_bond(actor=table.ben, uid=bond.uid, agree=True)
    ties.answer_bond(actor=table.ana, uid=bond.uid, agree=True)
    assert table.url("character", bens) in table.page(table.spectator, "character", anas)
    assert table.url("character", anas) in table.page(table.spectator, "character", bens)
    undo_step(actor=table.ben, uid=bens, back_to=4)
    assert not Bond.objects.exists()


def test_the_organizations_needs_are_the_skills_that_nobody_has(table):
    uid = found_organization(actor=table.ana).entry.uid
    rate_area(actor=table.ana, uid=uid, area="transport", value=2)
    table.blank(table.ana, skills={"pilot": 2})
    hints = table.page(table.ben, "organization_needs")
    assert ("Astrogation" in hints, "Pilot" in hints, "Firearms" in hints) == (True, False, False)
