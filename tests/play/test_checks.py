import re

import pytest
from django.core.exceptions import ValidationError

from characters.actions.sheets import edit_sheet
from play.actions.checks import roll_check, set_difficulty
from play.actions.sessions import renew_between_sessions
from play.check_dialog import CheckDialog
from play.checks import Attempt
from play.rolling import Manner, parse_faces
from rules.resolution import shipped_system_ids


def dialog(table, viewer=None, **attempt):
    table.pilot.refresh_from_db()
    return CheckDialog(viewer or table.ana, table.pilot, Attempt(skill="pilot", **attempt))


def seen(table, member):
    return [event for event in table.log_of(member) if event.topic == "roll"]


def test_a_roll_keeps_its_dice_inputs_odds_and_outcome(table):
    table.check(faces=(6, 2, 3), situations=["fine_tools"])
    [roll] = (event.details for event in seen(table, table.spectator))
    assert (roll["outcome"], roll["quality"], roll["faces"]) == ("success", 12, [6, 2, 3])
    assert dict(roll["working"]["inputs"]) == {"rank": 1, "bonus": 0, "modifier": 1, "effort": 0}
    assert roll["chances"]["success"] == pytest.approx(41 / 108)
    assert "Real dice" in table.page(table.ben, "log")


@pytest.mark.parametrize("system_id", shipped_system_ids())
def test_every_system_can_be_swapped_in_and_rolled_from_the_dialog(table, system_id):
    table.use_system(system_id)
    uid, shown = table.pilot.entry.uid, dialog(table).chances.success
    assert "to succeed" in table.page(table.ana, "check", uid, skill="pilot")
    assert table.post(table.ana, "check", uid, skill="pilot").status_code == 200
    [roll] = seen(table, table.ben)
    assert (roll.details["chances"]["success"], roll.details["real_dice"]) == (shown, False)
    assert roll.details["label"] in table.page(table.ben, "roll", roll.uid)


@pytest.mark.parametrize(
    ("kind", "seen_by_ana", "seen_by_ben"),
    [
        ("open", ["roll.check"], ["roll.check"]),
        ("private", ["roll.check"], []),
        ("blind", ["roll.blind"], []),
    ],
)
def test_who_sees_each_kind_of_roll(table, kind, seen_by_ana, seen_by_ben):
    table.check(kind=kind)
    assert [event.kind for event in seen(table, table.ana)] == seen_by_ana
    assert [event.kind for event in seen(table, table.ben)] == seen_by_ben
    assert seen(table, table.gm)[-1].kind == "roll.check"


def test_real_dice_are_asked_for_in_stages(table):
    needed = dialog(table).dice_needed
    assert [needed(faces) for faces in [(), (6, 2), (6, 2, 3)]] == [
        "Roll 2d6, and type what you get.",
        "Roll 1d6, and add what you get.",
        "That is all the dice.",
    ]


@pytest.mark.parametrize(
    ("faces", "cause"), [((6, 2), "roll 1d6"), ((7, 1), "7"), ((1, 2, 3), "dice")]
)
def test_wrong_real_dice_are_refused_and_spend_nothing(table, faces, cause):
    with pytest.raises(ValidationError, match=cause):
        table.check(faces=faces, points={"bold": 1})
    table.pilot.refresh_from_db()
    assert table.pilot.sheet.points_left("bold") == 2


def test_faces_are_read_as_people_type_them():
    assert parse_faces(" 6, 2;3\u00a04.") == (6, 2, 3, 4)
    assert parse_faces("+ − 0 -1") == (1, -1, 0, -1)
    with pytest.raises(ValidationError, match="“six” is not a face"):
        parse_faces("six")
    with pytest.raises(ValidationError, match="cannot be rolled blind"):
        Manner("blind", (1,))


def test_the_gm_types_in_a_players_real_dice(table):
    table.check(faces=(5, 5), by=table.gm)
    assert re.search(r"by Gwen</span> <span[^>]*>Real dice", table.page(table.ana, "log"))


def test_points_add_effort_run_out_and_come_back_when_the_gm_says(table):
    assert table.check(faces=(4, 4), points={"bold": 2}).payload["quality"] == 10
    with pytest.raises(ValidationError, match="Bold has 0 left"):
        table.check(points={"bold": 1})
    renew_between_sessions(actor=table.gm)
    assert table.check(faces=(4, 5), points={"bold": 1}).payload["success"]


def test_starkarma_has_six_effort_markers_and_needs_no_dice(table):
    table.use_system("starkarma")
    assert dialog(table).chances.success == 0
    roll = table.check(points={"effort_markers": 2}).payload
    assert (roll["success"], roll["faces"]) == (True, [])
    assert {pool.key: pool.left for pool in dialog(table).sheet.pools}["effort_markers"] == 4


def test_the_dialog_asks_only_for_what_the_system_needs(table):
    def asked():
        page = table.page(table.ana, "check", table.pilot.entry.uid, skill="pilot")
        return set(re.findall(r'name="(input\.\w+|points\.effort_markers)"', page))

    assert asked() == set()
    table.use_system("starkarma")
    assert asked() == {"points.effort_markers"}
    table.use_system("starrisk")
    assert asked() == {"input.risk"}


def test_starrisk_shows_what_each_risk_stands_to_win(table):
    table.use_system("starrisk")
    [risk] = dialog(table).extras
    assert [stake.chance for stake in risk.stakes] == pytest.approx([1, 0.7, 0.5, 0.3, 0.1, 0])
    assert [stake.quality for stake in risk.stakes[:5]] == pytest.approx([6, 14, 22, 30, 38])


def test_a_skill_at_the_automatic_level_needs_no_roll(table):
    table.use_system("scaled-d20")
    assert table.check(difficulty="routine").payload["faces"] == []
    assert len(table.check(difficulty="hard").payload["faces"]) == 1


def test_an_assisting_skill_adds_one_for_each_two_ranks(table):
    edit_sheet(actor=table.ana, uid=table.pilot.entry.uid, field="skills.mechanics", value=5)
    assert ("mechanics", "Mechanics", 2) in dialog(table).assists
    assert table.check(faces=(4, 4), assist="mechanics").payload["quality"] == 10


def test_the_gms_difficulty_overrides_a_players_choice_until_it_is_lifted(table):
    set_difficulty(actor=table.gm, difficulty="hard")
    assert not dialog(table).can_choose_difficulty
    assert not table.check(faces=(5, 5), difficulty="routine").payload["success"]
    set_difficulty(actor=table.gm, difficulty="")
    assert table.check(faces=(5, 5), difficulty="routine").payload["quality"] == 14


@pytest.mark.parametrize(
    ("theirs", "ours", "verdict"),
    [
        ((2, 3), (5, 5), "win"),
        ((5, 5), (6, 4, 1), "win"),
        ((5, 5), (5, 5), "tie"),
        ((2, 3), (4, 4), "tie"),
        ((5, 5), (2, 3), "lose"),
    ],
)
def test_opposed_checks(table, theirs, ours, verdict):
    against = table.check(faces=theirs).uid
    assert table.check(faces=ours, against=against).payload["verdict"] == verdict


def test_the_dialog_gives_the_chance_of_beating_another_roll(table):
    contest = dialog(table, against=table.check(faces=(5, 5)).uid).contest
    assert contest.win + contest.tie == pytest.approx(11 / 36)
    assert contest.lose == pytest.approx(25 / 36)


def test_opposing_a_hidden_roll_names_it_only_to_the_gm(table):
    npc = table.character(table.gm).entry.uid
    hidden = roll_check(actor=table.gm, uid=npc, attempt=Attempt(skill="gamble"))
    assert (
        table.post(
            table.ana, "check", table.pilot.entry.uid, skill="pilot", against=hidden.uid
        ).status_code
        == 404
    )
    table.check(by=table.gm, against=hidden.uid)
    assert "against Gamble" in table.page(table.gm, "log")
    assert "Gamble" not in table.page(table.ana, "log")
