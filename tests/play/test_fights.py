import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.sharing import trash_entry
from characters.actions.sheets import edit_sheet
from organizations.actions.assets import add_asset
from organizations.actions.charters import found_organization
from organizations.models import CrewPlace, Membership
from play.actions.advancement.awards import set_mode
from play.actions.fights import attacks, blows, combatants, starting, turns
from play.actions.scenes import prepare_scene, start_scene
from play.actions.sessions import start_session
from play.advancement.marks import marks_of
from play.fights.panels import turn_cues
from play.models import Progress
from play.recaps import draft_recap
from rules.advancement import foe_experience
from rules.fights.aiming import Aim
from tests.cast import browser_of
from tests.guards.crawling import RANDOM_FIELDS, subscribe
from tests.play.brawls import MISS, Brawl


@pytest.fixture
def brawl(table):
    return Brawl(table)


def seen_by(member, brawl):
    return RANDOM_FIELDS.sub("", brawl.table.page(member, "fight", brawl.uid))


def test_a_round_of_attacks_in_which_players_get_words_and_the_gm_numbers(table, brawl):
    assert [words for words, _ in turn_cues(table.ana)] == ["Your turn, Ada"]
    assert turn_cues(table.ben) == []
    with pytest.raises(ValidationError, match="not Bo’s turn"):
        brawl.attack("Bo", "Tough 1", by=table.ben)
    with pytest.raises(PermissionDenied):
        brawl.attack("Ada", "Tough 1", by=table.ben)
    with pytest.raises(ValidationError, match="already taken"):
        brawl.attack("Ada", "Tough 1", by=table.ana, ticket="")

    brawl.attack("Ada", "Tough 1", by=table.ana)
    assert "Quality 11 + weapon 20 = 31." in seen_by(table.gm, brawl)
    brawl.confirm(damage=4321)
    brawl.attack("Bo", "Tough 2", MISS, by=table.ben)
    brawl.attack("Tough 2", "Bo", (5, 5, 5), weapon="gear.knuckles")
    assert brawl.state.round == 1
    brawl.confirm()

    assert (brawl.state.round, brawl["Bo"].sheet.damage) == (2, 21)
    for page in (seen_by(table.ana, brawl), RANDOM_FIELDS.sub("", table.page(table.ana, "log"))):
        assert ("Now dead." in page, "4321" in page, "weapon 20" in page) == (True, False, False)
        assert "Quality 16 + weapon 5 = 21." in page
    assert "4321" in table.page(table.gm, "log")


def test_undo_restores_the_sheet_the_turn_and_spent_points_and_keeps_other_changes(table, brawl):
    before = brawl.state
    brawl.attack("Ada", "Bo", by=table.ana, points={"bold": 1})
    attack = brawl.last_step()
    brawl.confirm()
    assert (brawl["Ada"].sheet.points_left("bold"), brawl["Bo"].sheet.damage) == (0, 32)
    with pytest.raises(ValidationError, match="Undo the later one first"):
        brawl.undo(attack)
    edit_sheet(actor=table.gm, uid=brawl.bo.entry.uid, field="money", value=9)

    brawl.undo()
    brawl.undo()

    assert brawl.state == before.with_combatant(
        brawl["Bo"], sheet=before.combatants[brawl["Bo"].key].sheet.changed(money=9)
    )
    assert table.page(table.ana, "log").count("Undone") == 3
    with pytest.raises(ValidationError, match="undone already"):
        brawl.undo(attack)


def test_undo_does_not_overwrite_a_later_wound(table, brawl):
    brawl.do(blows.inflict, "Bo", size=5)
    first = brawl.last_step()
    brawl.do(blows.inflict, "Bo", size=7)
    with pytest.raises(ValidationError, match="later"):
        brawl.undo(first)
    assert brawl["Bo"].sheet.damage == 12


def test_every_kind_of_step_can_be_undone(table, brawl):
    states = []
    for step in (
        lambda: brawl.add(stock="carrier", name="Car", side="party"),
        lambda: brawl.do(
            combatants.board, "Ada", table.ana, vehicle=brawl["Car"].key, station="gunner"
        ),
        lambda: brawl.do(combatants.change_zone, "Ada", table.ana, zone=1),
        lambda: brawl.do(combatants.add_condition, "Bo", condition="pinned down", duration=2),
        lambda: brawl.do(blows.inflict, "Tough 1", size=1, hazard="fire", as_group=True),
        lambda: brawl.do(combatants.split_off, "Tough 2"),
        lambda: brawl.do(turns.drag, "Tough 2", onto=brawl["Ada"].key),
        lambda: brawl.do(combatants.set_hidden, "Tough 2", is_hidden=True),
        lambda: brawl.do(combatants.remove, "Bo"),
        lambda: brawl.do(starting.end_fight),
    ):
        states.append(brawl.state)
        step()
        assert brawl.state != states[-1]
    for state in reversed(states):
        brawl.undo()
        assert brawl.state == state


def test_the_start_is_undone_last_and_leaves_no_fight(table, brawl):
    start = brawl.last_step()
    brawl.do(blows.inflict, "Bo", size=5)
    with pytest.raises(ValidationError, match="later"):
        brawl.undo(start)
    brawl.undo()
    brawl.undo()

    assert turn_cues(table.ana) == []
    assert "Brawl" not in table.page(table.gm, "fights")
    assert "Its start was undone" in seen_by(table.ana, brawl)
    assert table.page(table.ana, "log").count("Undone") == 2


def test_an_undone_roll_earns_no_mark_and_is_left_out_of_the_recap(table, brawl):
    set_mode(actor=table.gm, mode="marks_on_use", on=True)
    session = start_session(actor=table.gm)
    brawl.attack("Ada", "Tough 1", by=table.ana)
    assert [mark.key for mark in marks_of(table.ana, brawl.ada)] == ["firearms"]
    assert "1 of 1" in draft_recap(table.campaign, session)
    brawl.undo()
    assert marks_of(table.ana, brawl.ada) == []
    assert "The dice" not in draft_recap(table.campaign, session)


def test_an_approved_blow_lands_at_once_unless_it_would_fell_a_players_character(table, brawl):
    def strike(name, target, faces, by=None):
        aim = Aim(targets=[brawl[target].key], weapon="gear.knuckles")
        brawl.do(attacks.attack, name, by, aim=aim, faces=faces, is_approved=True)

    with pytest.raises(PermissionDenied):
        strike("Ada", "Tough 1", None, by=table.ana)
    strike("Tough 1", "Bo", (5, 5, 5))
    assert (brawl["Bo"].sheet.damage, brawl.state.waiting()) == (21, [])
    brawl.undo()
    brawl.do(blows.inflict, "Bo", size=60)
    strike("Tough 1", "Bo", (5, 5, 5))
    assert [each.target.name for each in brawl.board().blows] == ["Bo"]
    assert brawl["Bo"].sheet.damage == 60


def test_an_approved_attack_from_hiding_reveals_only_the_attacker(table, brawl):
    for name in ("Lurker", "Skulker"):
        brawl.add(stock="pirate", name=name, is_hidden=True)
    lurker = brawl["Lurker"].key
    refusal = table.post(
        table.gm, "attack", brawl.uid, lurker, target=brawl["Skulker"].key, approved="on"
    )
    assert refusal.text == "Skulker is hidden. Reveal them first."
    assert "Lurker" not in seen_by(table.ana, brawl)
    table.post(table.gm, "attack", brawl.uid, lurker, target=brawl["Ada"].key, approved="on")
    seen = seen_by(table.ana, brawl)
    assert ("Lurker appears." in seen, "Skulker" in seen) == (True, False)


def test_an_approved_blow_lands_once_its_defence_is_rolled(table, monkeypatch):
    monkeypatch.setattr("rules.fights.attacks.needs_asking", lambda *_: True)
    brawl = Brawl(table)
    aim = Aim(targets=[brawl["Bo"].key], weapon="gear.knuckles")
    brawl.do(attacks.attack, "Tough 1", aim=aim, faces=(5, 5, 5), is_approved=True)
    brawl.pass_turn("Ada")
    assert [words for words, _ in turn_cues(table.ben)] == ["Defend yourself, Bo"]
    [exchange] = brawl.state.waiting()
    attacks.defend(actor=table.ben, uid=brawl.uid, key=exchange.key, defence="none")
    assert (brawl["Bo"].sheet.damage, brawl.state.waiting()) == (21, [])


def test_nobody_is_called_to_act_once_the_last_foe_in_sight_is_down(table, brawl):
    brawl.add(stock="pirate", name="Lurker", is_hidden=True)
    assert turn_cues(table.ana)
    brawl.do(blows.inflict, "Tough 1", size=99, as_group=True)
    assert turn_cues(table.ana) == []
    assert (brawl.board(table.ana).is_won, brawl.board().is_won) == (True, False)


def test_a_hidden_combatant_takes_its_turn_and_its_wounds_unseen(table, brawl):
    before, socket = seen_by(table.ana, brawl), subscribe(table, table.ana)
    brawl.add(stock="pirate", name="Lurker", is_hidden=True)
    brawl.do(turns.drag, "Lurker", onto=brawl["Ada"].key)
    assert brawl.board().up.title == "Lurker"
    assert seen_by(table.ana, brawl) == before
    brawl.do(blows.inflict, "Lurker", size=3)
    brawl.pass_turn("Lurker")
    brawl.undo()
    assert (seen_by(table.ana, brawl), socket.next_update()) == (before, {})

    answers = {
        table.post(table.ana, "attack", brawl.uid, brawl["Ada"].key, target=key, ticket="1-1").text
        for key in (brawl["Lurker"].key, "nobody")
    }
    assert answers == {"They are not in this fight."}
    brawl.attack("Lurker", "Ada", None)
    assert "Lurker appears." in seen_by(table.ana, brawl)


def test_a_fight_in_a_scene_and_its_rolls_reach_only_that_scene(table):
    scene = prepare_scene(actor=table.gm, title="Cellar").entry
    start_scene(actor=table.gm, uid=scene.uid)
    socket = subscribe(table, table.spectator)
    brawl = Brawl(table, scene_uid=scene.uid)
    socket.next_update()
    brawl.attack("Ada", "Tough 1", by=table.ana)

    assert "Ada hits Tough 1" in table.page(table.ben, "log")
    assert socket.next_update() == {}
    assert "Brawl" not in table.page(table.spectator, "fights") + table.page(table.spectator, "log")
    assert browser_of(table.spectator).get(table.url("fight", brawl.uid)).status_code == 404


def test_an_organizations_vehicle_brings_its_crew_and_keeps_its_dents(table, brawl):
    company = found_organization(actor=table.ana)
    car = add_asset(
        actor=table.gm, uid=company.entry.uid, title="Mule", kind="vehicle", stock="carrier"
    )
    Membership.objects.get_or_create(organization=company, character=brawl.ada)
    CrewPlace.objects.create(asset=car, station="gunner", character=brawl.ada)

    brawl.do(starting.bring_vehicle, asset_uid=car.entry.uid)
    assert "Gunner, Mule" in seen_by(table.ben, brawl)
    brawl.do(blows.inflict, "Mule", size=500)
    car.refresh_from_db()
    assert (car.hull_damage, car.condition) == (130, "disabled")
    brawl.undo()
    car.refresh_from_db()
    assert (car.hull_damage, car.condition) == (0, "sound")


def test_first_aid_takes_the_turn_and_stops_the_dying(table, brawl):
    brawl.do(blows.inflict, "Bo", size=85)
    aid = {"patient_key": brawl["Bo"].key, "ticket": "1-1", "faces": (6, 5)}
    brawl.do(attacks.give_aid, "Ada", table.ana, **aid)
    assert (brawl["Bo"].sheet.stable, brawl.board().up.title) == (True, "Tough ×2")


def test_another_check_takes_the_turn_and_a_foes_free_one_is_secret(table, brawl):
    brawl.do(attacks.check, "Ada", table.ana, ability="attribute.luck", ticket="1-1")
    socket = subscribe(table, table.ana)
    brawl.do(attacks.check, "Tough 1", ability="observe", ticket="")
    assert (brawl.board().up.title, socket.next_update()) == ("Bo", {})
    assert "Tough 1 tries Observe." in table.page(table.gm, "log")


def test_the_party_is_whoever_is_not_fighting_elsewhere_and_the_trashed_leave(table, brawl):
    brawl.do(combatants.remove, "Bo")
    second = starting.start_fight(actor=table.gm)
    assert [each["name"] for each in second.state["combatants"].values()] == ["Bo"]
    table.post(table.gm, "reinforce", second.uid, stock=f"character:{brawl.ada.entry.uid}")
    second.refresh_from_db()
    assert [unit["side"] for unit in second.state["units"].values()] == ["party", "party"]
    trash_entry(actor=table.gm, uid=brawl.ada.entry.uid)
    assert [row.title for row in brawl.board().rows] == ["Tough ×2"]


def test_queries_do_not_grow_with_combatants(table, brawl):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            seen_by(table.gm, brawl)
            seen_by(table.ana, brawl)
            brawl.attack("Tough 1", "Bo", None, ticket="", as_group=True)
        return len(captured)

    queries()
    few = queries()
    brawl.do(combatants.remove, "Tough 1", as_group=True)
    brawl.add(stock="dock_tough", name="Tough", count=20)
    for _ in range(4):
        brawl.add(character=table.blank(table.ben).entry.uid, side="party")
    assert queries() == few


def test_the_fallen_foes_are_paid_for_once(table, brawl):
    set_mode(actor=table.gm, mode="foes", on=True)
    brawl.do(blows.inflict, "Tough 1", size=99, as_group=True)
    brawl.do(starting.end_fight)
    worth = foe_experience(table.campaign.ruleset, brawl["Tough 1"].sheet)
    brawl.do(starting.award_spoils)
    assert list(Progress.objects.values_list("experience", flat=True)) == [worth, worth]
    with pytest.raises(ValidationError, match="no experience left"):
        brawl.do(starting.award_spoils)
